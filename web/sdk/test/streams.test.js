import { setVisibility } from "./fake_tab.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { toJson } from "@bufbuild/protobuf";
import { Reason } from "@quizkeep/client";
import { ViewSchema } from "@quizkeep/client/api/game/v1/view";
import { MatchService } from "@quizkeep/client/api/match/v1/match";
import { duel, eventually, filtered, guess, guessToTheEnd, guest, network } from "./helpers.js";

const HOUR_MS = 3_600_000;

test("a match whose streams are cut in mid-message, and whose receipts are lost, has no gap and no repeat", async (t) => {
  const net = network({
    Watch: async (send) => {
      let chunks = 0;
      return filtered(await send(), (chunk, body) => {
        const isCut = ++chunks > 8;
        body.enqueue(isCut ? chunk.slice(0, 7) : chunk);
        if (isCut) body.terminate();
      });
    },
    Act: (send) => (net.count("Act") % 4 ? send() : send().then(() => Promise.reject(new TypeError("Lost")))),
  });
  const player = await guest({ fetch: net.fetch });
  const match = await duel(t, player, { fromStart: true });
  const sequences = [];
  match.subscribe((_, updates) => sequences.push(...updates.map((update) => update.sequence)));

  await guessToTheEnd(match);

  const { view } = await player.service(MatchService).getView({ matchId: match.id });
  assert.deepEqual(toJson(ViewSchema, match.view), toJson(ViewSchema, view));
  assert.deepEqual(
    sequences,
    Array.from({ length: view.sequence }, (_, index) => index + 1),
  );
  assert.ok(view.finished && net.count("Watch") > 2);
});

test("heartbeats are echoed, and timers follow the server's clock on a device an hour ahead", async (t) => {
  const realNow = Date.now;
  t.mock.method(Date, "now", () => realNow() + HOUR_MS);
  const net = network();
  const player = await guest({ fetch: net.fetch });
  const match = await duel(t, player);

  const { prompt, seat } = await match.until((view) => view.prompt);
  // Until four are measured, the server sends the next heartbeat as soon as it has a right echo.
  await eventually(() => net.count("Echo") >= 4);
  await match.move(prompt, guess(prompt));

  assert.ok(Math.abs(player.serverTimeMs() - realNow()) < HOUR_MS / 60);
  assert.ok(match.timeLeftMs() > 0 && match.view.seat === seat);
  assert.equal(net.count("Refresh"), 0);
});

test("a phone that is unlocked replaces its dead stream at once", async (t) => {
  let isLocked = false;
  const net = network({
    Watch: async (send) => filtered(await send(), (chunk, body) => isLocked || body.enqueue(chunk)),
  });
  const match = await duel(t, await guest({ fetch: net.fetch }));
  const { prompt } = await match.until((view) => view.prompt);
  isLocked = true;
  await match.move(prompt, guess(prompt));
  const later = Date.now() + 60_000;
  t.mock.method(Date, "now", () => later);

  setVisibility("visible");

  assert.deepEqual(net.openStreams(), []);
  isLocked = false;
  await match.until((view) => view.ownAnswer || view.prompt?.id !== prompt.id);
  assert.equal(match.connection, "live");
});

test("a tab holds one stream, and none while it is idle and hidden", async (t) => {
  const net = network();
  const player = await guest({ fetch: net.fetch });
  const places = [];
  t.after(player.watchPlace({ onPlace: (place) => places.push(place.kind.case), onError: assert.fail }));
  await eventually(() => places.length);

  setVisibility("hidden");
  assert.deepEqual(net.openStreams(), []);
  setVisibility("visible");

  const match = await duel(t, player);
  await match.until((view) => view.prompt);
  assert.deepEqual(net.openStreams(), ["Watch"]);

  places.length = 0;
  match.close();
  await eventually(() => places.length);
  assert.deepEqual([net.openStreams(), places[0]], [["WatchPlace"], "match"]);
});

test("a stranger to a match is refused, and not kept waiting", async (t) => {
  const match = await duel(t, await guest());
  const strangers = (await guest()).play(match.id);

  await assert.rejects(guessToTheEnd(strangers), { reason: Reason.NOT_YOUR_MATCH });
  assert.equal(strangers.connection, "closed");
});
