import { BotLevel } from "@quizkeep/client";
import { FriendStatus } from "@quizkeep/client/api/accounts/v1/friends";
import type { Room as RoomMessage, RoomSeat } from "@quizkeep/client/api/matchmaker/v1/lobby";
import { useQuery } from "@tanstack/preact-query";
import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { api } from "../api.ts";
import { language, modeName, enumName, t, enumValues } from "../i18n/index.ts";
import { redirect } from "../route.ts";
import { showError } from "../state/notices.ts";
import { playerName, occupantName } from "../state/player_names.ts";
import { playerId } from "../state/session.ts";
import { Button, Choices, Copyable, Title } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loaded } from "../ui/loading.tsx";
import { CastlePicture, ModePicture } from "../ui/pictures.tsx";
import { NarrowLayout, ErrorScreen } from "./layouts.tsx";

export const spacedCode = (code: string) => `${code.slice(0, 3)}\u00a0${code.slice(3, 7)}`;
export const joinRoom = (code: string) => api.rooms.joinRoom({ code, language: language.value });
const isFree = (seat: RoomSeat) => !seat.playerId && !seat.botLevel;

/** The screen that a room's link opens for a player who is not in that room. */
export function JoinRoom({ code }: { code: string }) {
  const query = useQuery({ queryKey: ["room", code], queryFn: () => api.rooms.getRoom({ code }) });
  if (query.error) return <ErrorScreen error={query.error} />;
  return (
    <NarrowLayout>
      <Loaded query={query}>
        {({ room }) =>
          room && (
            <>
              <ModePicture mode={room.mode} />
              <Title look="sentence">
                {t("home.invitation", { name: playerName(room.hostId), mode: modeName(room.mode) })}
              </Title>
              <Button look="gold large" onClick={() => joinRoom(code)}>
                {t("room.join")}
              </Button>
              <a class="button link" href="#/">
                {t("nav.home")}
              </a>
            </>
          )
        }
      </Loaded>
    </NarrowLayout>
  );
}

export function Room({ room }: { room: RoomMessage }) {
  const { code, link, seats, seating } = room;
  const free = seats.filter(isFree).length;
  const isReady = seats.some((seat) => seat.playerId === playerId.value && seat.confirmed);
  // Clear the address, so that a player who leaves goes home and not back to the link or the last result.
  const [path] = useLocation();
  useEffect(
    () => void ((!path.startsWith("/room/") || path === `/room/${code}`) && redirect("")),
    [path, code],
  );
  // The promise rejects if the player closes the share sheet, which is not an error.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return (
    <NarrowLayout>
      <Title>{modeName(room.mode)}</Title>
      <section class="card stack">
        <p class="room-code">
          <small>{t("home.code")}</small> <bdi>{spacedCode(code)}</bdi>
        </p>
        <Copyable label={t("room.link")} text={link} />
        {"share" in navigator && <Button onClick={share}>{t("share")}</Button>}
      </section>
      <ul class="card list" aria-label={t("match.players")}>
        {seats.map((seat, index) => (
          <SeatRow room={room} seat={seat} index={index} />
        ))}
      </ul>
      <div class="stack" aria-live="polite">
        {free || isReady ? (
          <p class="waiting-for">{free ? t("room.waitSeats", { n: free }) : t("room.waitOthers")}</p>
        ) : (
          <Button look="gold large" icon="swords" onClick={() => api.rooms.confirm({ code, seating })}>
            {t("room.confirm")}
          </Button>
        )}
      </div>
      {free > 0 && <Invitations room={room} />}
      <Button look="link" onClick={() => api.rooms.leaveRoom({ code })}>
        {t("room.leave")}
      </Button>
    </NarrowLayout>
  );
}

function SeatRow({
  room: { code, hostId },
  seat,
  index,
}: {
  room: RoomMessage;
  seat: RoomSeat;
  index: number;
}) {
  const isHost = hostId === playerId.value;
  const setBot = (botLevel: BotLevel) => api.rooms.setBot({ code, seat: index, botLevel });
  const remove = () =>
    seat.botLevel ? setBot(BotLevel.UNSPECIFIED) : api.rooms.removePlayer({ code, playerId: seat.playerId });
  const levelName = (level: BotLevel) => t(`botLevel.${enumName(BotLevel, level)}`);
  if (isFree(seat)) {
    return (
      <li class="vacant">
        <CastlePicture />
        <span class="who">{t("room.free")}</span>
        {isHost && (
          <Button look="small" onClick={() => setBot(BotLevel.MEDIUM)}>
            {t("room.addBot")}
          </Button>
        )}
      </li>
    );
  }
  const notes = seat.botLevel
    ? [levelName(seat.botLevel)]
    : [
        seat.playerId === hostId && t("room.host"),
        seat.playerId === playerId.value && t("you"),
        !seat.connected && t("room.away"),
      ];
  const name = seat.botLevel ? t("bot") : occupantName(seat, index);
  return (
    <li>
      <CastlePicture />
      <span class="who">
        <bdi>{name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {seat.confirmed && (
        <span class="tag good">
          <Icon name="check" /> {t("room.confirmed")}
        </span>
      )}
      {isHost && seat.playerId !== hostId && (
        <Button look="bare" icon="close" label={`${t("remove")}: ${name}`} onClick={remove} />
      )}
      {isHost && seat.botLevel > 0 && (
        <Choices
          label={t("room.botLevel")}
          values={enumValues(BotLevel)}
          chosen={seat.botLevel}
          onChoose={(level) => setBot(level).catch(showError)}
        >
          {levelName}
        </Choices>
      )}
    </li>
  );
}

function Invitations({ room: { code, seats, invitedIds } }: { room: RoomMessage }) {
  const { data } = useQuery({
    queryKey: ["friendsToInvite"],
    queryFn: () => api.friends.listFriends({ status: FriendStatus.FRIENDS, pageSize: 200 }),
  });
  const friends = data?.friends
    .filter((friend) => !seats.some((seat) => seat.playerId === friend.playerId))
    .sort((one, other) => Number(other.online) - Number(one.online));
  if (!friends?.length) return null;
  return (
    <ul class="card list" aria-label={t("nav.friends")}>
      {friends.map(({ playerId, name, online }) => (
        <li key={playerId}>
          <span class="who">
            <bdi>{name}</bdi>
            <small class={online ? "online" : undefined}>
              {t(online ? "friends.online" : "friendState.FRIENDS")}
            </small>
          </span>
          <Button
            look="small"
            disabled={invitedIds.includes(playerId)}
            onClick={() => api.rooms.invite({ code, playerId })}
          >
            {t(invitedIds.includes(playerId) ? "room.invited" : "room.invite")}
          </Button>
        </li>
      ))}
    </ul>
  );
}
