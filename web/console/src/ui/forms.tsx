/** Controls that call a service: each waits for its answer, and shows a refusal where it happened. */

import { type Fields, type SubmitHandler, useAction, useSubmit } from "@quizkeep/shared/forms";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { trouble } from "../format.ts";

function ErrorNotice({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="notice bad" role="alert">
      {trouble(error)}
    </p>
  );
}

export function Button({ does, children }: { does: () => Promise<unknown>; children: ComponentChildren }) {
  const { run, error, busy } = useAction();
  return (
    <>
      <button type="button" aria-disabled={busy} onClick={() => run(does)}>
        {children}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

interface FormProps {
  submit: string;
  does: SubmitHandler;
  cancel?: { label: string; does(): void };
  hidden?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, does, cancel, hidden, children }: FormProps) {
  const { submit: handleSubmit, error, busy } = useSubmit(does);
  return (
    <form hidden={hidden} onSubmit={handleSubmit}>
      {children}
      <ErrorNotice error={error} />
      <div class="buttons">
        <button class="primary" aria-disabled={busy}>
          {submit}
        </button>
        {cancel && (
          <button type="button" onClick={cancel.does}>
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

export function Why() {
  return (
    <Field label="Reason" hint="For the audit trail. Players never see it.">
      <input name="why" required maxLength={500} autocomplete="off" />
    </Field>
  );
}

interface ActionProps {
  label: string;
  /** What will happen, as a sentence or two. */
  explains: string;
  does(why: string, values: Fields): Promise<unknown>;
  then?(): unknown;
  children?: ComponentChildren;
}

/** A button for something that goes into the audit trail: it first says what it does, and asks why. */
export function Action({ label, explains, does, then, children }: ActionProps) {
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
          <p>{explains}</p>
          <Form
            submit={label}
            does={(values) =>
              does(values("why"), values)
                .then(close)
                .then(() => void then?.())
            }
            cancel={{ label: "Cancel", does: close }}
          >
            {children}
            <Why />
          </Form>
        </dialog>
      )}
    </>
  );
}
