import { Origin } from "@quizkeep/client/api/game/v1/setup";
import { MatchOutcome, type PlayedMatch } from "@quizkeep/client/api/progression/v1/history";
import { usePagedQuery } from "@quizkeep/shared/queries";
import { api } from "../api.ts";
import { modeName, formatDateTime, enumName, formatSigned, t } from "../i18n/index.ts";
import { Title } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loaded, ShowMore } from "../ui/loading.tsx";
import { Disputes } from "./Disputes.tsx";
import { Medal } from "./Leaderboards.tsx";

export function History() {
  const history = usePagedQuery(["history"], (pageToken) =>
    api.history.listMatches({ pageSize: 20, pageToken }),
  );
  return (
    <>
      <Title>{t("nav.history")}</Title>
      <Disputes />
      <Loaded query={history}>
        {(pages) => {
          const matches = pages.flatMap((page) => page.matches);
          if (!matches.length) return <p class="empty">{t("history.none")}</p>;
          return (
            <ul class="card list">
              {matches.map((match) => (
                <MatchRow key={match.matchId} match={match} />
              ))}
            </ul>
          );
        }}
      </Loaded>
      <ShowMore query={history} />
    </>
  );
}

function MatchRow({ match }: { match: PlayedMatch }) {
  const { matchId, mode, origin, outcome, endedAtMs, place, score, xp, ratingChange } = match;
  const earned = [
    t("points", { n: score }),
    xp > 0 && t("xp", { n: formatSigned(xp) }),
    ratingChange !== 0 && t("rating", { n: formatSigned(ratingChange) }),
  ];
  return (
    <li>
      <a href={`#/match/${matchId}`}>
        <Medal place={place} />
        <span class="who">
          <b>{modeName(mode)}</b>
          <small>
            {t(`origin.${enumName(Origin, origin)}`)} · {formatDateTime(endedAtMs)}
          </small>
          <small>{outcomeNote(outcome) ?? earned.filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

/** Returns a note for a match that is pending, aborted or voided, and undefined for one that finished. */
export function outcomeNote(outcome: MatchOutcome): string | undefined {
  const name = enumName(MatchOutcome, outcome);
  return name === "FINISHED" ? undefined : t(`outcome.${name}`);
}
