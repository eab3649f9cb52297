import type { Query } from "@quizkeep/shared/queries";
import type { UseInfiniteQueryResult } from "@tanstack/preact-query";
import type { ComponentChildren } from "preact";
import { errorText, t } from "../i18n/index.ts";
import { Button } from "./controls.tsx";

/** Shows a query's data, or else that it is loading or why it failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children(data: Data): ComponentChildren;
}) {
  if (!query.isLoadingError && !query.isRefetchError)
    return query.data ? <>{children(query.data)}</> : <Loading />;
  return (
    <div class="empty" role="alert">
      <p>{errorText(query.error)}</p>
      <Button onClick={query.refetch}>{t("retry")}</Button>
    </div>
  );
}

/** The button that loads the next page of a list, if there is one. */
export function ShowMore({ query }: { query: UseInfiniteQueryResult }) {
  if (!query.hasNextPage) return null;
  return <Button onClick={() => query.fetchNextPage({ throwOnError: true })}>{t("more")}</Button>;
}

export function Loading() {
  return (
    <p class="empty waiting" role="status">
      {t("loading")}
    </p>
  );
}
