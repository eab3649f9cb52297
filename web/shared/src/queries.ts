/** Loads the data that pages show. */

import {
  keepPreviousData,
  QueryClient,
  type QueryKey,
  useInfiniteQuery,
  type UseQueryResult,
} from "@tanstack/preact-query";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The SDK already retries, and knows which errors are temporary.
      retry: false,
      networkMode: "always",
      // Data is loaded when a page opens and dropped when it closes, since a name may be reset or erased.
      gcTime: 0,
      refetchOnWindowFocus: false,
      placeholderData: keepPreviousData,
    },
  },
});

/** Loads again every query whose key starts with one of these names. */
export function invalidate(...names: string[]): void {
  for (const name of names) void queryClient.invalidateQueries({ queryKey: [name] });
}

/** The part of a plain or a paged query that is needed to show its data or its error. */
export type Query<Data> = Pick<UseQueryResult<Data>, "data" | "error"> & {
  isLoadingError: boolean;
  isRefetchError: boolean;
  refetch(): unknown;
};

export interface Page {
  nextPageToken: string;
}

/** Loads a list page by page. Its `data` is the pages that have been loaded so far. */
export function usePagedQuery<Response extends Page>(
  queryKey: QueryKey,
  fetchPage: (pageToken: string) => Promise<Response>,
  refetchInterval?: number,
) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextPageToken || undefined,
    select: ({ pages }) => pages,
    refetchInterval,
  });
}
