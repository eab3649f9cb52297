/** The round trip to an identity provider, such as Google, which returns with an ID token in the address. */

import { batch, signal } from "@preact/signals";
import { api, player } from "../api.ts";
import { ExplainedError, language, t } from "../i18n/index.ts";
import { redirect } from "../route.ts";
import { showError, showNotice } from "./notices.ts";
import { playerId } from "./session.ts";

const TRIP_KEY = "quizkeep.providerTrip";
/** The standard's error, and Apple's. */
const CANCELLED = ["access_denied", "user_cancelled_authorize"];

/** What the tab remembers while it is at the provider. */
interface Trip {
  provider: string;
  state: string;
  nonce: string;
  /** The screens to open after a failure and after a success. */
  fromPath: string;
  nextPath: string;
  /** The player who gets the identity. Without one, the identity signs in. */
  linkTo?: string;
}

/** Whether the page has come back from a provider, and the server has not yet answered. */
export const isBackFromProvider = signal(false);

export async function goToProvider(provider: string, nextPath: string, linkTo?: string): Promise<void> {
  const fromPath = location.hash.slice(2);
  const redirectUri = `${location.origin}/`;
  const { url, state, nonce } = await api.account.startIdentityRedirect({ provider, redirectUri });
  const trip: Trip = { provider, state, nonce, fromPath, nextPath, linkTo };
  sessionStorage.setItem(TRIP_KEY, JSON.stringify(trip));
  location.assign(url);
}

/** Acts on a provider's answer, if the address holds one. Call it before anything else reads the address. */
export async function returnFromProvider(): Promise<void> {
  // Some providers put an error in the query, although they were asked for the fragment.
  const answer = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  if (!answer.has("id_token") && !(answer.has("error") && answer.has("state"))) return;
  history.replaceState(null, "", "/");
  isBackFromProvider.value = true;
  const trip = takeTrip();
  let path = trip?.fromPath ?? "sign-in";
  try {
    if (trip?.state !== answer.get("state")) throw new ExplainedError("refusal.IDENTITY_INVALID");
    await complete(trip, answer);
    path = trip.nextPath;
  } catch (error) {
    showError(error);
  }
  redirect(path);
  batch(() => {
    playerId.value = player.id;
    isBackFromProvider.value = false;
  });
}

/** Returns the trip only once, so that an answer cannot be used again. A browser that forbids storage has none. */
function takeTrip(): Trip | undefined {
  try {
    const kept = sessionStorage.getItem(TRIP_KEY);
    sessionStorage.removeItem(TRIP_KEY);
    return kept ? JSON.parse(kept) : undefined;
  } catch {
    return undefined;
  }
}

async function complete({ provider, nonce, linkTo }: Trip, answer: URLSearchParams): Promise<void> {
  const error = answer.get("error");
  if (error) {
    console.warn(`The provider ${provider} answered ${error}.`, answer.get("error_description") ?? "");
    throw new ExplainedError(CANCELLED.includes(error) ? "signIn.cancelled" : "signIn.providerFailed");
  }
  const proof = { provider, nonce, idToken: answer.get("id_token")! };
  if (!linkTo) return void (await api.account.signInIdentity({ ...proof, language: language.value }));
  // Another tab may have signed in as someone else meanwhile.
  if (linkTo !== player.id) throw new ExplainedError("refusal.IDENTITY_INVALID");
  await api.account.linkIdentity(proof);
  showNotice(t("account.linked"));
}
