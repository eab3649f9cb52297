import type { Progress } from "@quizkeep/client/api/progression/v1/progress";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { api } from "../api.ts";
import { GuideLink } from "../guide/Guide.tsx";
import { formatDuration, formatDateTime, formatNumber, errorText, t } from "../i18n/index.ts";
import { playerName } from "../state/player_names.ts";
import { account, friendRequests, maintenance, place, progress, refreshProgress } from "../state/session.ts";
import { Coin, Wordmark } from "../ui/brand.tsx";
import { Button, Meter, Title } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loading } from "../ui/loading.tsx";
import { CastlePicture } from "../ui/pictures.tsx";
import { useServerTime } from "../ui/use_server_time.ts";

const TABS = ["home", "friends", "shop", "ranks", "history"] as const;

/** The layout of an idle player's pages: their level, lives and coins, an offer of a rematch, and the menu. */
export function MenuLayout({ children }: { children: ComponentChildren }) {
  const page = useLocation()[0].split("/")[1] || "home";
  // Support, another tab or a new day may have changed the progress. If this fails, it is retried within a minute.
  useEffect(() => void refreshProgress().catch(() => {}), [page]);
  return (
    <div class="menu-layout">
      <header>
        {progress.value && <PlayerSummary progress={progress.value} />}
        <a class="button bare" href="#/settings" aria-label={t("nav.settings")} title={t("nav.settings")}>
          <Icon name="settings" />
        </a>
      </header>
      <nav aria-label={t("nav")}>
        <Wordmark />
        {TABS.map((tab) => (
          <a href={`#/${tab === "home" ? "" : tab}`} aria-current={tab === page ? "page" : undefined}>
            <Icon name={tab} />
            {t(`nav.${tab}`)}
            {tab === "friends" && friendRequests.value > 0 && (
              <b class="count" role="img" aria-label={t("friends.waiting", { n: friendRequests.value })}>
                {friendRequests.value}
              </b>
            )}
          </a>
        ))}
      </nav>
      <main class="stack">
        <Offers />
        {children}
        {page !== "home" && <GuideLink />}
      </main>
    </div>
  );
}

function PlayerSummary({ progress }: { progress: Progress }) {
  const { lives, level, xp, levelXp, nextLevelXp, coins, castleId, dayEndsAtMs } = progress;
  const now = useServerTime();
  const fullInMs = Number(lives?.fullAtMs) - now;
  const isStale = now > dayEndsAtMs || (Boolean(lives?.fullAtMs) && fullInMs < 0);
  useEffect(() => void (isStale && refreshProgress().catch(() => {})), [isStale]);
  const inLevel = { n: xp - levelXp, total: nextLevelXp - levelXp };
  return (
    <>
      <a class="profile" href="#/awards" title={t("nav.awards")}>
        <CastlePicture look={castleId} />
        <span>
          <bdi>{account.value?.name}</bdi>
          <small>{t("level", { n: level })}</small>
          <Meter value={inLevel.n} total={inLevel.total} label={t("level.progress", inLevel)} />
        </span>
      </a>
      {lives && !lives.unlimited && (
        <a class="balance" href="#/shop">
          <Icon name="heart" />
          <span aria-hidden="true">
            {lives.count}
            {fullInMs > 0 && <small>{formatDuration(fullInMs)}</small>}
          </span>
          <span class="visually-hidden">
            {t("lives", { n: lives.count })}.{" "}
            {fullInMs > 0 && t("lives.fullIn", { time: formatDuration(fullInMs) })}
          </span>
        </a>
      )}
      <a class="balance" href="#/shop" aria-label={t("coins", { n: coins })}>
        <Coin />
        {formatNumber(coins)}
      </a>
    </>
  );
}

function Offers() {
  const rematch = place.value?.rematch;
  const planned = maintenance.value;
  return (
    <div class="stack offers" aria-live="polite">
      {planned && (
        <p class="card offer">
          {t("maintenance", { time: formatDateTime(planned.startsAtMs), message: planned.message })}
        </p>
      )}
      {rematch && rematch.acceptedIds.length > 0 && (
        <Offer
          text={t("home.rematch", { names: rematch.acceptedIds.map(playerName).join(", ") })}
          accept={() => api.rooms.acceptRematch({ matchId: rematch.matchId })}
          decline={() => api.rooms.declineRematch({ matchId: rematch.matchId })}
        />
      )}
    </div>
  );
}

export function Offer({ text, accept, decline }: { text: string; accept(): unknown; decline(): unknown }) {
  return (
    <div class="card offer">
      <p>{text}</p>
      <div class="answers">
        <Button look="gold small" onClick={accept}>
          {t("accept")}
        </Button>
        <Button look="small" onClick={decline}>
          {t("decline")}
        </Button>
      </div>
    </div>
  );
}

/** A narrow page with no menu. */
export function NarrowLayout({ children }: { children: ComponentChildren }) {
  return (
    <main class="plain stack">
      {children}
      <GuideLink />
    </main>
  );
}

export function LoadingScreen() {
  return (
    <NarrowLayout>
      <Loading />
    </NarrowLayout>
  );
}

/** Says why a page cannot be shown, with a link to another page. */
export function ErrorScreen({
  error,
  path = "",
  action = t("nav.home"),
}: {
  error: unknown;
  path?: string;
  action?: string;
}) {
  return (
    <NarrowLayout>
      <CastlePicture towers={1} />
      <Title look="sentence">{errorText(error)}</Title>
      <a class="button gold" href={`#/${path}`}>
        {action}
      </a>
    </NarrowLayout>
  );
}
