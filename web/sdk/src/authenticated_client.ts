import {
  create,
  type DescMessage,
  type DescMethod,
  type DescService,
  getOption,
  isMessage,
  type Message,
  type MessageInitShape,
} from "@bufbuild/protobuf";
import type { GenMessage } from "@bufbuild/protobuf/codegenv2";
import { type Client, createClient, type Transport } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { allow, Role } from "./gen/quizkeep/api/common/v1/access_pb.js";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";
import { randomId } from "./random_id.js";
import { isRefused, Refused, refusalOf } from "./refusal.js";
import { backOff, isPassing } from "./retry.js";
import { ServerClock } from "./server_clock.js";
import { Keeper, memoryStore, type Store } from "./stored_message.js";

const DEADLINE_MS = 30_000;
const PATIENCE_MS = 30_000;
const EARLY_REFRESH_MS = 60_000;

export interface ClientOptions {
  /** The gateway, such as `location.origin`. */
  url: string;
  /** Where the tokens are kept; in memory unless given. Pass `localStorage` to outlive a reload and share them among tabs. */
  store?: Store;
  /** How long a call rides out an outage before it throws; 30 s unless given. Streams try until they are closed. */
  patienceMs?: number;
  /** In place of the global `fetch`. */
  fetch?: typeof fetch;
}

type Tokens = Message & { accessToken: string; refreshToken: string; expiresAtMs: bigint };

/** How a player's session differs from a member of staff's. */
interface SessionKind<Session extends Tokens> {
  key: string;
  schema: GenMessage<Session>;
  subject(session: Session): string;
  refresh(caller: Caller<Session>, refreshToken: string): Promise<{ session?: Session | undefined }>;
}

interface Call {
  method: DescMethod;
  request: Message;
  headers: HeadersInit | undefined;
  signal: AbortSignal | undefined;
}

/** Someone who calls the gateway, and their tokens. Every public call is safe to send twice. */
export class Caller<Session extends Tokens> {
  protected readonly store: Store;
  protected readonly clock = new ServerClock();
  readonly #kind: SessionKind<Session>;
  readonly #keeper: Keeper<GenMessage<Session>>;
  readonly #patienceMs: number;
  readonly #transport: Transport;
  #refreshing: Promise<void> | undefined;

  constructor(options: ClientOptions, kind: SessionKind<Session>) {
    this.store = options.store ?? memoryStore();
    this.#kind = kind;
    this.#keeper = new Keeper(this.store, kind.key, kind.schema);
    this.#patienceMs = options.patienceMs ?? PATIENCE_MS;
    this.#transport = this.#careful(
      createGrpcWebTransport({ baseUrl: options.url, ...(options.fetch && { fetch: options.fetch }) }),
    );
  }

  /** The current tokens, or nothing while signed out. */
  get session(): Session | undefined {
    return this.#keeper.read();
  }

  /** Who is signed in, or "". */
  get id(): string {
    const session = this.session;
    return session ? this.#kind.subject(session) : "";
  }

  /** Hears every change of who is signed in, in any tab, until the returned function is called. */
  onSession(listener: (session: Session | undefined) => void): () => void {
    let id = this.id;
    return this.#keeper.onWrite(() => {
      if (id === this.id) return;
      id = this.id;
      listener(this.session);
    });
  }

  /**
   * A client of any generated service. Its calls carry the token, refresh it, retry, and throw `Refused`. An empty
   * `requestId` is filled in, and a session in a response signs this caller in.
   */
  service<Service extends DescService>(service: Service): Client<Service> {
    return createClient(service, this.#transport);
  }

  /** The server's clock in Unix milliseconds, as its latest messages showed it; this device's until one has. */
  serverTimeMs(): number {
    return this.clock.nowMs();
  }

  /** Ends the session by this call, and forgets the tokens even if the server cannot be told. */
  protected async endSession(call: () => Promise<unknown>): Promise<void> {
    try {
      if (this.session) await call();
    } catch (error) {
      if (!isRefused(error, Reason.SESSION_ENDED, Reason.BANNED)) throw error;
    } finally {
      this.#keeper.write(undefined);
    }
  }

  #careful(wire: Transport): Transport {
    return {
      unary: async (method, signal, timeoutMs, headers, input, context) => {
        const request = withRequestId(method.input, input);
        const response = await this.#persist({ method, request, headers, signal }, (sent) =>
          wire.unary(method, signal, timeoutMs ?? DEADLINE_MS, sent, request as typeof input, context),
        );
        this.#learn(method, response.message);
        return response;
      },
      stream: async (method, signal, timeoutMs, headers, input, context) => {
        const first = (await input[Symbol.asyncIterator]().next()).value;
        const request = create(method.input, first);
        const response = await this.#persist({ method, request, headers, signal }, (sent) =>
          wire.stream(method, signal, timeoutMs, sent, only(first), context),
        );
        return { ...response, message: this.#read(method, response.message, signal) };
      },
    };
  }

  async #persist<Response>(call: Call, send: (headers: Headers) => Promise<Response>): Promise<Response> {
    const isOpen = getOption(call.method, allow).includes(Role.ANYONE);
    const id = this.id;
    let giveUpAtMs: number | undefined;
    for (let failures = 0; ; failures++) {
      // A purchase that one player began must not be retried as the next who signs in.
      const session = isOpen ? undefined : this.#sessionOf(id);
      try {
        return await send(headersOf(call, session?.accessToken));
      } catch (error) {
        call.signal?.throwIfAborted();
        const refusal = refusalOf(error);
        giveUpAtMs ??= performance.now() + this.#patienceMs;
        const isStale = isRefused(refusal, Reason.TOKEN_EXPIRED, Reason.TOKEN_REVOKED, Reason.TOKEN_INVALID);
        if (failures > 0 && performance.now() > giveUpAtMs) throw refusal;
        if (session && isStale) await this.#refresh(session);
        else if (!isPassing(refusal)) throw refusal;
        if (failures > 0 || !isStale) await backOff(failures, call.signal);
      }
    }
  }

  #sessionOf(id: string): Session {
    const session = this.session;
    if (!id) throw new Refused(Reason.TOKEN_MISSING, "Sign in first.");
    if (!session || this.#kind.subject(session) !== id) {
      throw new Refused(Reason.SESSION_ENDED, "The session has ended: sign in again.");
    }
    if (this.clock.isSet && session.expiresAtMs < this.clock.nowMs() + EARLY_REFRESH_MS) {
      // In the background, so that no answer waits for it. A failure that matters is met again at expiry.
      this.#refresh(session).catch(() => {});
    }
    return session;
  }

  /** Tabs need no lock: the server gives the same successor to all who present the same refresh token. */
  #refresh(stale: Session): Promise<void> {
    const isCurrent = () => this.session?.refreshToken === stale.refreshToken;
    const renew = async () => {
      try {
        const { session } = await this.#kind.refresh(this, stale.refreshToken);
        // A tab that slept through this call must not put back tokens that others have left behind.
        if (isCurrent()) this.#keeper.write(session);
      } catch (error) {
        if (!isCurrent()) return;
        if (isRefused(error, Reason.SESSION_ENDED)) this.#keeper.write(undefined);
        throw error;
      }
    };
    if (!isCurrent()) return Promise.resolve();
    this.#refreshing ??= renew().finally(() => (this.#refreshing = undefined));
    return this.#refreshing;
  }

  async *#read<Response extends Message>(
    method: DescMethod,
    responses: AsyncIterable<Response>,
    signal: AbortSignal | undefined,
  ): AsyncIterable<Response> {
    try {
      for await (const response of responses) {
        this.#learn(method, response);
        yield response;
      }
    } catch (error) {
      signal?.throwIfAborted();
      throw refusalOf(error);
    }
  }

  #learn(method: DescMethod, response: Message): void {
    const { serverTimeMs, session } = response as { serverTimeMs?: bigint; session?: unknown };
    if (serverTimeMs) this.clock.note(serverTimeMs);
    const isRefresh = "refreshToken" in method.input.field;
    if (!isRefresh && isMessage(session, this.#kind.schema)) this.#keeper.write(session);
  }
}

function withRequestId<Schema extends DescMessage>(schema: Schema, input: MessageInitShape<Schema>): Message {
  const request: Message & { requestId?: string } = create(schema, input);
  return request.requestId === "" ? Object.assign({}, request, { requestId: randomId() }) : request;
}

function headersOf(call: Call, accessToken: string | undefined): Headers {
  const headers = new Headers(call.headers);
  const { matchId } = call.request as { matchId?: string };
  if (matchId && /^[\w-]+$/.test(matchId)) headers.set("x-match-id", matchId);
  if (accessToken) headers.set("authorization", `Bearer ${accessToken}`);
  return headers;
}

async function* only<Item>(item: Item): AsyncIterable<Item> {
  yield item;
}
