/** Fetching what a page shows, and saying so while it is missing. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { trouble } from "../format.ts";
import { Button } from "./forms.tsx";

export interface Load<Data> {
  data?: Data;
  error?: unknown;
  reload(): void;
}

/** What was loaded last stays until the next has come, and an answer that is overtaken is dropped. */
export function useLoad<Data>(fetch: () => Promise<Data>, inputs: unknown[] = []): Load<Data> {
  const [state, setState] = useState<{ data?: Data; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    fetch().then(
      (data) => isCurrent && setState({ data }),
      (error) => isCurrent && setState({ error }),
    );
    return () => void (isCurrent = false);
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt((last) => last + 1) };
}

export function Loaded<Data>({
  from,
  children,
}: {
  from: Load<Data>;
  children: (data: Data) => ComponentChildren;
}) {
  if (from.error) {
    return (
      <p class="notice bad" role="alert">
        {trouble(from.error)} <button onClick={from.reload}>Try again</button>
      </p>
    );
  }
  return from.data === undefined ? <p class="quiet loading">Loading…</p> : <>{children(from.data)}</>;
}

type Page<Row> = [rows: Row[], nextPageToken?: string];

interface TableProps<Row> {
  label: string;
  /** A title that starts with `#` heads a column of numbers. */
  columns: string[];
  fetch(pageToken: string): Promise<Page<Row>>;
  /** The list is fetched afresh when one of these changes. */
  inputs?: unknown[];
  empty: string;
  children(row: Row): ComponentChildren[];
}

/** A list that comes a page at a time. */
export function Table<Row>({ label, columns, fetch, inputs, empty, children }: TableProps<Row>) {
  const first = useLoad(() => fetch(""), inputs);
  const [longer, setLonger] = useState<{ of: Page<Row>; all: Page<Row> }>();
  const kind = (column: number) => (columns[column]?.startsWith("#") ? "number" : undefined);
  return (
    <Loaded from={first}>
      {(page) => {
        const [rows, token] = longer?.of === page ? longer.all : page;
        const showMore = async () => {
          const [more, next] = await fetch(token!);
          setLonger({ of: page, all: [[...rows, ...more], next] });
        };
        if (!rows.length) return <p class="empty">{empty}</p>;
        return (
          <div class="table" role="region" aria-label={`List: ${label}`} tabIndex={0}>
            <table aria-label={label}>
              <thead>
                <tr>
                  {columns.map((title, column) => (
                    <th class={kind(column)}>{title.replace(/^#/, "")}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr>
                    {children(row).map((cell, column) => (
                      <td class={kind(column)}>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            {token && <Button does={showMore}>Show more</Button>}
          </div>
        );
      }}
    </Loaded>
  );
}
