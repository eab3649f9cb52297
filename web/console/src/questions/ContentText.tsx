/** Shows a question, or a change to one, as text that cannot be edited. */

import { Difficulty } from "@quizkeep/client/api/game/v1/deck";
import type { QuestionContent } from "@quizkeep/client/api/questions/v1/question";
import { enumLabel, language } from "../format.ts";
import { Facts } from "../ui/layout.tsx";
import { categoryName } from "./categories.tsx";
import { LETTERS, rightAnswer } from "./ContentFields.tsx";

/** Returns each part of a question, by its title. */
function partsOf(content: QuestionContent): Record<string, string> {
  const { wordings, key, category, difficulty } = content;
  const parts: Record<string, string> = {};
  for (const code of Object.keys(wordings).sort()) {
    const { text, options } = wordings[code]!;
    parts[`The question in ${language(code)}`] = text;
    options.forEach((option, index) => (parts[`Option ${LETTERS[index]} in ${language(code)}`] = option));
  }
  return {
    ...parts,
    "Right answer": (key.case === "rightOption" ? `${LETTERS[key.value]}: ` : "") + rightAnswer(content),
    Category: categoryName(category),
    Difficulty: enumLabel(Difficulty, difficulty),
  };
}

export function ContentText({ content }: { content: QuestionContent }) {
  return (
    <div class="question-text">
      <Facts of={partsOf(content)} />
    </div>
  );
}

export function ContentChanges({ before, after }: { before: QuestionContent; after: QuestionContent }) {
  const [old, now] = [partsOf(before), partsOf(after)];
  const changed = Object.keys({ ...old, ...now }).filter((title) => old[title] !== now[title]);
  return (
    <dl class="changes">
      {changed.map((title) => (
        <div>
          <dt>{title}</dt>
          <dd>
            Before: <del dir="auto">{old[title] ?? "nothing"}</del>
          </dd>
          <dd>
            After: <ins dir="auto">{now[title] ?? "nothing"}</ins>
          </dd>
        </div>
      ))}
    </dl>
  );
}
