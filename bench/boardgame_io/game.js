// A far smaller game than Quizkeep's: three players take turns to claim one of fifteen lands. No timers and no secrets.
const { INVALID_MOVE } = require("boardgame.io/core");

exports.LANDS = 15;
exports.MOVES = 99;

exports.game = {
  name: "lands",
  minPlayers: 3,
  maxPlayers: 3,
  disableUndo: true,
  setup: () => ({ owners: Array(exports.LANDS).fill(null), scores: [0, 0, 0] }),
  moves: {
    claim: {
      client: false,
      move({ G, playerID, events }, land) {
        if (!Number.isInteger(land) || land < 0 || land >= exports.LANDS) return INVALID_MOVE;
        if (G.owners[land] !== null) G.scores[G.owners[land]] -= 200;
        G.owners[land] = Number(playerID);
        G.scores[playerID] += 200;
        events.endTurn();
      },
    },
  },
};
