import { useState } from "preact/hooks";

/** Returns the text of a form's field by the field's name. */
export type Fields = (name: string) => string;

export type SubmitHandler = (field: Fields, form: HTMLFormElement) => Promise<unknown>;

/** Runs one action at a time, and keeps the error of the last one. */
export function useAction() {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const run = (action: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    Promise.resolve()
      .then(action)
      .then(
        () => setState({}),
        (error: unknown) => setState({ error }),
      );
  };
  return { ...state, run };
}

/** Like `useAction`, but returns a listener for a form's `submit` event. */
export function useSubmit(onSubmit: SubmitHandler) {
  const { run, ...state } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    run(() => onSubmit((name) => String(data.get(name) ?? ""), form));
  };
  return { ...state, submit };
}
