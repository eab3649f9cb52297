import { pack } from "@quizkeep/shared/pack";
import { useState } from "preact/hooks";
import { api, staff } from "./api.ts";
import { Field, Form } from "./ui/forms.tsx";
import { Heading } from "./ui/layout.tsx";

export function SignIn() {
  const [hasCode, setHasCode] = useState(false);
  return (
    <main class="sign-in">
      <p class="brand">{pack.name}</p>
      <div class="card">
        {hasCode ? (
          <Form
            key="code"
            submitLabel="Set password and sign in"
            action={(field) =>
              api.sessions.setStaffPassword({ code: field("code"), newPassword: field("new") })
            }
          >
            <Heading
              title="Choose your password"
              about="An administrator gives you a code, which works once."
            />
            <Field label="One-time code">
              <input name="code" required autocomplete="one-time-code" />
            </Field>
            <NewPassword />
          </Form>
        ) : (
          <Form
            key="password"
            submitLabel="Sign in"
            action={(field) => staff.signIn(field("email"), field("password"))}
          >
            <Heading title="Staff sign-in" />
            <Field label="Email">
              <input name="email" type="email" required autocomplete="username" />
            </Field>
            <Field label="Password">
              <input name="password" type="password" required autocomplete="current-password" />
            </Field>
          </Form>
        )}
        <button class="link" onClick={() => setHasCode(!hasCode)}>
          {hasCode ? "I have a password" : "I have a one-time code"}
        </button>
      </div>
    </main>
  );
}

export function Password() {
  const [isChanged, setChanged] = useState(false);
  return (
    <div class="narrow">
      <Heading title="Your password" about="Changing it signs you out everywhere else." />
      <div class="card">
        {isChanged ? (
          <p role="status">Your password is changed.</p>
        ) : (
          <Form
            submitLabel="Change password"
            action={async (field) => {
              await api.sessions.changeStaffPassword({
                oldPassword: field("old"),
                newPassword: field("new"),
              });
              setChanged(true);
            }}
          >
            <Field label="Current password">
              <input name="old" type="password" required autocomplete="current-password" />
            </Field>
            <NewPassword />
          </Form>
        )}
      </div>
    </div>
  );
}

function NewPassword() {
  return (
    <Field
      label="New password"
      hint="At least 12 characters, and hard to guess. A few unrelated words will do."
    >
      <input name="new" type="password" required minLength={12} maxLength={128} autocomplete="new-password" />
    </Field>
  );
}
