import { type Next, readWithResume } from "./resumable_stream.js";
import { backOff } from "./retry.js";
import type { OpenSocket, Socket } from "./socket.js";

/** How long a socket may take to open before the call is tried too. */
const UPGRADE_MS = 2000;
const FIRST_MESSAGE_MS = 5000;
/** The longest wait between two tries of the socket while the call works. */
const LONGEST_PROBE_WAIT_MS = 60_000;

/** A stream that the gateway serves both as a WebSocket and as a gRPC-Web call. */
export interface SocketOrCall<Request, Response> {
  /** Undefined if only the call may be used. */
  openSocket: OpenSocket<Request, Response> | undefined;
  openCall(signal: AbortSignal): AsyncIterable<Response>;
  /** Handles a message, and is given the socket if it came over one. A new socket may repeat what the call brought. */
  onMessage(response: Response, socket?: Socket<Request, Response>): Next;
  /** Called when the connection has stopped and another will be opened. */
  onLost(): void;
  /** The silence after which a connection is dead, unless `silenceLimitOf` has given another. */
  silenceLimitMs: number;
  silenceLimitOf?(response: Response): number | undefined;
}

/**
 * Reads a stream over its socket, and over its call for as long as no socket opens.
 *
 * A browser does not say why an upgrade failed, so a proxy that forbids sockets looks the same as an outage. Both ways
 * are therefore tried, and the call is closed as soon as a socket delivers a message.
 */
export function readSocketOrCall<Request, Response>(
  stream: SocketOrCall<Request, Response>,
  signal: AbortSignal,
): Promise<void> {
  const { openSocket } = stream;
  if (!openSocket) return readWithResume({ ...stream, open: stream.openCall }, signal);
  const sockets = new AbortController();
  let calls: AbortController | undefined;
  let socket: Socket<Request, Response>;
  let liveWay: "socket" | "call" | undefined;
  let upgradeTimer: ReturnType<typeof setTimeout> | undefined;
  let probes = 0;

  const onLost = () => {
    liveWay = undefined;
    stream.onLost();
  };
  const stopCalls = () => {
    calls?.abort();
    calls = undefined;
  };
  const stop = () => {
    clearTimeout(upgradeTimer);
    sockets.abort();
    stopCalls();
  };
  signal.addEventListener("abort", stop);

  return new Promise<void>((resolve, reject) => {
    const startCalls = () => {
      if (calls) return;
      const { signal } = (calls = new AbortController());
      const onMessage = (response: Response) => {
        liveWay = "call";
        return stream.onMessage(response);
      };
      readWithResume({ ...stream, open: stream.openCall, onMessage, onLost }, signal).then(
        () => signal.aborted || resolve(),
        reject,
      );
    };
    readWithResume(
      {
        open(signal) {
          upgradeTimer = setTimeout(startCalls, UPGRADE_MS);
          socket = openSocket(signal, () => clearTimeout(upgradeTimer));
          return socket.responses;
        },
        onMessage(response) {
          stopCalls();
          liveWay = "socket";
          probes = 0;
          return stream.onMessage(response, socket);
        },
        onLost(wasRefused) {
          clearTimeout(upgradeTimer);
          // A refusal shows that sockets get through. A call would be refused too, and would only add to the load.
          if (liveWay === "socket" || (wasRefused && !liveWay)) onLost();
          else if (!wasRefused) startCalls();
        },
        wait: (failures, signal) =>
          liveWay === "call"
            ? backOff(probes++, signal, { firstMs: 1000, longestMs: LONGEST_PROBE_WAIT_MS })
            : backOff(failures, signal),
        silenceLimitMs: FIRST_MESSAGE_MS,
        silenceLimitOf: stream.silenceLimitOf,
      },
      sockets.signal,
    ).then(resolve, reject);
  }).finally(() => {
    signal.removeEventListener("abort", stop);
    stop();
  });
}
