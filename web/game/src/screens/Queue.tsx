import { Mode } from "@quizkeep/client";
import type { Ticket } from "@quizkeep/client/api/matchmaker/v1/lobby";
import { Shield } from "@quizkeep/shared/board";
import { api } from "../api.ts";
import { clock, modeName, nameOf, t } from "../i18n/index.ts";
import { Button, Title } from "../ui/controls.tsx";
import { Landscape } from "../ui/pictures.tsx";
import { useNow } from "../ui/use_server_time.ts";
import { Plain } from "./layouts.tsx";

/** The wait for rivals, and with no ticket, the moment between being seated and the match's opening. */
export function Queue({ mode, ticket }: { mode: Mode; ticket?: Ticket }) {
  const now = useNow(250);
  const botsInMs = Number(ticket?.botsAtMs) - now;
  return (
    <Plain>
      <Landscape />
      <Title>{t(ticket ? "queue.title" : "queue.seating")}</Title>
      <div class="muster">
        {[0, 1, 2].map((seat) => (
          <Shield seat={seat} />
        ))}
      </div>
      <section class="card stack">
        <h2>{modeName(mode)}</h2>
        <p>{t(`about.${nameOf(Mode, mode)}`)}</p>
      </section>
      {ticket && (
        <>
          <p role="timer">
            {ticket.botsAtMs
              ? t("queue.bots", { time: clock(botsInMs) })
              : `${t("queue.humans")} ${clock(now - Number(ticket.queuedAtMs))}`}
          </p>
          <Button onClick={() => api.queue.leaveQueue({})}>{t("cancel")}</Button>
        </>
      )}
    </Plain>
  );
}
