import { useEffect } from "preact/hooks";
import { MatchScreen } from "./match/MatchScreen.tsx";
import { Replay } from "./match/Replay.tsx";
import { notice } from "./state/notices.ts";
import { redirect, route } from "./route.ts";
import { Awards } from "./screens/Awards.tsx";
import { Frame, Plain, Refusal } from "./screens/layouts.tsx";
import { Friends } from "./screens/Friends.tsx";
import { History } from "./screens/History.tsx";
import { Home } from "./screens/Home.tsx";
import { Queue } from "./screens/Queue.tsx";
import { Ranks } from "./screens/Leaderboards.tsx";
import { Doorway, Room } from "./screens/Room.tsx";
import { Settings } from "./screens/Settings.tsx";
import { Shop } from "./screens/Shop.tsx";
import { ResetPassword, SignIn } from "./screens/SignIn.tsx";
import { Welcome } from "./screens/Welcome.tsx";
import { barred, offline, place, playerId, table } from "./state/session.ts";
import { Icon } from "./ui/Icon.tsx";
import { Waiting } from "./ui/loading.tsx";
import { t } from "./i18n/index.ts";

const PAGES = new Map(
  Object.entries({
    awards: Awards,
    friends: Friends,
    history: History,
    ranks: Ranks,
    settings: Settings,
    shop: Shop,
  }),
);

export function App() {
  const dueAt = table.value?.matchId;
  useEffect(() => void (dueAt && redirect(`match/${dueAt}`)), [dueAt, route.value.page, route.value.id]);
  return (
    <>
      <Screen key={playerId.value} />
      <div class="notices" role="status">
        {offline.value && (
          <p class="notice bad">
            <Icon name="offline" /> {t("offline")}
          </p>
        )}
        {notice.value && <p class={notice.value.isBad ? "notice bad" : "notice"}>{notice.value.text}</p>}
      </div>
    </>
  );
}

/** Where the server says that the player is comes before the address, so every tab shows the same moment. */
function Screen() {
  const { page, id } = route.value;
  const kind = place.value?.kind;
  if (page === "reset") return <ResetPassword code={id} />;
  if (page === "sign-in") return <SignIn />;
  if (!playerId.value) return <Welcome roomCode={page === "room" ? id : ""} />;
  if (barred.value) return <Refusal error={barred.value} way="sign-in" action={t("account.other")} />;
  if (kind?.case === "ticket") return <Queue mode={kind.value.mode} ticket={kind.value} />;
  if (kind?.case === "room") return <Room room={kind.value} />;
  if (table.value?.matchId === "") return <Queue mode={table.value.mode} />;
  const matchId = table.value?.matchId ?? (page === "match" && id);
  if (matchId) return <MatchScreen key={matchId} matchId={matchId} />;
  if (page === "replay") return <Replay key={id} matchId={id} />;
  if (!kind) {
    return (
      <Plain>
        <Waiting />
      </Plain>
    );
  }
  if (page === "room") return <Doorway key={id} code={id} />;
  const Page = PAGES.get(page) ?? Home;
  return (
    <Frame>
      <Page />
    </Frame>
  );
}
