/** What a guest is told, so that they do not lose an account that only this browser can open. */

import { t } from "../i18n/index.ts";
import { keepingPutOffAtLevel } from "../state/marks.ts";
import { account, isGuest, progress } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";

/** Asks a guest who has earned something to keep the account. If they put it off, they are asked at the next level. */
export function KeepAccountOffer() {
  const { xp = 0, level = 0 } = progress.value ?? {};
  if (!isGuest.value || !xp || level <= keepingPutOffAtLevel.value) return null;
  return (
    <div class="card offer">
      <p>{t("account.keepOffer")}</p>
      <div class="answers">
        <KeepLink />
        <Button look="small" onClick={() => keepingPutOffAtLevel.raise(level)}>
          {t("account.later")}
        </Button>
      </div>
    </div>
  );
}

/** For every screen that signs in to another account. */
export function GuestWarning() {
  if (!isGuest.value) return null;
  return (
    <div class="card offer" role="note">
      <p>{t("account.replacesGuest", { name: account.value!.name })}</p>
      <KeepLink />
    </div>
  );
}

function KeepLink() {
  return (
    <a class="button gold small" href="#/settings">
      {t("account.keep")}
    </a>
  );
}
