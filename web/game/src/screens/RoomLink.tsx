/** The ways into a room by its link or its code. */

import { isRefused, Reason, type Room } from "@quizkeep/client";
import type { RoomSeat } from "@quizkeep/client/api/matchmaker/v1/lobby";
import { useQuery } from "@tanstack/preact-query";
import { api } from "../api.ts";
import { errorText, ExplainedError, language, modeName, t } from "../i18n/index.ts";
import { redirect } from "../route.ts";
import { showError } from "../state/notices.ts";
import { playerName } from "../state/player_names.ts";
import { Button, Dialog, Form, Title } from "../ui/controls.tsx";
import { Loaded } from "../ui/loading.tsx";
import { ModePicture } from "../ui/pictures.tsx";
import { ErrorScreen, NarrowLayout } from "./layouts.tsx";
import { RoomRules } from "./RoomRules.tsx";

export const spacedCode = (code: string) => `${code.slice(0, 3)}\u00a0${code.slice(3, 7)}`;
export const isFree = (seat: RoomSeat) => !seat.playerId && !seat.botLevel;
export const joinRoom = (code: string) =>
  api.rooms.joinRoom({ code, language: language.value }).catch(explainBadCode);

function explainBadCode(error: unknown): never {
  const isBadCode = isRefused(error, Reason.INVALID_ARGUMENT) && error.metadata.field === "code";
  throw isBadCode ? new ExplainedError("room.badCode") : error;
}

const useRoom = (code: string) =>
  useQuery({ queryKey: ["room", code], queryFn: () => api.rooms.getRoom({ code }).catch(explainBadCode) });

const invitation = (room: Room) =>
  t("home.invitation", { name: playerName(room.hostId), mode: modeName(room.mode) });

/** The screen that a room's link opens for an idle player. */
export function JoinRoom({ code }: { code: string }) {
  const query = useRoom(code);
  if (query.error) return <ErrorScreen error={query.error} />;
  return (
    <NarrowLayout>
      <Loaded query={query}>
        {({ room }) =>
          room && (
            <>
              <ModePicture mode={room.mode} />
              <Title look="sentence">{invitation(room)}</Title>
              <RoomRules room={room} />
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

/** What a room's link opens for a player who waits in another room or in the queue. `leave` frees them from there. */
export function SwitchRoom({ code, leave }: { code: string; leave(): Promise<unknown> }) {
  const { data: { room } = {}, error } = useRoom(code);
  const stay = () => redirect("");
  if (!room && !error) return null;
  return (
    <Dialog title={t("room.another")} onClose={stay}>
      {room?.seats.some(isFree) ? (
        <Form action={t("room.switch")} onSubmit={() => leave().then(() => joinRoom(code).catch(showError))}>
          <p>{invitation(room)}</p>
          <p>{t("room.switchWarning")}</p>
          <Button onClick={stay}>{t("room.stay")}</Button>
        </Form>
      ) : (
        <p role="alert">{error ? errorText(error) : t("refusal.ROOM_FULL")}</p>
      )}
    </Dialog>
  );
}
