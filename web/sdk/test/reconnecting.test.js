// When the SDK gives up a connection and tries another. The sockets and the clock are fakes, so the times are exact.
import { setVisibility, goOnline } from "./fake_tab.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { Player } from "@quizkeep/client";
import { End, PlayRequestSchema, PlayResponseSchema } from "@quizkeep/client/api/match/v1/match";
import { WatchPlaceRequestSchema, WatchPlaceResponseSchema } from "@quizkeep/client/api/matchmaker/v1/lobby";
import { newStore } from "./helpers.js";

const FIRST = {
  snapshot: { sequence: 7 },
  heartbeat: { nonce: "n", serverTimeMs: 1n, silenceLimitMs: 4000 },
};
const settle = () => new Promise(setImmediate);

/** A player whose sockets do only what the test says, and never finish closing. Their calls hang. */
function fakePlayer(t, requestSchema, responseSchema) {
  const [sockets, calls] = [[], []];
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  t.mock.method(globalThis, "fetch", (address, { signal }) => {
    calls.push(address.split("/").at(-1));
    return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  });
  globalThis.WebSocket = class extends EventTarget {
    static OPEN = 1;
    requests = [];

    constructor() {
      super();
      sockets.push(this);
    }

    send(frame) {
      this.requests.push(fromBinary(requestSchema, frame).kind);
    }

    close() {}

    receive(response) {
      if (!this.readyState) {
        this.readyState = WebSocket.OPEN;
        this.dispatchEvent(new Event("open"));
      }
      this.onmessage({ data: toBinary(responseSchema, create(responseSchema, response)) });
      return settle();
    }
  };
  const store = newStore();
  store.setItem("quizkeep.session", '{"playerId": "ann", "expiresAtMs": "9000000000000"}');
  const pass = async (ms) => {
    for (await settle(); ms > 0; ms -= 10) {
      t.mock.timers.tick(10);
      await settle();
    }
  };
  return { player: new Player({ url: "http://127.0.0.1", store }), sockets, calls, pass };
}

async function fakeMatch(t) {
  const { player, ...fakes } = fakePlayer(t, PlayRequestSchema, PlayResponseSchema);
  const match = player.play("fake");
  t.after(() => match.close());
  await settle();
  return { match, ...fakes };
}

test("a queued player whose link goes silent has a new one within the 15 s that a match waits for them", async (t) => {
  const { player, sockets, pass } = fakePlayer(t, WatchPlaceRequestSchema, WatchPlaceResponseSchema);
  const queued = { place: { kind: { case: "ticket", value: {} } } };
  t.after(player.watchPlace({ onPlace() {}, onError: assert.fail }));
  await settle();
  await sockets[0].receive(queued);
  await pass(10_000); // The longest gap that the server promises.
  await sockets[0].receive(queued);
  assert.equal(sockets.length, 1);

  await pass(12_000);

  assert.equal(sockets.length, 2);
});

test("a silent socket is replaced within 4 s, and empty messages keep one alive", async (t) => {
  const { match, sockets, calls, pass } = await fakeMatch(t);
  await sockets[0].receive(FIRST);
  for (let beats = 0; beats < 3; beats++) {
    await pass(3500);
    await sockets[0].receive({});
  }
  assert.deepEqual([match.connection, sockets.length], ["live", 1]);

  await pass(3900);

  assert.deepEqual([match.connection, match.silentMs(), sockets.length], ["reconnecting", 3900, 2]);
  await sockets[1].receive({ heartbeat: FIRST.heartbeat });
  assert.deepEqual([match.connection, sockets[1].requests[0].value.afterSequence, calls], ["live", 7, []]);
});

test("a socket is replaced at once when the network returns, or the page wakes and a message is overdue", async (t) => {
  const { sockets, pass } = await fakeMatch(t);
  await sockets[0].receive(FIRST);
  await pass(3000);
  setVisibility("visible");
  await pass(50);
  assert.equal(sockets.length, 1);

  await pass(350);
  setVisibility("visible");
  await pass(50);
  await sockets[1].receive(FIRST);
  goOnline();
  await pass(50);

  assert.equal(sockets.length, 3);
});

test("a server that refuses for a long time is tried at least once a second, with jitter, and by no call", async (t) => {
  const { sockets, calls, pass } = await fakeMatch(t);
  const waitsMs = [];

  while (waitsMs.length < 20) {
    const [count, refusedAtMs] = [sockets.length, Date.now()];
    await sockets.at(-1).receive({ refusal: { code: 14, reason: "TRY_AGAIN" } });
    while (sockets.length === count) await pass(10);
    waitsMs.push(Date.now() - refusedAtMs);
  }

  assert.ok(waitsMs[0] <= 50 && Math.max(...waitsMs) <= 1000, `${waitsMs}`);
  assert.ok(Math.min(...waitsMs.slice(5)) >= 500 && new Set(waitsMs.slice(5)).size > 1, `${waitsMs}`);
  assert.deepEqual(calls, []);
});

test("a tab that other tabs keep pushing out of its seat slows down", async (t) => {
  const { sockets, pass } = await fakeMatch(t);

  for (let tenths = 0; tenths < 50; tenths++) {
    const socket = sockets.at(-1);
    if (socket.onmessage) await socket.receive(FIRST).then(() => socket.receive({ end: End.RECONNECT }));
    await pass(100);
  }

  assert.ok(sockets.length > 5 && sockets.length < 15, `${sockets.length}`);
});

test("an upgrade that hangs does not hold up the call", async (t) => {
  const { calls, pass } = await fakeMatch(t);

  await pass(2000);

  assert.deepEqual(calls, ["Watch"]);
});

test("a move that a live socket does not answer is sent by a call too", async (t) => {
  const { match, sockets, calls, pass } = await fakeMatch(t);
  await sockets[0].receive(FIRST);
  const moving = match.move({ id: 1 }, { option: 2 });

  await pass(3000);
  await sockets[0].receive({ outcomes: [{ kind: { case: "receipt", value: { sequence: 8 } } }] });

  assert.deepEqual([(await moving).sequence, calls], [8, ["Act"]]);
});

test("what a new connection repeats is not applied twice", async (t) => {
  const { match, sockets } = await fakeMatch(t);
  const sequences = [];
  match.subscribe((_, updates) => sequences.push(...updates.map((update) => update.sequence)));
  await sockets[0].receive({ ...FIRST, updates: [{ sequence: 8 }] });

  await sockets[0].receive({ ...FIRST, updates: [{ sequence: 8 }, { sequence: 9 }] });

  assert.deepEqual([sequences, match.view.sequence], [[8, 9], 9]);
});
