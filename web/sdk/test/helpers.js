// These tests run against the packed package and a real server: see tests/clients/test_typescript_sdk.py.
import { Mode, Player, PromptKind } from "@quizkeep/client";

export const url = process.env.QUIZKEEP_URL;
export const realFetch = fetch;

// As on a page served over plain HTTP.
Object.defineProperties(crypto, { randomUUID: { value: undefined }, subtle: { value: undefined } });

export function newStore() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Makes the server reject the access token, as it would an expired one. */
export function invalidateToken(store, key = "quizkeep.session") {
  store.setItem(key, JSON.stringify({ ...JSON.parse(store.getItem(key)), accessToken: "spoiled" }));
}

/** Returns a `fetch` that records each call's method, and passes it through `interceptors[method](send)`. */
export function network(interceptors = {}) {
  const calls = [];
  return {
    interceptors,
    count: (method) => calls.filter((call) => call.method === method).length,
    openStreams: () =>
      calls
        .filter(({ method, signal }) => method.startsWith("Watch") && !signal.aborted)
        .map((call) => call.method),
    fetch(address, init) {
      const method = address.split("/").at(-1);
      calls.push({ method, signal: init.signal });
      const send = () => realFetch(address, init);
      return interceptors[method]?.(send) ?? send();
    },
  };
}

/** The response, with each chunk of its body passed through `transform(chunk, controller)`. */
export function filtered(response, transform) {
  return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
}

export const guest = (options) => new Player({ url, ...options }).signInGuest();

/** The player's match against a rival who guesses at once, by calls. Both seats are left when the test ends. */
export async function duel(test, player, options) {
  const rival = await guest({ fetch: realFetch });
  await rival.joinRoom((await player.openRoom(Mode.ONE_ON_ONE)).code);
  const [id] = await Promise.all([player.nextMatch(), rival.nextMatch()]);
  const [match, rivals] = [player.play(id, options), rival.play(id)];
  const guessing = guessToTheEnd(rivals);
  test.after(async () => {
    for (const seat of [match, rivals]) seat.close();
    await guessing;
  });
  return match;
}

export function guess(prompt) {
  if (prompt.kind === PromptKind.CHOICE) return { option: 0 };
  return prompt.kind === PromptKind.NUMERIC ? { number: 1900 } : { land: prompt.lands[0] };
}

export async function guessToTheEnd(match) {
  for await (const prompt of match.prompts()) await match.move(prompt, guess(prompt));
}

export async function eventually(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
}
