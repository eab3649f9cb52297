import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorInfoSchema } from "./gen/google/rpc/error_details_pb.js";
import { Reason, type Refusal } from "./gen/quizkeep/api/common/v1/reason_pb.js";

// An error that has no reason did not come from a service's code, so its status decides the reason.
const TRANSPORT_REASONS: Partial<Record<Code, Reason>> = {
  [Code.Unavailable]: Reason.TRY_AGAIN,
  [Code.DeadlineExceeded]: Reason.TRY_AGAIN,
  [Code.Canceled]: Reason.TRY_AGAIN,
  [Code.Aborted]: Reason.TRY_AGAIN,
  [Code.Internal]: Reason.TRY_AGAIN,
  [Code.Unknown]: Reason.TRY_AGAIN,
  [Code.ResourceExhausted]: Reason.RATE_LIMITED,
  [Code.InvalidArgument]: Reason.INVALID_ARGUMENT,
  [Code.Unimplemented]: Reason.UNKNOWN_CALL, // How release 0.1.0 answers a newer call.
};

/** A failed call. It has a typed reason, a message for a developer, and metadata such as when a ban ends. */
export class Refused extends Error {
  override readonly name = "Refused";

  constructor(
    /** `UNSPECIFIED` if the server gave a reason that is newer than this package. */
    readonly reason: Reason,
    message: string,
    readonly metadata: Readonly<Record<string, string>> = {},
    /** The reason as the server spelled it, such as "NO_LIVES". */
    readonly reasonName: string = Reason[reason] ?? "UNSPECIFIED",
  ) {
    super(message);
  }
}

export function refusalOf(thrown: unknown): Refused {
  if (thrown instanceof Refused) return thrown;
  const error = ConnectError.from(thrown);
  const [info] = error.findDetails(ErrorInfoSchema);
  return refusalFrom({
    code: error.code,
    message: error.rawMessage,
    reason: info?.reason ?? "",
    metadata: info?.metadata ?? {},
  });
}

/** Returns the refusal that a call's error, or a socket's last message, stands for. */
export function refusalFrom({ code, message, reason, metadata }: Omit<Refusal, "$typeName">): Refused {
  if (!reason) return new Refused(TRANSPORT_REASONS[code as Code] ?? Reason.INTERNAL, message);
  const known: unknown = Reason[reason as keyof typeof Reason];
  return new Refused(typeof known === "number" ? known : Reason.UNSPECIFIED, message, metadata, reason);
}

/** Whether the access token was refused, so that a refresh may help. */
export function isStaleToken(refusal: Refused): boolean {
  return isRefused(refusal, Reason.TOKEN_EXPIRED, Reason.TOKEN_REVOKED, Reason.TOKEN_INVALID);
}

/** Whether the error is a refusal for one of these reasons, or for any if none is named. */
export function isRefused(error: unknown, ...reasons: Reason[]): error is Refused {
  return error instanceof Refused && (!reasons.length || reasons.includes(error.reason));
}
