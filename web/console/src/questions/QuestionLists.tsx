import type { QuestionFilter } from "@quizkeep/client/api/questions/v1/bank";
import type { BankQuestion } from "@quizkeep/client/api/questions/v1/question";
import { LANGUAGE_TAGS } from "@quizkeep/shared/languages";
import { invalidate } from "@quizkeep/shared/queries";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { count, language, localWording } from "../format.ts";
import { linkTo } from "../links.ts";
import { Badge, Heading, Tabs } from "../ui/layout.tsx";
import { PagedTable } from "../ui/loading.tsx";
import { CategoryInput, categoryName } from "./categories.tsx";
import { rightAnswer } from "./ContentFields.tsx";

function ListHeading({ tab, about }: { tab: string; about: string }) {
  return (
    <>
      <Heading title="Questions" about={about}>
        <a class="button" href={linkTo("questions", "new")}>
          Add a question
        </a>
      </Heading>
      <Tabs
        current={tab}
        tabs={{ "To review": linkTo("questions"), "The whole bank": linkTo("questions", "bank") }}
      />
    </>
  );
}

const link = ({ questionId, content }: BankQuestion) => (
  <a dir="auto" href={linkTo("questions", questionId)}>
    {localWording(content?.wordings)?.text}
  </a>
);

export function Review() {
  return (
    <>
      <ListHeading
        tab="To review"
        about="Those that players report, or on which they agree against the key."
      />
      <div class="card">
        <PagedTable
          label="Questions to review"
          columns={["Question", "Marked right", "Why it is here"]}
          queryKey={["suspects"]}
          fetchPage={(pageToken) => api.bank.listSuspects({ pageSize: 200, pageToken })}
          rowsOf={(page) => page.suspects}
          empty="No question needs a look."
        >
          {({ question, favouredOption }) => [
            link(question!),
            rightAnswer(question!.content!),
            <span class="badges">
              {question!.openReports > 0 && (
                <Badge tone="bad">{count(question!.openReports, "report")}</Badge>
              )}
              {favouredOption !== undefined && (
                <Badge tone="warm">
                  Most choose “{localWording(question!.content!.wordings)?.options[favouredOption]}”
                </Badge>
              )}
            </span>,
          ]}
        </PagedTable>
      </div>
    </>
  );
}

function LanguageFilter({ name, label, prefix }: { name: string; label: string; prefix: string }) {
  return (
    <select name={name} aria-label={`${prefix} a language`}>
      <option value="">{label}</option>
      {LANGUAGE_TAGS.map((tag) => (
        <option value={tag}>{`${prefix} ${language(tag)}`}</option>
      ))}
    </select>
  );
}

export function Bank() {
  const [filter, setFilter] = useState<Partial<Omit<QuestionFilter, "$typeName">>>({});
  return (
    <>
      <ListHeading tab="The whole bank" about="The oldest first." />
      <div class="card">
        <form
          class="buttons"
          onSubmit={(event) => {
            event.preventDefault();
            const data = new FormData(event.currentTarget);
            const field = (name: string) => String(data.get(name));
            setFilter({
              text: field("text"),
              language: field("language"),
              missingLanguage: field("missing"),
              category: field("category"),
              retired: data.has("retired"),
            });
            invalidate("questions");
          }}
        >
          <input
            type="search"
            name="text"
            dir="auto"
            aria-label="Words to find"
            placeholder="Words in a question or its options"
            size={40}
          />
          <LanguageFilter name="language" label="In any language" prefix="In" />
          <LanguageFilter name="missing" label="Translated or not" prefix="Not yet in" />
          <CategoryInput aria-label="Category" placeholder="Any category" />
          <label class="choice">
            <input type="checkbox" name="retired" /> Retired ones
          </label>
          <button>Find</button>
        </form>
        <PagedTable
          label="Questions"
          columns={["Question", "Marked right", "Category", "Languages"]}
          queryKey={["questions", filter]}
          fetchPage={(pageToken) => api.bank.findQuestions({ filter, pageToken })}
          rowsOf={(page) => page.questions}
          empty="No question fits this search."
        >
          {(question) => [
            link(question),
            rightAnswer(question.content!),
            categoryName(question.content!.category),
            Object.keys(question.content!.wordings).sort().join(", "),
          ]}
        </PagedTable>
      </div>
    </>
  );
}
