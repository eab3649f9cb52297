import { Refused } from "@quizkeep/client";
import { MatchOutcome, type WatchEarningsResponse } from "@quizkeep/client/api/progression/v1/history";
import { Asset, Cause, type LedgerEntry } from "@quizkeep/client/api/progression/v1/ledger";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import { localText, enumName, formatSigned, t } from "../i18n/index.ts";
import { outcomeNote } from "../screens/History.tsx";
import { progress } from "../state/session.ts";
import { Coins } from "../ui/brand.tsx";
import { Meter } from "../ui/controls.tsx";

const RETRY_MS = 2000;

/** Lists what the match earned, as soon as it has been paid. */
export function Earnings({ matchId }: { matchId: string }) {
  const { match, entries = [], progress } = useEarnings(matchId) ?? {};
  const shown = entries.filter(
    ({ asset, amount }) => amount && (asset === Asset.XP || asset === Asset.COINS),
  );
  const causes = [...new Set(shown.map(causeOf))];
  const note = outcomeNote(match?.outcome ?? MatchOutcome.PENDING) ?? (!shown.length && t("result.nothing"));
  const xp = progress && {
    n: progress.xp - progress.levelXp,
    total: progress.nextLevelXp - progress.levelXp,
  };
  return (
    <section class="card stack earnings" aria-live="polite">
      <header>
        <h2>{t("result.rewards")}</h2>
        {Boolean(match?.ratingChange) && (
          <span class="tag">{t("rating", { n: formatSigned(match!.ratingChange) })}</span>
        )}
      </header>
      {note ? (
        <p>{note}</p>
      ) : (
        <ul>
          {causes.map((cause) => (
            <li>
              <span>{cause}</span>
              {shown
                .filter((line) => causeOf(line) === cause)
                .map(({ asset, amount }) =>
                  asset === Asset.COINS ? (
                    <Coins amount={amount} text={formatSigned(amount)} />
                  ) : (
                    <b>{t("xp", { n: formatSigned(amount) })}</b>
                  ),
                )}
            </li>
          ))}
        </ul>
      )}
      {!note && xp && (
        <div class="level">
          <b>{t("level", { n: progress.level })}</b>
          <Meter value={xp.n} total={xp.total} label={t("level", { n: progress.level })} />
          <small>{t("level.progress", xp)}</small>
        </div>
      )}
    </section>
  );
}

function causeOf({ cause, detail, names }: LedgerEntry): string {
  return t(`cause.${enumName(Cause, cause)}`, { n: Number(detail), name: localText(names) });
}

function useEarnings(matchId: string): WatchEarningsResponse | undefined {
  const [earnings, setEarnings] = useState<WatchEarningsResponse>();
  useEffect(() => {
    const closing = new AbortController();
    const watch = async () => {
      try {
        for await (const response of api.history.watchEarnings({ matchId }, { signal: closing.signal })) {
          if (!response.progress) continue;
          progress.value = response.progress;
          return setEarnings(response);
        }
      } catch (error) {
        // Keep retrying after a refusal: the server pays even if this stream fails.
        if (!(error instanceof Refused) && !closing.signal.aborted) throw error;
      }
      if (!closing.signal.aborted) setTimeout(watch, RETRY_MS);
    };
    void watch();
    return () => closing.abort();
  }, [matchId]);
  return earnings;
}
