/** The reply of a verdict, in the languages of its players, and the stock replies to start from. */

import type { Fields } from "@quizkeep/shared/forms";
import { directionOf } from "@quizkeep/shared/languages";
import { fetchWords, pack } from "@quizkeep/shared/pack";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { language } from "../format.ts";
import { Field } from "../ui/forms.tsx";
import { Loaded } from "../ui/loading.tsx";

/**
 * The words are the pack's `stockReply.ID`. None names a remedy, because only the server knows whether one could be
 * carried out. The game lists those that were, below the reply.
 */
const STOCK_REPLIES = [
  { id: "nearer", title: "The rival was nearer" },
  { id: "late", title: "The answer was late" },
  { id: "connection", title: "Their connection dropped" },
  { id: "outage", title: "Our outage", admitsFault: true },
  { id: "question", title: "The question was wrong", admitsFault: true },
  { id: "cheating", title: "Cheating was looked into" },
];

/** Has a field for each language. The first is for everyone whose own is left empty. */
export function ReplyFields({ languages }: { languages: string[] }) {
  const [replies, setReplies] = useState<Record<string, string>>({});
  const query = useQuery({
    queryKey: ["words", languages],
    queryFn: () => Promise.all(languages.map(fetchWords)),
  });
  const stock = (id: string, index: number) =>
    query.data?.[index]?.[`stockReply.${id}`]?.replaceAll("{game}", pack.name) ?? "";
  const append = (id: string) => {
    const texts = languages.map((tag, index) => [tag, `${replies[tag] ?? ""}\n\n${stock(id, index)}`.trim()]);
    setReplies(Object.fromEntries(texts));
  };
  const admitsFault = STOCK_REPLIES.some(
    ({ id, admitsFault }) => admitsFault && stock(id, 0) && replies[languages[0]!]?.includes(stock(id, 0)),
  );
  return (
    <>
      <Loaded query={query}>
        {() => (
          <select
            aria-label="Add a stock reply"
            value=""
            onChange={(event) => append(event.currentTarget.value)}
          >
            <option value="">Add a stock reply…</option>
            {STOCK_REPLIES.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </select>
        )}
      </Loaded>
      {languages.map((tag, index) => (
        <Field
          label={`Reply in ${language(tag)}`}
          hint={
            index ? `If it is empty, these players read the one in ${language(languages[0]!)}.` : undefined
          }
        >
          <textarea
            name={`reply.${tag}`}
            lang={tag}
            dir={directionOf(tag)}
            rows={index ? 2 : 4}
            required={!index}
            maxLength={2000}
            value={replies[tag] ?? ""}
            onInput={(event) => setReplies({ ...replies, [tag]: event.currentTarget.value })}
          />
        </Field>
      ))}
      {admitsFault && <input type="hidden" name="admitsFault" value="yes" />}
    </>
  );
}

export function repliesOf(field: Fields, [first, ...others]: string[]) {
  const translated = others.map((tag) => [tag, field(`reply.${tag}`).trim()] as const);
  return {
    reply: field(`reply.${first}`),
    translatedReplies: Object.fromEntries(translated.filter(([, text]) => text)),
  };
}
