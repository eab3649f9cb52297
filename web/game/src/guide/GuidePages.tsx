import type { Mode } from "@quizkeep/client";
import { RulesService } from "@quizkeep/client/api/match/v1/rules";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { player } from "../api.ts";
import { modeName, t } from "../i18n/index.ts";
import { MODES } from "../state/preferences.ts";
import { playerId } from "../state/session.ts";
import { Choices } from "../ui/controls.tsx";
import { Loaded } from "../ui/loading.tsx";
import { chapters, type Rules } from "./chapters.tsx";
import type { Topic } from "./Guide.tsx";
import { setTipsWanted, tipsLeft } from "./tips_left.ts";
import "./guide_pages.css";

const RULES_KEPT_MS = 5 * 60_000;

/** The rules of one match, or else of each mode on this server. */
export function GuidePages({ mode, setup }: Topic) {
  return (
    <div class="guide-pages stack">
      {setup ? (
        <>
          <p class="guide-mode">{modeName(mode)}</p>
          <Chapters mode={mode} settings={setup.settings!} map={setup.map!} />
        </>
      ) : (
        <ServersRules firstMode={mode} />
      )}
      {playerId.value && (
        <label class="check">
          <input
            type="checkbox"
            checked={tipsLeft.value.length > 0}
            onChange={(event) => setTipsWanted(event.currentTarget.checked)}
          />
          {t("guide.showTips")}
        </label>
      )}
    </div>
  );
}

function ServersRules({ firstMode }: { firstMode: Mode }) {
  const [mode, setMode] = useState(firstMode);
  const rules = useQuery({
    queryKey: ["rules"],
    queryFn: () => player.service(RulesService).getRules({}),
    staleTime: RULES_KEPT_MS,
    gcTime: RULES_KEPT_MS,
  });
  return (
    <>
      <Choices label={t("mode")} values={MODES} chosen={mode} onChoose={setMode}>
        {modeName}
      </Choices>
      <Loaded query={rules}>
        {({ settings, exampleMap }) => (
          <Chapters key={mode} mode={mode} settings={settings!} map={exampleMap!} />
        )}
      </Loaded>
    </>
  );
}

function Chapters(rules: Rules) {
  return (
    <>
      {chapters(rules).map(({ title, picture, paragraphs }) => (
        <section class="card" key={title}>
          <h2>{t(title)}</h2>
          {/* The pictures are the game's own parts, and only repeat the text. */}
          <div class="example" inert aria-hidden="true">
            {picture}
          </div>
          <div class="stack">{paragraphs.map((text) => text && <p>{text}</p>)}</div>
        </section>
      ))}
    </>
  );
}
