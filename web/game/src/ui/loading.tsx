import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusal, t } from "../i18n/index.ts";
import { Button } from "./controls.tsx";

export interface Load<Data> {
  data?: Data;
  error?: unknown;
  reload(): void;
}

/** Fetches now, and again whenever one of `causes` changes. What is shown stays until the newer answer comes. */
export function useLoad<Data>(fetch: () => Promise<Data>, causes: unknown[] = []): Load<Data> {
  const [state, setState] = useState<{ data?: Data; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    fetch().then(
      (data) => isWanted && setState({ data }),
      (error: unknown) => isWanted && setState({ error }),
    );
    return () => void (isWanted = false);
  }, [attempt, ...causes]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}

/** The first pages of a list, and the button that adds one. */
export function usePages<Page extends { nextPageToken: string }>(
  fetchPage: (pageToken: string) => Promise<Page>,
  causes: unknown[] = [],
): Load<Page[]> & { more: ComponentChildren } {
  const first = useLoad(() => fetchPage(""), causes);
  const [later, setLater] = useState<{ after?: Page; pages: Page[] }>({ pages: [] });
  const rest = later.after === first.data ? later.pages : [];
  const data = first.data && [first.data, ...rest];
  const token = data?.at(-1)?.nextPageToken;
  const add = async (token: string) =>
    setLater({ after: first.data, pages: [...rest, await fetchPage(token)] });
  return { ...first, data, more: token && <Button onClick={() => add(token)}>{t("more")}</Button> };
}

export function Loaded<Data>({
  load,
  children,
}: {
  load: Load<Data>;
  children: (data: Data) => ComponentChildren;
}) {
  if (load.data !== undefined) return <>{children(load.data)}</>;
  if (load.error === undefined) return <Waiting />;
  return (
    <div class="empty" role="alert">
      <p>{refusal(load.error)}</p>
      <Button onClick={load.reload}>{t("retry")}</Button>
    </div>
  );
}

export function Waiting() {
  return (
    <p class="empty waiting" role="status">
      {t("loading")}
    </p>
  );
}
