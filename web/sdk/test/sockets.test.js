import assert from "node:assert/strict";
import { test } from "node:test";
import { fromBinary, toJson } from "@bufbuild/protobuf";
import { Reason } from "@quizkeep/client";
import { ViewSchema } from "@quizkeep/client/api/game/v1/view";
import { MatchService, PlayRequestSchema, PlayResponseSchema } from "@quizkeep/client/api/match/v1/match";
import {
  duel,
  eventually,
  guess,
  guessToTheEnd,
  guest,
  invalidateToken,
  network,
  newStore,
  realFetch,
  url,
} from "./helpers.js";

const RealWebSocket = WebSocket;
const STREAM_CALLS = ["Watch", "Act", "Echo", "WatchPlace"];
const hang = () => new Promise(() => {});

/**
 * Puts a `network` in the place of the global `fetch` and `WebSocket`.
 *
 * Its `isBlocked` fails each upgrade. Its `cutsAt(response)` drops a match's message, and closes that socket.
 */
function globalNetwork(t, interceptors) {
  const net = { ...network(interceptors), requests: [], isBlocked: false, cutsAt: () => false };
  t.mock.method(globalThis, "fetch", net.fetch);
  t.after(() => (globalThis.WebSocket = RealWebSocket));
  globalThis.WebSocket = class extends RealWebSocket {
    constructor(address, protocol) {
      super(net.isBlocked ? `${url.replace("http", "ws")}/no-socket-here` : address, protocol);
      let isCut = false;
      this.addEventListener("message", (event) => {
        if (!this.url.includes("/matches/")) return;
        isCut ||= net.cutsAt(fromBinary(PlayResponseSchema, new Uint8Array(event.data)));
        if (!isCut) return;
        event.stopImmediatePropagation();
        this.close();
      });
    }

    send(frame) {
      if (this.url.includes("/matches/")) net.requests.push(fromBinary(PlayRequestSchema, frame).kind.case);
      super.send(frame);
    }
  };
  net.sent = (kind) => net.requests.filter((each) => each === kind).length;
  return net;
}

function recordUpdates(match) {
  const all = [];
  match.subscribe((_, updates) => all.push(...updates));
  return all;
}

async function assertWhole(player, match, updates) {
  const { view } = await player.service(MatchService).getView({ matchId: match.id });
  assert.ok(view.finished);
  assert.deepEqual(toJson(ViewSchema, match.view), toJson(ViewSchema, view));
  assert.deepEqual(
    updates.map((update) => update.sequence),
    Array.from({ length: view.sequence }, (_, index) => index + 1),
  );
}

test("a whole match, and the wait for it, go over sockets", async (t) => {
  const net = globalNetwork(t);
  const player = await guest();
  const match = await duel(t, player, { fromStart: true });
  const updates = recordUpdates(match);

  await guessToTheEnd(match);

  await assertWhole(player, match, updates);
  assert.deepEqual(STREAM_CALLS.filter(net.count), []);
  // Until four are measured, the server sends the next heartbeat as soon as it has a right echo.
  assert.ok(net.sent("move") > 0 && net.sent("echo") >= 4);
});

test("a move whose outcome is lost in a cut gets its receipt from the next socket, and counts once", async (t) => {
  const net = globalNetwork(t, { Act: hang });
  let outcomes = 0;
  net.cutsAt = (response) => response.outcomes.length > 0 && ++outcomes % 4 === 0;
  const player = await guest();
  const match = await duel(t, player, { fromStart: true });
  const updates = recordUpdates(match);
  const receipts = [];

  for await (const prompt of match.prompts()) {
    const moving = match.move(prompt, guess(prompt));
    // A match that has ended opens no more sockets.
    receipts.push(await Promise.race([moving, match.until(() => false).then(() => undefined)]));
  }

  await assertWhole(player, match, updates);
  assert.equal(new Set(receipts.map((receipt) => receipt?.sequence)).size, receipts.length);
  assert.ok(net.sent("join") > 2 && net.sent("move") > receipts.length);
});

test("a move whose socket is cut for good gets its receipt from a call", async (t) => {
  const net = globalNetwork(t);
  const match = await duel(t, await guest(), { fromStart: true });
  const updates = recordUpdates(match);
  const { prompt, seat } = await match.until((view) => view.prompt);
  net.cutsAt = (response) => (net.isBlocked = response.outcomes.length > 0);

  const { sequence } = await match.move(prompt, guess(prompt));

  await match.until((view) => view.sequence >= sequence);
  const isOwnAnswer = ({ kind }) => kind.case === "answered" && kind.value.seat === seat;
  const answers = updates.filter((update) => update.events.some(isOwnAnswer));
  assert.deepEqual(
    answers.map((update) => update.sequence),
    [sequence],
  );
  assert.ok(net.count("Act") > 0);
});

test("calls stand in while upgrades fail, and a socket takes over with no gap, repeat or absence", async (t) => {
  const net = globalNetwork(t);
  net.isBlocked = true;
  const player = await guest();
  const match = await duel(t, player, { fromStart: true });
  const updates = recordUpdates(match);
  const connections = new Set();
  match.subscribe(() => connections.add(match.connection));
  const { prompt, seat } = await match.until((view) => view.prompt);
  await match.move(prompt, guess(prompt));
  assert.deepEqual([STREAM_CALLS.filter(net.count), net.requests], [STREAM_CALLS, []]);

  net.isBlocked = false;
  await eventually(() => !net.openStreams().length);
  await guessToTheEnd(match);

  await assertWhole(player, match, updates);
  assert.equal(net.count("Act"), 1);
  assert.ok(!connections.has("reconnecting"));
  const isAbsence = ({ kind }) =>
    kind.case === "presenceChanged" && kind.value.seat === seat && !kind.value.connected;
  assert.deepEqual(updates.flatMap((update) => update.events).filter(isAbsence), []);
});

test("a runtime with no WebSocket plays by calls", async (t) => {
  const net = globalNetwork(t);
  globalThis.WebSocket = undefined;
  const match = await duel(t, await guest());
  const { prompt } = await match.until((view) => view.prompt);

  await match.move(prompt, guess(prompt));

  assert.deepEqual(STREAM_CALLS.filter(net.count), STREAM_CALLS);
});

test("a socket whose token is refused is opened again with a new one", async (t) => {
  const [net, store] = [globalNetwork(t), newStore()];
  const player = await guest({ store });
  const { id } = await duel(t, player);

  invalidateToken(store);
  assert.equal(await player.nextMatch(), id);
  invalidateToken(store);
  assert.ok((await player.play(id).until((view) => view.prompt)).prompt);

  await player.signOut();
  assert.deepEqual([net.count("Refresh"), STREAM_CALLS.filter(net.count)], [2, []]);
});

test("refusals are the same over a socket and over calls", async (t) => {
  const typed = (promise) =>
    promise.then(assert.fail, ({ name, reason, reasonName, metadata }) => ({
      name,
      reason,
      reasonName,
      metadata,
    }));
  async function refusals(options) {
    const match = await duel(t, await guest(options));
    const { prompt } = await match.until((view) => view.prompt);
    const stranger = await guest(options);
    const join = (id) => typed(stranger.play(id).until(() => true));
    return [
      await typed(match.move(prompt, { land: 1 })),
      await typed(match.move({ id: 99 }, { number: 1 })),
      await join(match.id),
      await join("00000000-0000-4000-8000-000000000000"),
      await join("no/such match?"),
    ];
  }
  const net = globalNetwork(t);

  const overSockets = await refusals({});

  assert.equal(net.count("Act"), 0);
  assert.deepEqual(overSockets, await refusals({ fetch: realFetch }));
  assert.deepEqual(
    overSockets.map((refusal) => Reason[refusal.reason]),
    ["ILLEGAL_MOVE", "STALE_PROMPT", "NOT_YOUR_MATCH", "MATCH_NOT_FOUND", "INVALID_ARGUMENT"],
  );
});
