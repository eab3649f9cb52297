// node load.js URL MATCHES: prints "ready" when all are seated, plays on a line of input, and prints each move's latency.
const { once } = require("node:events");
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { game, LANDS, MOVES } = require("./game");

const [server, matches] = process.argv.slice(2);
const lobby = new LobbyClient({ server });
const socketOpts = { transports: ["websocket"], forceNew: true };

function until(client, condition) {
  return new Promise((resolve) => {
    if (condition(client.getState())) return resolve();
    const stop = client.subscribe((state) => condition(state) && resolve(stop()));
  });
}

async function seatTable() {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 3 });
  // All join before any connects: both rewrite the match's whole metadata, and one can undo the other.
  const seats = [];
  for (const playerID of ["0", "1", "2"]) {
    seats.push(await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID }));
  }
  const clients = [];
  for (const { playerID, playerCredentials } of seats) {
    const multiplayer = SocketIO({ server, socketOpts });
    const client = Client({ game, multiplayer, matchID, playerID, credentials: playerCredentials, debug: false });
    client.start();
    await until(client, (state) => state !== null);
    clients.push(client);
  }
  return clients;
}

async function play(clients, latenciesMs) {
  for (let move = 0; move < MOVES; move++) {
    const sentAt = performance.now();
    clients[move % 3].moves.claim((move * 7) % LANDS);
    await Promise.all(clients.map((client) => until(client, (state) => state._stateID > move)));
    latenciesMs.push(performance.now() - sentAt);
  }
}

async function main() {
  const tables = [];
  while (tables.length < matches) tables.push(...(await Promise.all(Array.from({ length: 10 }, seatTable))));
  console.log("ready");
  await once(process.stdin, "data");
  const latenciesMs = [];
  await Promise.all(tables.map((clients) => play(clients, latenciesMs)));
  console.log(JSON.stringify(latenciesMs));
}

setTimeout(() => {
  throw new Error("The matches did not finish in ten minutes.");
}, 600_000);
main();
