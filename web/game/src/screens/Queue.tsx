import { Mode } from "@quizkeep/client";
import type { Ticket } from "@quizkeep/client/api/matchmaker/v1/lobby";
import { Shield } from "@quizkeep/shared/board";
import { useRoute } from "wouter-preact";
import { api } from "../api.ts";
import { formatDuration, modeName, enumName, t } from "../i18n/index.ts";
import { TYPICAL } from "../state/preferences.ts";
import { Logo } from "../ui/brand.tsx";
import { Button, Title } from "../ui/controls.tsx";
import { useServerTime } from "../ui/use_server_time.ts";
import { NarrowLayout } from "./layouts.tsx";
import { SwitchRoom } from "./RoomLink.tsx";

/** The screen while the player waits for rivals. With no ticket, they are seated and the match is being created. */
export function Queue({ mode, ticket }: { mode: Mode; ticket?: Ticket }) {
  const now = useServerTime(250);
  const botsInMs = Number(ticket?.botsAtMs) - now;
  const [, linked] = useRoute("/room/:code");
  const leave = () => api.queue.leaveQueue({});
  return (
    <NarrowLayout>
      <Logo />
      <Title>{t(ticket ? "queue.title" : "queue.seating")}</Title>
      <div class="queue-shields">
        {Array.from({ length: TYPICAL[mode]?.players ?? 0 }, (_, seat) => (
          <Shield seat={seat} />
        ))}
      </div>
      <section class="card stack">
        <h2>{modeName(mode)}</h2>
        <p>{t(`about.${enumName(Mode, mode)}`)}</p>
      </section>
      {ticket && (
        <>
          <p role="timer">
            {ticket.botsAtMs
              ? t("queue.bots", { time: formatDuration(botsInMs) })
              : `${t("queue.humans")} ${formatDuration(now - Number(ticket.queuedAtMs))}`}
          </p>
          <Button onClick={leave}>{t("cancel")}</Button>
          {linked && <SwitchRoom key={linked.code} code={linked.code} leave={leave} />}
        </>
      )}
    </NarrowLayout>
  );
}
