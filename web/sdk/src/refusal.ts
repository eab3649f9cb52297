import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorInfoSchema } from "./gen/google/rpc/error_details_pb.js";
import { Reason } from "./gen/quizkeep/api/common/v1/reason_pb.js";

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
  if (!info) return new Refused(TRANSPORT_REASONS[error.code] ?? Reason.INTERNAL, error.rawMessage);
  const known: unknown = Reason[info.reason as keyof typeof Reason];
  const reason = typeof known === "number" ? known : Reason.UNSPECIFIED;
  return new Refused(reason, error.rawMessage, info.metadata, info.reason);
}

/** Whether the error is a refusal for one of these reasons, or for any if none is named. */
export function isRefused(error: unknown, ...reasons: Reason[]): error is Refused {
  return error instanceof Refused && (!reasons.length || reasons.includes(error.reason));
}
