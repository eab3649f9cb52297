/** Controls that call a service: each waits for its answer, and shows a refusal where it happened. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { trouble } from "../format.ts";

export type Values = (name: string) => string;

function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const attempt = async (work: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ error });
    }
  };
  const failure = !!state.error && (
    <p class="notice bad" role="alert">
      {trouble(state.error)}
    </p>
  );
  return { attempt, failure, busy: state.busy };
}

export function Button({ does, children }: { does: () => Promise<unknown>; children: ComponentChildren }) {
  const { attempt, failure, busy } = useAttempt();
  return (
    <>
      <button type="button" aria-disabled={busy} onClick={() => attempt(does)}>
        {children}
      </button>
      {failure}
    </>
  );
}

interface FormProps {
  submit: string;
  does(values: Values, form: HTMLFormElement): Promise<unknown>;
  cancel?: { label: string; does(): void };
  hidden?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, does, cancel, hidden, children }: FormProps) {
  const { attempt, failure, busy } = useAttempt();
  return (
    <form
      hidden={hidden}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const data = new FormData(form);
        void attempt(() => does((name) => String(data.get(name) ?? ""), form));
      }}
    >
      {children}
      {failure}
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
  does(why: string, values: Values): Promise<unknown>;
  then(): void;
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
            does={(values) => does(values("why"), values).then(close).then(then)}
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
