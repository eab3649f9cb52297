import type { Client } from "@connectrpc/connect";
import { isHidden, onPage } from "./browser_events.js";
import type { LobbyService, Place, WatchPlaceResponse } from "./gen/quizkeep/api/matchmaker/v1/lobby_pb.js";
import { follow, tell } from "./resumable_stream.js";

const BEAT_MS = 10_000;

export interface PlaceListener {
  /** Where the player is: at once, and whenever it may have changed. */
  onPlace(place: Place): void;
  /** The connection is lost. The next place shows that it is back. */
  onLost?(): void;
  /** A lasting refusal, such as SESSION_ENDED or BANNED. Nothing follows it. */
  onError(error: unknown): void;
}

/**
 * The one stream of places that all of a player's listeners share.
 *
 * Over HTTP/1.1 a browser has six connections for all its tabs. So this one rests while a match is followed, and while
 * an idle player's tab is hidden.
 */
export class Lobby {
  readonly #listeners = new Set<PlaceListener>();
  #stream: AbortController | undefined;
  #stopListening = () => {};
  #isIdle = false;
  #isAtMatch = false;

  constructor(private readonly service: Client<typeof LobbyService>) {}

  watch(listener: PlaceListener): () => void {
    if (!this.#listeners.size) this.#stopListening = onPage(["visibilitychange"], () => this.#settle());
    this.#listeners.add(listener);
    // A place that is already on its way may be older than the listener's last call.
    this.#stop();
    this.#isIdle = false;
    this.#settle();
    return () => this.#forget(listener);
  }

  setAtMatch(isAtMatch: boolean): void {
    this.#isAtMatch = isAtMatch;
    this.#settle();
  }

  #settle(): void {
    if (!this.#listeners.size || this.#isAtMatch || (this.#isIdle && isHidden())) return this.#stop();
    if (this.#stream) return;
    this.#stream = new AbortController();
    const stream = {
      open: (signal: AbortSignal) => this.service.watchPlace({}, { signal }),
      take: (response: WatchPlaceResponse) => this.#take(response.place as Place),
      lost: () => this.#each((listener) => listener.onLost?.()),
      beatMs: BEAT_MS,
    };
    follow(stream, this.#stream.signal).catch((error: unknown) =>
      this.#each((listener) => {
        this.#forget(listener);
        listener.onError(error);
      }),
    );
  }

  #take(place: Place): "more" {
    this.#isIdle = place.kind.case === "idle";
    this.#each((listener) => listener.onPlace(place));
    this.#settle();
    return "more";
  }

  #each(action: (listener: PlaceListener) => void): void {
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) tell(action, listener);
  }

  #forget(listener: PlaceListener): void {
    if (this.#listeners.delete(listener) && !this.#listeners.size) this.#stopListening();
    this.#settle();
  }

  #stop(): void {
    this.#stream?.abort();
    this.#stream = undefined;
  }
}
