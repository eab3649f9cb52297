/** Controls that call a service. Each is busy until the call ends, and shows its own error. */

import { type Fields, type SubmitHandler, useAction, useSubmit } from "@quizkeep/shared/forms";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../format.ts";

function ErrorNotice({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="notice bad" role="alert">
      {errorText(error)}
    </p>
  );
}

export function Button({
  action,
  children,
}: {
  action: () => Promise<unknown>;
  children: ComponentChildren;
}) {
  const { run, error, busy } = useAction();
  return (
    <>
      <button type="button" aria-disabled={busy} onClick={() => run(action)}>
        {children}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

interface FormProps {
  submitLabel: string;
  action: SubmitHandler;
  cancel?: { label: string; action(): void };
  hidden?: boolean;
  children?: ComponentChildren;
}

export function Form({ submitLabel, action, cancel, hidden, children }: FormProps) {
  const { submit, error, busy } = useSubmit(action);
  return (
    <form hidden={hidden} onSubmit={submit}>
      {children}
      <ErrorNotice error={error} />
      <div class="buttons">
        <button class="primary" aria-disabled={busy}>
          {submitLabel}
        </button>
        {cancel && (
          <button type="button" onClick={cancel.action}>
            {cancel.label}
          </button>
        )}
      </div>
    </form>
  );
}

export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ComponentChildren;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      {hint && <small>{hint}</small>}
      {children}
    </label>
  );
}

export function ReasonField() {
  return (
    <Field label="Reason" hint="For the audit trail. Players never see it.">
      <input name="why" required maxLength={500} autocomplete="off" />
    </Field>
  );
}

interface AuditedActionProps {
  label: string;
  /** What will happen, as a sentence or two. */
  explanation: string;
  action(why: string, field: Fields): Promise<unknown>;
  onDone?(): unknown;
  children?: ComponentChildren;
}

/** A button for an audited action. Its dialog explains the action and asks for a reason. */
export function AuditedAction({ label, explanation, action, onDone, children }: AuditedActionProps) {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);
  const close = () => dialog.current?.close();
  return (
    <>
      <button onClick={() => setOpen(true)}>{label}…</button>
      {isOpen && (
        <dialog ref={dialog} aria-labelledby={titleId} onClose={() => setOpen(false)}>
          <h2 id={titleId}>{label}</h2>
          <p>{explanation}</p>
          <Form
            submitLabel={label}
            action={(field) =>
              action(field("why"), field)
                .then(close)
                .then(() => void onDone?.())
            }
            cancel={{ label: "Cancel", action: close }}
          >
            {children}
            <ReasonField />
          </Form>
        </dialog>
      )}
    </>
  );
}
