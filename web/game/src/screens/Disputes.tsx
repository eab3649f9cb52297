import { type Dispute, DisputeStatus, Grievance } from "@quizkeep/client/api/match/v1/dispute";
import { usePagedQuery } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import { api, player } from "../api.ts";
import { formatDateTime, enumName, language, t } from "../i18n/index.ts";
import { repliesReadUntilMs } from "../state/marks.ts";
import { Button, Dialog } from "../ui/controls.tsx";
import { ShowMore } from "../ui/loading.tsx";

const REFRESH_MS = 60_000;
/** A new browser does not know what the player has read, so it announces no reply that is older than this. */
const NEWS_MS = 30 * 86_400_000;

const markRead = (disputes: Dispute[]) =>
  repliesReadUntilMs.raise(Math.max(...disputes.map(({ settledAtMs }) => Number(settledAtMs))));

/** Says that support has replied, until the player has read the reply here or in their history. */
export function UnreadReplies() {
  const [isReading, setReading] = useState(false);
  const { data } = useQuery({
    queryKey: ["disputes"],
    queryFn: () => api.disputes.listDisputes({}),
    refetchInterval: REFRESH_MS,
  });
  const sinceMs = Math.max(repliesReadUntilMs.value, player.serverTimeMs() - NEWS_MS);
  const unread = data?.disputes.filter(({ settledAtMs }) => settledAtMs > sinceMs);
  if (!unread?.length) return null;
  const close = () => {
    setReading(false);
    markRead(unread);
  };
  return (
    <>
      <div class="card offer" role="status">
        <p>{t("dispute.answered")}</p>
        <Button look="gold small" onClick={() => setReading(true)}>
          {t("dispute.read")}
        </Button>
      </div>
      {isReading && (
        <Dialog title={t("disputes")} onClose={close}>
          <DisputeList disputes={unread} />
        </Dialog>
      )}
    </>
  );
}

/** Lists the player's disputes and their outcomes, for one match or for all. Renders nothing if there are none. */
export function Disputes({ matchId = "" }: { matchId?: string }) {
  const query = usePagedQuery(["disputes", matchId], (pageToken) =>
    api.disputes.listDisputes({ matchId, pageSize: 5, pageToken }),
  );
  const disputes = query.data?.flatMap((page) => page.disputes);
  useEffect(() => void (disputes && !matchId && markRead(disputes)), [query.data]);
  if (!disputes?.length) return null;
  return (
    <section class="card stack">
      <h2>{t("disputes")}</h2>
      <DisputeList disputes={disputes} />
      <ShowMore query={query} />
    </section>
  );
}

function DisputeList({ disputes }: { disputes: Dispute[] }) {
  return (
    <ul class="disputes">
      {disputes.map((dispute) => (
        <DisputeRow key={dispute.disputeId} dispute={dispute} />
      ))}
    </ul>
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
          <p dir="auto">{dispute.translatedReplies[language.value] ?? reply}</p>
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
