import { FriendStatus, Offence } from "@quizkeep/client/api/accounts/v1/friends";
import type { Fields } from "@quizkeep/shared/forms";
import type { Page } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { enumName, t, enumValues } from "../i18n/index.ts";
import { showNotice } from "../state/notices.ts";
import { isErased } from "../state/player_names.ts";
import { Button, Choices, Dialog, Form } from "../ui/controls.tsx";
import { Loaded } from "../ui/loading.tsx";

export async function befriend(whom: { playerId: string } | { friendCode: string }): Promise<void> {
  const { friend } = await api.friends.addFriend(whom);
  showNotice(t(friend?.status === FriendStatus.FRIENDS ? "friends.added" : "friends.asked"));
}

interface PlayerMenuProps {
  playerId: string;
  name: string;
  /** The match that a report would be about. */
  matchId?: string;
  onChange?(): unknown;
}

/** A menu to befriend, block or report another player. There is none for a player who was erased. */
export function PlayerMenu({ playerId, name, matchId, onChange }: PlayerMenuProps) {
  const [open, setOpen] = useState<"menu" | "report">();
  const [offence, setOffence] = useState(Offence.NAME);
  const close = () => setOpen(undefined);
  const closing = (action: () => Promise<unknown>) => () => action().then(onChange).finally(close);
  const report = async (field: Fields) => {
    await api.friends.reportPlayer({ playerId, offence, matchId, comment: field("comment") });
    close();
    showNotice(t("report.thanks"));
  };
  if (isErased(playerId)) return null;
  return (
    <>
      <Button look="bare" icon="more" label={t("player.actions", { name })} onClick={() => setOpen("menu")} />
      {open && (
        <Dialog title={name} onClose={close}>
          {open === "menu" ? (
            <div class="stack">
              <RelationButtons playerId={playerId} closing={closing} />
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

interface RelationButtonsProps {
  playerId: string;
  /** Wraps an action, so that the menu closes after it. */
  closing(action: () => Promise<unknown>): () => unknown;
}

/** Offers only what fits how the two players stand now. */
function RelationButtons({ playerId, closing }: RelationButtonsProps) {
  const relation = useQuery({ queryKey: ["relation", playerId], queryFn: () => relationTo(playerId) });
  const add = closing(() => befriend({ playerId }));
  const remove = closing(() => api.friends.removeFriend({ playerId }));
  const block = closing(() =>
    api.friends.blockPlayer({ playerId }).then(() => showNotice(t("friends.blockDone"))),
  );
  const unblock = closing(() => api.friends.unblockPlayer({ playerId }));
  return (
    <Loaded query={relation}>
      {({ status, isBlocked }) =>
        isBlocked ? (
          <Button onClick={unblock}>{t("friends.unblock")}</Button>
        ) : (
          <>
            {status === FriendStatus.FRIENDS || status === FriendStatus.SENT ? (
              <Button onClick={remove}>
                {t(status === FriendStatus.SENT ? "friends.withdraw" : "friends.remove")}
              </Button>
            ) : (
              <Button icon="friends" onClick={add}>
                {t("friends.befriend")}
              </Button>
            )}
            <Button icon="close" onClick={block}>
              {t("friends.block")}
            </Button>
          </>
        )
      }
    </Loaded>
  );
}

async function relationTo(playerId: string): Promise<{ status?: FriendStatus; isBlocked: boolean }> {
  const isThem = (other: { playerId: string }) => other.playerId === playerId;
  const [friends, blocks] = await Promise.all([
    allPages(api.friends.listFriends),
    allPages(api.friends.listBlocks),
  ]);
  return {
    status: friends.flatMap((page) => page.friends).find(isThem)?.status,
    isBlocked: blocks.some((page) => page.players.some(isThem)),
  };
}

async function allPages<Response extends Page>(
  list: (request: { pageSize: number; pageToken: string }) => Promise<Response>,
  pageToken = "",
): Promise<Response[]> {
  const page = await list({ pageSize: 200, pageToken });
  return page.nextPageToken ? [page, ...(await allPages(list, page.nextPageToken))] : [page];
}

export function CommentField({ maxLength }: { maxLength: number }) {
  return (
    <label class="field">
      <span>{t("report.comment")}</span>
      <textarea dir="auto" name="comment" rows={2} maxLength={maxLength} />
    </label>
  );
}
