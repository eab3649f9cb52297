import type { BankQuestion } from "@quizkeep/client/api/questions/v1/question";
import { LANGUAGE_TAGS } from "@quizkeep/shared/languages";
import { invalidate } from "@quizkeep/shared/queries";
import { api } from "../api.ts";
import { count, language, localWording } from "../format.ts";
import { goTo, linkTo } from "../links.ts";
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

function LanguageFilter({
  name,
  label,
  prefix,
  first,
}: Record<"name" | "label" | "prefix" | "first", string>) {
  return (
    <select name={name} aria-label={`${prefix} a language`}>
      <option value="">{label}</option>
      {LANGUAGE_TAGS.map((tag) => (
        <option value={tag} selected={tag === first}>{`${prefix} ${language(tag)}`}</option>
      ))}
    </select>
  );
}

/** The search is part of the page's address, so that Back returns to it. */
export function Bank({ search }: { search: URLSearchParams }) {
  const field = (name: string) => search.get(name) ?? "";
  const filter = {
    text: field("text"),
    language: field("language"),
    missingLanguage: field("missing"),
    category: field("category"),
    retired: search.has("retired"),
  };
  return (
    <>
      <ListHeading tab="The whole bank" about="The oldest first." />
      <div class="card">
        <form
          class="buttons"
          onSubmit={(event) => {
            event.preventDefault();
            const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value);
            goTo("questions", "bank", String(new URLSearchParams(filled as string[][])));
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
            defaultValue={filter.text}
          />
          <LanguageFilter name="language" label="In any language" prefix="In" first={filter.language} />
          <LanguageFilter
            name="missing"
            label="Translated or not"
            prefix="Not yet in"
            first={filter.missingLanguage}
          />
          <CategoryInput aria-label="Category" placeholder="Any category" defaultValue={filter.category} />
          <label class="choice">
            <input type="checkbox" name="retired" defaultChecked={filter.retired} /> Retired ones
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
