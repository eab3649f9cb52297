import { FriendStatus, Offence } from "@quizkeep/client/api/accounts/v1/friends";
import type { Fields } from "@quizkeep/shared/forms";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { enumName, t, enumValues } from "../i18n/index.ts";
import { showNotice } from "../state/notices.ts";
import { Button, Choices, Dialog, Form } from "../ui/controls.tsx";

export async function befriend(whom: { playerId: string } | { friendCode: string }): Promise<void> {
  const { friend } = await api.friends.addFriend(whom);
  showNotice(t(friend?.status === FriendStatus.FRIENDS ? "friends.added" : "friends.asked"));
}

interface PlayerMenuProps {
  playerId: string;
  name: string;
  isFriend?: boolean;
  /** The match that a report would be about. */
  matchId?: string;
  onChange?(): unknown;
}

/** A menu to befriend, block or report another player. */
export function PlayerMenu({ playerId, name, isFriend, matchId, onChange }: PlayerMenuProps) {
  const [open, setOpen] = useState<"menu" | "report">();
  const [offence, setOffence] = useState(Offence.NAME);
  const close = () => setOpen(undefined);
  const closing = (action: () => Promise<unknown>) => () => action().then(onChange).finally(close);
  const block = () => api.friends.blockPlayer({ playerId }).then(() => showNotice(t("friends.blockDone")));
  const report = async (field: Fields) => {
    await api.friends.reportPlayer({ playerId, offence, matchId, comment: field("comment") });
    close();
    showNotice(t("report.thanks"));
  };
  return (
    <>
      <Button look="bare" icon="more" label={t("player.actions", { name })} onClick={() => setOpen("menu")} />
      {open && (
        <Dialog title={name} onClose={close}>
          {open === "menu" ? (
            <div class="stack">
              {isFriend ? (
                <Button onClick={closing(() => api.friends.removeFriend({ playerId }))}>
                  {t("friends.remove")}
                </Button>
              ) : (
                <Button icon="friends" onClick={closing(() => befriend({ playerId }))}>
                  {t("friends.befriend")}
                </Button>
              )}
              <Button icon="close" onClick={closing(block)}>
                {t("friends.block")}
              </Button>
              <Button icon="flag" onClick={() => setOpen("report")}>
                {t("report.player")}
              </Button>
            </div>
          ) : (
            <Form action={t("send")} onSubmit={report}>
              <Choices
                look="radios"
                label={t("report.what")}
                values={enumValues(Offence)}
                chosen={offence}
                onChoose={setOffence}
              >
                {(each) => t(`offence.${enumName(Offence, each)}`)}
              </Choices>
              <CommentField maxLength={1000} />
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}

export function CommentField({ maxLength }: { maxLength: number }) {
  return (
    <label class="field">
      <span>{t("report.comment")}</span>
      <textarea dir="auto" name="comment" rows={2} maxLength={maxLength} />
    </label>
  );
}
