import { type Dispute, DisputeStatus, Grievance } from "@quizkeep/client/api/match/v1/dispute";
import { usePagedQuery } from "@quizkeep/shared/queries";
import { api } from "../api.ts";
import { formatDateTime, enumName, t } from "../i18n/index.ts";
import { ShowMore } from "../ui/loading.tsx";

/** Lists the player's disputes and their outcomes, for one match or for all. Renders nothing if there are none. */
export function Disputes({ matchId = "" }: { matchId?: string }) {
  const query = usePagedQuery(["disputes", matchId], (pageToken) =>
    api.disputes.listDisputes({ matchId, pageSize: 5, pageToken }),
  );
  const disputes = query.data?.flatMap((page) => page.disputes);
  if (!disputes?.length) return null;
  return (
    <section class="card stack">
      <h2>{t("disputes")}</h2>
      <ul class="disputes">
        {disputes.map((dispute) => (
          <DisputeRow key={dispute.disputeId} dispute={dispute} />
        ))}
      </ul>
      <ShowMore query={query} />
    </section>
  );
}

function DisputeRow({ dispute }: { dispute: Dispute }) {
  const { matchId, grievance, status, questionText, comment, reply, redress, openedAtMs } = dispute;
  const remedies = [
    redress?.matchVoided && t("redress.voided"),
    redress?.lifeRefunded && t("redress.life"),
    redress?.coins && `+${t("coins", { n: redress.coins })}`,
    redress?.questionMended && t("redress.mended"),
  ].filter(Boolean);
  return (
    <li class="stack">
      <header>
        <b>{t(`grievance.${enumName(Grievance, grievance)}`)}</b>
        <span class={status === DisputeStatus.UPHELD ? "tag good" : "tag"}>
          {t(`disputeStatus.${enumName(DisputeStatus, status)}`)}
        </span>
      </header>
      <small>
        <a href={`#/match/${matchId}`}>{formatDateTime(openedAtMs)}</a> · {questionText || t("dispute.whole")}
      </small>
      {comment && <p dir="auto">{comment}</p>}
      {reply && (
        <blockquote>
          <small>{t("dispute.reply")}</small>
          <p dir="auto">{reply}</p>
        </blockquote>
      )}
      {remedies.length > 0 && (
        <p class="tags">
          {remedies.map((remedy) => (
            <span class="tag good">{remedy}</span>
          ))}
        </p>
      )}
    </li>
  );
}
