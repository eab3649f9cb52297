/** What the pack puts on the screens: the game's name, logo, coin, languages and links. */

import { LANGUAGE_TAGS } from "@quizkeep/shared/languages";
import { pack } from "@quizkeep/shared/pack";
import { useState } from "preact/hooks";
import { changeLanguage, formatNumber, type Key, language, t } from "../i18n/index.ts";
import { showNotice } from "../state/notices.ts";
import { Choices } from "./controls.tsx";

/** The game's name. The style sheet makes a long one smaller. */
export function Wordmark() {
  return (
    <span class="wordmark" dir="auto" style={{ "--letters": pack.name.length }}>
      {pack.name}
    </span>
  );
}

export function Logo() {
  return <img class="logo" src={pack.logo} alt="" />;
}

export function Coin() {
  return <img class="icon" src={pack.coin} alt="" />;
}

export function Coins({ amount, text = formatNumber(amount) }: { amount: number; text?: string }) {
  return (
    <span class="coins" role="img" aria-label={t("coins", { n: amount })}>
      <Coin />
      {text}
    </span>
  );
}

/** Offers the pack's languages, if it has more than one. */
export function LanguageChoices({ onChanged }: { onChanged?: (tag: string) => void }) {
  const [loading, setLoading] = useState<string>();
  const choose = async (tag: string) => {
    setLoading(tag);
    try {
      await changeLanguage(tag);
      if (language.value === tag) onChanged?.(tag);
    } catch {
      showNotice(t("refusal.TRY_AGAIN"), true);
    }
    setLoading((latest) => (latest === tag ? undefined : latest));
  };
  if (LANGUAGE_TAGS.length < 2) return null;
  return (
    <Choices
      label={t("settings.language")}
      values={LANGUAGE_TAGS}
      chosen={loading ?? language.value}
      onChoose={choose}
    >
      {(tag) => <span lang={tag}>{pack.languages.find((each) => each.tag === tag)?.name}</span>}
    </Choices>
  );
}

/** The pack's legal links. They open beside the game, so that nothing typed is lost. */
export function LegalLinks() {
  const links = Object.entries(pack.links);
  if (!links.length) return null;
  return (
    <p class="row">
      {links.map(([kind, address]) => (
        <a class="button link" href={address} target="_blank">
          {t(`link.${kind}` as Key) || kind}
        </a>
      ))}
    </p>
  );
}
