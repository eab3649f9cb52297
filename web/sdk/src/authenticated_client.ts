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
import { isRefused, isStaleToken, Refused, refusalOf } from "./refusal.js";
import { backOff, isTemporary } from "./retry.js";
import { ServerClock } from "./server_clock.js";
import { StoredMessage, memoryStore, type Store } from "./stored_message.js";

const DEADLINE_MS = 30_000;
const RETRY_TIMEOUT_MS = 30_000;
const EARLY_REFRESH_MS = 60_000;

export interface ClientOptions {
  /** The gateway, such as `location.origin`. */
  url: string;
  /** Where tokens are kept; in memory by default. With `localStorage` they survive a reload and all tabs share them. */
  store?: Store;
  /** How long a call is retried before it throws; 30 s by default. Streams retry until they are closed. */
  patienceMs?: number;
  /** Replaces the global `fetch`. All traffic then goes through it, and no WebSocket is opened. */
  fetch?: typeof fetch;
}

type Tokens = Message & { accessToken: string; refreshToken: string; expiresAtMs: bigint };

/** How a player's session differs from a member of staff's. */
interface SessionKind<Session extends Tokens> {
  key: string;
  schema: GenMessage<Session>;
  subject(session: Session): string;
  refresh(
    client: AuthenticatedClient<Session>,
    refreshToken: string,
  ): Promise<{ session?: Session | undefined }>;
}

interface Call {
  method: DescMethod;
  request: Message;
  headers: HeadersInit | undefined;
  signal: AbortSignal | undefined;
}

/** What `Player` and `Staff` share: a session, token refresh and retries. Every public call is idempotent. */
export class AuthenticatedClient<Session extends Tokens> {
  protected readonly store: Store;
  protected readonly clock = new ServerClock();
  readonly #kind: SessionKind<Session>;
  readonly #storedSession: StoredMessage<GenMessage<Session>>;
  readonly #retryTimeoutMs: number;
  readonly #transport: Transport;
  #refreshing: Promise<void> | undefined;

  constructor(options: ClientOptions, kind: SessionKind<Session>) {
    this.store = options.store ?? memoryStore();
    this.#kind = kind;
    this.#storedSession = new StoredMessage(this.store, kind.key, kind.schema);
    this.#retryTimeoutMs = options.patienceMs ?? RETRY_TIMEOUT_MS;
    this.#transport = this.#wrapTransport(
      createGrpcWebTransport({ baseUrl: options.url, ...(options.fetch && { fetch: options.fetch }) }),
    );
  }

  /** The current tokens, or undefined while signed out. */
  get session(): Session | undefined {
    return this.#storedSession.read();
  }

  /** The id of whoever is signed in, or "". */
  get id(): string {
    const session = this.session;
    return session ? this.#kind.subject(session) : "";
  }

  /** Calls the listener when someone signs in or out, in any tab. Returns a function that unsubscribes. */
  onSession(listener: (session: Session | undefined) => void): () => void {
    let id = this.id;
    return this.#storedSession.onWrite(() => {
      if (id === this.id) return;
      id = this.id;
      listener(this.session);
    });
  }

  /**
   * Returns a client of any generated service. Its calls carry the token, refresh it, retry, and throw `Refused`. An
   * empty `requestId` is filled in, and a session in a response signs this client in.
   */
  service<Service extends DescService>(service: Service): Client<Service> {
    return createClient(service, this.#transport);
  }

  /** Returns the server's time in Unix milliseconds, or this device's until a message has shown the server's. */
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
      this.#storedSession.write(undefined);
    }
  }

  /** Returns the access token, after a refresh if it is the one that the server has refused. */
  protected async accessToken(refused: string | undefined): Promise<string> {
    const id = this.id;
    const session = this.#sessionOf(id);
    if (session.accessToken === refused) await this.#refresh(session);
    return this.#sessionOf(id).accessToken;
  }

  #wrapTransport(inner: Transport): Transport {
    return {
      unary: async (method, signal, timeoutMs, headers, input, context) => {
        const request = withRequestId(method.input, input);
        const response = await this.#sendWithRetries({ method, request, headers, signal }, (sent) =>
          inner.unary(method, signal, timeoutMs ?? DEADLINE_MS, sent, request as typeof input, context),
        );
        this.#observe(method, response.message);
        return response;
      },
      stream: async (method, signal, timeoutMs, headers, input, context) => {
        const first = (await input[Symbol.asyncIterator]().next()).value;
        const request = create(method.input, first);
        const response = await this.#sendWithRetries({ method, request, headers, signal }, (sent) =>
          inner.stream(method, signal, timeoutMs, sent, only(first), context),
        );
        return { ...response, message: this.#read(method, response.message, signal) };
      },
    };
  }

  async #sendWithRetries<Response>(
    call: Call,
    send: (headers: Headers) => Promise<Response>,
  ): Promise<Response> {
    const isPublic = getOption(call.method, allow).includes(Role.ANYONE);
    const id = this.id;
    let giveUpAtMs: number | undefined;
    for (let failures = 0; ; failures++) {
      // A purchase that one player began must not be retried as the next who signs in.
      const session = isPublic ? undefined : this.#sessionOf(id);
      try {
        return await send(headersOf(call, session?.accessToken));
      } catch (error) {
        call.signal?.throwIfAborted();
        const refusal = refusalOf(error);
        giveUpAtMs ??= performance.now() + this.#retryTimeoutMs;
        const isStale = isStaleToken(refusal);
        if (failures > 0 && performance.now() > giveUpAtMs) throw refusal;
        if (session && isStale) await this.#refresh(session);
        else if (!isTemporary(refusal)) throw refusal;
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
      // Refresh in the background, so that no move waits for it. If it fails, it is tried again when the token expires.
      this.#refresh(session).catch(() => {});
    }
    return session;
  }

  /** Replaces the tokens. Tabs need no lock, since the server gives the same new tokens for the same refresh token. */
  #refresh(stale: Session): Promise<void> {
    const isCurrent = () => this.session?.refreshToken === stale.refreshToken;
    const renew = async () => {
      try {
        const { session } = await this.#kind.refresh(this, stale.refreshToken);
        // A tab that was suspended during this call must not overwrite newer tokens.
        if (isCurrent()) this.#storedSession.write(session);
      } catch (error) {
        if (!isCurrent()) return;
        if (isRefused(error, Reason.SESSION_ENDED)) this.#storedSession.write(undefined);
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
        this.#observe(method, response);
        yield response;
      }
    } catch (error) {
      signal?.throwIfAborted();
      throw refusalOf(error);
    }
  }

  /** Takes the server's time and any new session from a response. */
  #observe(method: DescMethod, response: Message): void {
    const { serverTimeMs, session } = response as { serverTimeMs?: bigint; session?: unknown };
    if (serverTimeMs) this.clock.addSample(serverTimeMs);
    const isRefresh = "refreshToken" in method.input.field;
    if (!isRefresh && isMessage(session, this.#kind.schema)) this.#storedSession.write(session);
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
