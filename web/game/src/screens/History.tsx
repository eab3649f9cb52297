import { Origin } from "@quizkeep/client/api/game/v1/setup";
import { MatchOutcome, type PlayedMatch } from "@quizkeep/client/api/progression/v1/history";
import { usePagedQuery } from "@quizkeep/shared/queries";
import { api } from "../api.ts";
import { modeName, moment, nameOf, signed, t } from "../i18n/index.ts";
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
                <Line key={match.matchId} match={match} />
              ))}
            </ul>
          );
        }}
      </Loaded>
      <ShowMore query={history} />
    </>
  );
}

function Line({ match }: { match: PlayedMatch }) {
  const { matchId, mode, origin, outcome, endedAtMs, place, score, xp, ratingChange } = match;
  const earned = [
    t("points", { n: score }),
    xp > 0 && t("xp", { n: signed(xp) }),
    ratingChange !== 0 && t("rating", { n: signed(ratingChange) }),
  ];
  return (
    <li>
      <a href={`#/match/${matchId}`}>
        <Medal place={place} />
        <span class="who">
          <b>{modeName(mode)}</b>
          <small>
            {t(`origin.${nameOf(Origin, origin)}`)} · {moment(endedAtMs)}
          </small>
          <small>{outcomeNote(outcome) ?? earned.filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

/** What there is to say of a match that did not simply finish. */
export function outcomeNote(outcome: MatchOutcome): string | undefined {
  const name = nameOf(MatchOutcome, outcome);
  return name === "FINISHED" ? undefined : t(`outcome.${name}`);
}
