import {
  create,
  type DescMessage,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import type { Refusal } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import { isStaleToken, refusalFrom } from "./refusal.js";

const SUBPROTOCOL = "quizkeep.proto";

/** One WebSocket to the gateway. */
export interface Socket<Request, Response> {
  /** Throws `Refused` if the server refuses. It simply ends if the connection is lost, or was never made. */
  responses: AsyncIterable<Response>;
  /** Sends a message, which is lost if the connection is. Call it only after the first response. */
  send(request: Request): void;
}

/** Opens a socket, which lasts until the signal. It calls `onOpen` once the upgrade has succeeded. */
export type OpenSocket<Request, Response> = (
  signal: AbortSignal,
  onOpen: () => void,
) => Socket<Request, Response>;

/** Opens a player's sockets, each with a current access token in its first message. */
export class Sockets {
  #refusedToken: string | undefined;

  constructor(
    private readonly gatewayUrl: string,
    private readonly accessToken: (refused: string | undefined) => Promise<string>,
  ) {}

  /** Returns a function that opens the socket at this path, whose messages have the types of this method's. */
  opener<Input extends DescMessage, Output extends DescMessage>(
    path: string,
    method: { input: Input; output: Output },
    firstRequest: (accessToken: string) => MessageInitShape<Input>,
  ): OpenSocket<MessageInitShape<Input>, MessageShape<Output>> {
    return (signal, onOpen) => {
      let webSocket: WebSocket | undefined;
      const send = (request: MessageInitShape<Input>) => {
        if (webSocket?.readyState === WebSocket.OPEN)
          webSocket.send(toBinary(method.input, create(method.input, request)));
      };
      const connect = (token: string) => {
        webSocket = this.#connect(path);
        webSocket?.addEventListener("open", () => {
          onOpen();
          send(firstRequest(token));
        });
        return webSocket;
      };
      return { responses: this.#read(connect, method.output, signal), send };
    };
  }

  #connect(path: string): WebSocket | undefined {
    try {
      const url = new URL(this.gatewayUrl.replace(/\/?$/, path), globalThis.location?.href);
      return new WebSocket(url.href.replace(/^http/, "ws"), SUBPROTOCOL);
    } catch {
      return undefined; // Some browsers throw when a page's security policy forbids the socket.
    }
  }

  async *#read<Output extends DescMessage>(
    connect: (token: string) => WebSocket | undefined,
    schema: Output,
    signal: AbortSignal,
  ): AsyncIterable<MessageShape<Output>> {
    const token = await this.accessToken(this.#refusedToken);
    const webSocket = !signal.aborted && connect(token);
    if (!webSocket) return;
    for await (const frame of framesOf(webSocket, signal)) {
      const response = fromBinary(schema, frame);
      const { refusal } = response as { refusal?: Refusal };
      if (refusal) {
        const refused = refusalFrom(refusal);
        if (isStaleToken(refused)) this.#refusedToken = token;
        throw refused;
      }
      yield response;
    }
  }
}

/** Yields a socket's frames. At the signal it ends at once, since closing a dead connection can take minutes. */
async function* framesOf(webSocket: WebSocket, signal: AbortSignal): AsyncIterable<Uint8Array> {
  const frames: ArrayBuffer[] = [];
  let isClosed = false;
  let wake = () => {};
  webSocket.binaryType = "arraybuffer";
  webSocket.onmessage = ({ data }) => {
    frames.push(data);
    wake();
  };
  webSocket.onclose = webSocket.onerror = () => {
    isClosed = true;
    wake();
  };
  signal.addEventListener("abort", () => wake());
  try {
    while (!signal.aborted && (frames.length || !isClosed)) {
      const frame = frames.shift();
      if (frame) yield new Uint8Array(frame);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    webSocket.onmessage = null;
    webSocket.close();
  }
}
