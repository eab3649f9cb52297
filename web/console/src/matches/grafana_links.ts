/** Builds links to Grafana. The uids of the dashboard and the data source must match those in deploy/. */

import type { ReviewMatchResponse } from "@quizkeep/client/api/match/v1/archive";

const MARGIN_MS = 60_000n;

function span({ match }: ReviewMatchResponse) {
  return { from: String(match!.createdAtMs - MARGIN_MS), to: String(match!.endedAtMs + MARGIN_MS) };
}

export function dashboardLink(review: ReviewMatchResponse): string {
  const query = new URLSearchParams({ "var-match_id": review.match!.matchId, ...span(review) });
  return `${review.grafanaUrl}/d/quizkeep-match?${query}`;
}

export function traceLink(review: ReviewMatchResponse, traceId: string): string {
  const queries = [
    { refId: "A", datasource: { type: "tempo", uid: "tempo" }, queryType: "traceql", query: traceId },
  ];
  const panes = JSON.stringify({ trace: { datasource: "tempo", queries, range: span(review) } });
  return `${review.grafanaUrl}/explore?${new URLSearchParams({ schemaVersion: "1", panes })}`;
}
