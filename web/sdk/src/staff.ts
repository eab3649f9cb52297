import { Caller, type ClientOptions } from "./authenticated_client.js";
import {
  type StaffSession,
  StaffSessionSchema,
  StaffSessionService,
} from "./gen/quizkeep/api/accounts/v1/staff_pb.js";

/** A member of staff. One whose store holds a session is already signed in. */
export class Staff extends Caller<StaffSession> {
  constructor(options: ClientOptions) {
    super(options, {
      key: "quizkeep.staff",
      schema: StaffSessionSchema,
      subject: (session) => session.member?.staffId ?? "",
      refresh: (caller, refreshToken) => caller.service(StaffSessionService).refreshStaff({ refreshToken }),
    });
  }

  async signIn(email: string, password: string): Promise<this> {
    await this.service(StaffSessionService).signInStaff({ email, password });
    return this;
  }

  signOut(): Promise<void> {
    return this.endSession(() => this.service(StaffSessionService).signOutStaff({}));
  }
}
