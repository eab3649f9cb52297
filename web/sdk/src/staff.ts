import { AuthenticatedClient, type ClientOptions } from "./authenticated_client.js";
import {
  type StaffSession,
  StaffSessionSchema,
  StaffSessionService,
} from "./gen/quizkeep/api/accounts/v1/staff_pb.js";

/** The client of a member of staff. It starts signed in if its store holds a session. */
export class Staff extends AuthenticatedClient<StaffSession> {
  constructor(options: ClientOptions) {
    super(options, {
      key: "quizkeep.staff",
      schema: StaffSessionSchema,
      subject: (session) => session.member?.staffId ?? "",
      refresh: (client, refreshToken) => client.service(StaffSessionService).refreshStaff({ refreshToken }),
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
