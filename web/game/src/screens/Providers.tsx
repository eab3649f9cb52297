/** The buttons of the identity providers that the operator has set up. Without any, nothing is shown. */

import type { SignInButton } from "@quizkeep/client/api/accounts/v1/server";
import { useQuery } from "@tanstack/preact-query";
import { api, player } from "../api.ts";
import { t } from "../i18n/index.ts";
import { showNotice } from "../state/notices.ts";
import { goToProvider } from "../state/provider_redirect.ts";
import { account } from "../state/session.ts";
import { Button } from "../ui/controls.tsx";
import { ProviderLogo } from "../ui/ProviderLogo.tsx";

const BRANDS: Record<string, string> = { google: "Google", apple: "Apple" };

const nameOf = (button: SignInButton) => BRANDS[button.kind] ?? button.label;
const isLinked = (button: SignInButton) => account.value?.identityProviders.includes(button.provider);

function useButtons(): SignInButton[] {
  const query = useQuery({ queryKey: ["server"], queryFn: () => api.server.getServerInfo({}) });
  return query.data?.signInButtons ?? [];
}

function ProviderButton(props: { button: SignInButton; nextPath: string; linkTo?: string }) {
  const { provider, kind } = props.button;
  return (
    <Button look={`provider ${kind}`} onClick={() => goToProvider(provider, props.nextPath, props.linkTo)}>
      <ProviderLogo kind={kind} />
      {t("signIn.provider", { provider: nameOf(props.button) })}
    </Button>
  );
}

export function ProviderSignIn({ nextPath }: { nextPath: string }) {
  return (
    <>
      {useButtons().map((button) => (
        <ProviderButton key={button.provider} button={button} nextPath={nextPath} />
      ))}
    </>
  );
}

/** Links the player's account to a provider, or unlinks it. */
export function ProviderLinks() {
  const buttons = useButtons();
  if (!buttons.length) return null;
  const unlink = async ({ provider }: SignInButton) => {
    account.value = (await api.account.unlinkIdentity({ provider })).account;
    showNotice(t("saved"));
  };
  return (
    <section class="card stack">
      <h2>{t("account.providers")}</h2>
      <small>{t("account.providersHelp")}</small>
      {buttons.map((button) =>
        isLinked(button) ? (
          <Button key={button.provider} onClick={() => unlink(button)}>
            {t("account.unlink", { provider: nameOf(button) })}
          </Button>
        ) : (
          <ProviderButton key={button.provider} button={button} nextPath="settings" linkTo={player.id} />
        ),
      )}
    </section>
  );
}

/** The server has no token that it could revoke, and then Apple asks that the player is told to do it. */
export function AppleErasureNote() {
  const usesApple = useButtons().some((button) => button.kind === "apple" && isLinked(button));
  return usesApple ? <p>{t("account.eraseApple")}</p> : null;
}
