import type { BankQuestion } from "@quizkeep/client/api/questions/v1/question";
import { invalidate } from "@quizkeep/shared/queries";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { count, inEnglish } from "../format.ts";
import { linkTo } from "../links.ts";
import { Badge, Heading, Tabs } from "../ui/layout.tsx";
import { PagedTable } from "../ui/loading.tsx";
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
  <a href={linkTo("questions", questionId)}>{inEnglish(content?.wordings)?.text}</a>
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
                  Most choose “{inEnglish(question!.content!.wordings)?.options[favouredOption]}”
                </Badge>
              )}
            </span>,
          ]}
        </PagedTable>
      </div>
    </>
  );
}

export function Bank() {
  const [filter, setFilter] = useState({ text: "", retired: false });
  return (
    <>
      <ListHeading tab="The whole bank" about="The oldest first." />
      <div class="card">
        <form
          class="buttons"
          onSubmit={(event) => {
            event.preventDefault();
            const data = new FormData(event.currentTarget);
            setFilter({ text: String(data.get("text")), retired: data.has("retired") });
            invalidate("questions");
          }}
        >
          <input
            type="search"
            name="text"
            aria-label="Words to find"
            placeholder="Words in a question or its options"
            size={40}
          />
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
          empty="No question has all these words."
        >
          {(question) => [
            link(question),
            rightAnswer(question.content!),
            question.content!.category,
            Object.keys(question.content!.wordings).sort().join(", "),
          ]}
        </PagedTable>
      </div>
    </>
  );
}
