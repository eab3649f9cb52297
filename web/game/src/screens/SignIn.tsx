import type { Fields } from "@quizkeep/shared/forms";
import { useState } from "preact/hooks";
import { api, player } from "../api.ts";
import { t } from "../i18n/index.ts";
import { redirect } from "../route.ts";
import { tell } from "../state/notices.ts";
import { Button, Field, Form, Title } from "../ui/controls.tsx";
import { Plain } from "./layouts.tsx";

const WAYS = { password: "signIn.password", forgot: "signIn.forgot", recover: "signIn.recover" } as const;
type Way = keyof typeof WAYS;

/** The address may end in the code of the room that the player was on their way to. */
export function SignIn({ roomCode = "" }: { roomCode?: string }) {
  const [way, setWay] = useState<Way>("password");
  const onward = roomCode && `room/${roomCode}`;
  const email = <Field label={t("account.email")} name="email" type="email" autocomplete="username" />;
  const signIn = async (field: Fields) => {
    await api.account.signInEmail({ email: field("email"), password: field("password") });
    redirect(onward);
  };
  const mailLink = async (field: Fields) => {
    await api.account.requestPasswordReset({ email: field("email") });
    tell(t("signIn.mailed"));
  };
  const recover = async (field: Fields) => {
    await api.account.recover({
      code: field("code"),
      deviceSecret: player.deviceSecret,
      newPassword: field("password"),
    });
    redirect(onward);
  };
  return (
    <Plain>
      <Title key={way}>{t(WAYS[way])}</Title>
      {way === "password" && (
        <Form look="card" action={t("signIn")} onSubmit={signIn}>
          {email}
          <Field
            label={t("account.password")}
            name="password"
            type="password"
            autocomplete="current-password"
          />
        </Form>
      )}
      {way === "forgot" && (
        <Form look="card" action={t("send")} onSubmit={mailLink}>
          {email}
        </Form>
      )}
      {way === "recover" && (
        <Form look="card" action={t("signIn")} onSubmit={recover}>
          <Field label={t("signIn.code")} name="code" autocomplete="one-time-code" />
          <Field
            label={t("signIn.optionalPassword")}
            name="password"
            type="password"
            autocomplete="new-password"
          />
        </Form>
      )}
      <div class="row">
        {(Object.keys(WAYS) as Way[]).map(
          (other) =>
            other !== way && (
              <Button look="link" onClick={() => setWay(other)}>
                {t(WAYS[other])}
              </Button>
            ),
        )}
        <a class="button link" href={`#/${onward}`}>
          {t("back")}
        </a>
      </div>
    </Plain>
  );
}

/** Where the link in a letter leads. */
export function ResetPassword({ code }: { code: string }) {
  const reset = async (field: Fields) => {
    await api.account.resetPassword({ code, newPassword: field("password") });
    redirect("");
    tell(t("account.passwordChanged"));
  };
  return (
    <Plain>
      <Title>{t("account.changePassword")}</Title>
      <Form look="card" action={t("save")} onSubmit={reset}>
        <Field label={t("account.newPassword")} name="password" type="password" autocomplete="new-password" />
      </Form>
      <a class="button link" href="#/">
        {t("back")}
      </a>
    </Plain>
  );
}
