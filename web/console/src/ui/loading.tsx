import { type Page, type Query, usePagedQuery } from "@quizkeep/shared/queries";
import type { QueryKey } from "@tanstack/preact-query";
import type { ComponentChildren } from "preact";
import { errorText } from "../format.ts";
import { Button } from "./forms.tsx";

/** Shows a query's data, or else that it is loading or why it failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children(data: Data): ComponentChildren;
}) {
  if (query.isLoadingError || query.isRefetchError) {
    return (
      <p class="notice bad" role="alert">
        {errorText(query.error)} <button onClick={() => query.refetch()}>Try again</button>
      </p>
    );
  }
  return query.data === undefined ? <p class="quiet loading">Loading…</p> : <>{children(query.data)}</>;
}

interface PagedTableProps<Response, Row> {
  label: string;
  /** A title that starts with `#` heads a column of numbers. */
  columns: string[];
  queryKey: QueryKey;
  fetchPage(pageToken: string): Promise<Response>;
  rowsOf(page: Response): Row[];
  empty: string;
  children(row: Row): ComponentChildren[];
}

/** A table that loads its rows page by page. */
export function PagedTable<Response extends Page, Row>(props: PagedTableProps<Response, Row>) {
  const { label, columns, queryKey, fetchPage, rowsOf, empty, children } = props;
  const query = usePagedQuery(queryKey, fetchPage);
  const kind = (column: number) => (columns[column]?.startsWith("#") ? "number" : undefined);
  return (
    <Loaded query={query}>
      {(pages) => {
        const rows = pages.flatMap(rowsOf);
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
            {query.hasNextPage && (
              <Button action={() => query.fetchNextPage({ throwOnError: true })}>Show more</Button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
