import type { Client } from "@connectrpc/connect";
import { isHidden, onWindowEvent } from "./browser_events.js";
import {
  LobbyService,
  type Place,
  type WatchPlaceResponse,
} from "./gen/quizkeep/api/matchmaker/v1/lobby_pb.js";
import { notify } from "./resumable_stream.js";
import type { ServerClock } from "./server_clock.js";
import type { Sockets } from "./socket.js";
import { readSocketOrCall } from "./socket_or_call.js";

/** The server sends a place at least every 10 s, and a new match waits only 15 s for its players. */
const SILENCE_LIMIT_MS = 12_000;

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
 * It is closed while a match is followed, and while an idle player's tab is hidden. The server limits a player's streams,
 * and without sockets a browser has only six HTTP/1.1 connections for all its tabs.
 */
export class PlaceStream {
  readonly #listeners = new Set<PlaceListener>();
  #stream: AbortController | undefined;
  #stopListening = () => {};
  #isIdle = false;
  #isAtMatch = false;

  constructor(
    private readonly service: Client<typeof LobbyService>,
    private readonly sockets: Sockets | undefined,
    private readonly clock: ServerClock,
  ) {}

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
      openSocket: this.sockets?.opener("/v1/place/socket", LobbyService.method.watchPlace, (accessToken) => ({
        accessToken,
      })),
      openCall: (signal: AbortSignal) => this.service.watchPlace({}, { signal }),
      onMessage: (response: WatchPlaceResponse) => this.#onMessage(response),
      onLost: () => this.#notifyAll((listener) => listener.onLost?.()),
      silenceLimitMs: SILENCE_LIMIT_MS,
      silenceLimitOf: () => SILENCE_LIMIT_MS,
    };
    readSocketOrCall(stream, this.#stream.signal).catch((error: unknown) =>
      this.#notifyAll((listener) => {
        this.#removeListener(listener);
        listener.onError(error);
      }),
    );
  }

  #onMessage({ place, serverTimeMs }: WatchPlaceResponse): "more" {
    if (!place) return "more";
    this.clock.addSample(serverTimeMs);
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
