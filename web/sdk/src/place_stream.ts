import type { Client } from "@connectrpc/connect";
import { isHidden, onWindowEvent } from "./browser_events.js";
import type { LobbyService, Place, WatchPlaceResponse } from "./gen/quizkeep/api/matchmaker/v1/lobby_pb.js";
import { readWithResume, notify } from "./resumable_stream.js";

const HEARTBEAT_MS = 10_000;

export interface PlaceListener {
  /** Receives where the player is: at once, and whenever that may have changed. */
  onPlace(place: Place): void;
  /** The connection is lost. The next place shows that it is back. */
  onLost?(): void;
  /** Receives a permanent error, such as SESSION_ENDED or BANNED. Nothing follows it. */
  onError(error: unknown): void;
}

/**
 * The one stream of places that all of a player's listeners share.
 *
 * Over HTTP/1.1 a browser has six connections for all its tabs. So this stream is closed while a match is followed, and
 * while an idle player's tab is hidden.
 */
export class PlaceStream {
  readonly #listeners = new Set<PlaceListener>();
  #stream: AbortController | undefined;
  #stopListening = () => {};
  #isIdle = false;
  #isAtMatch = false;

  constructor(private readonly service: Client<typeof LobbyService>) {}

  watch(listener: PlaceListener): () => void {
    if (!this.#listeners.size)
      this.#stopListening = onWindowEvent(["visibilitychange"], () => this.#openOrClose());
    this.#listeners.add(listener);
    // Start a new stream, since a place that is already on its way may be older than the listener's last call.
    this.#stop();
    this.#isIdle = false;
    this.#openOrClose();
    return () => this.#removeListener(listener);
  }

  setAtMatch(isAtMatch: boolean): void {
    this.#isAtMatch = isAtMatch;
    this.#openOrClose();
  }

  #openOrClose(): void {
    if (!this.#listeners.size || this.#isAtMatch || (this.#isIdle && isHidden())) return this.#stop();
    if (this.#stream) return;
    this.#stream = new AbortController();
    const stream = {
      open: (signal: AbortSignal) => this.service.watchPlace({}, { signal }),
      onMessage: (response: WatchPlaceResponse) => this.#onMessage(response.place as Place),
      onLost: () => this.#notifyAll((listener) => listener.onLost?.()),
      heartbeatMs: HEARTBEAT_MS,
    };
    readWithResume(stream, this.#stream.signal).catch((error: unknown) =>
      this.#notifyAll((listener) => {
        this.#removeListener(listener);
        listener.onError(error);
      }),
    );
  }

  #onMessage(place: Place): "more" {
    this.#isIdle = place.kind.case === "idle";
    this.#notifyAll((listener) => listener.onPlace(place));
    this.#openOrClose();
    return "more";
  }

  #notifyAll(action: (listener: PlaceListener) => void): void {
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) notify(action, listener);
  }

  #removeListener(listener: PlaceListener): void {
    if (this.#listeners.delete(listener) && !this.#listeners.size) this.#stopListening();
    this.#openOrClose();
  }

  #stop(): void {
    this.#stream?.abort();
    this.#stream = undefined;
  }
}
