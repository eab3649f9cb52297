import { useState } from "preact/hooks";
import { api, staff } from "./api.ts";
import { Field, Form } from "./ui/forms.tsx";
import { Heading } from "./ui/layout.tsx";

export function SignIn() {
  const [hasCode, setHasCode] = useState(false);
  return (
    <main class="gate">
      <p class="brand">Quizkeep</p>
      <div class="card">
        {hasCode ? (
          <Form
            key="code"
            submit="Set password and sign in"
            does={(values) =>
              api.sessions.setStaffPassword({ code: values("code"), newPassword: values("new") })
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
            submit="Sign in"
            does={(values) => staff.signIn(values("email"), values("password"))}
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
            submit="Change password"
            does={async (values) => {
              await api.sessions.changeStaffPassword({
                oldPassword: values("old"),
                newPassword: values("new"),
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
    <Field label="New password" hint="At least 12 characters.">
      <input name="new" type="password" required minLength={12} maxLength={128} autocomplete="new-password" />
    </Field>
  );
}
