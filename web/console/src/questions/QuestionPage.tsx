import { Difficulty } from "@quizkeep/client/api/game/v1/deck";
import type { BankQuestion, QuestionVersion } from "@quizkeep/client/api/questions/v1/question";
import { Complaint } from "@quizkeep/client/api/questions/v1/reports";
import type { Fields } from "@quizkeep/shared/forms";
import { invalidate } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { api, may, Role } from "../api.ts";
import { count, inEnglish, moment, named } from "../format.ts";
import { goTo } from "../links.ts";
import { Action, Form, Why } from "../ui/forms.tsx";
import { Ago, Badge, Card, Heading } from "../ui/layout.tsx";
import { Loaded } from "../ui/loading.tsx";
import { StaffName } from "../ui/names.tsx";
import { ContentFields, contentOf, rightAnswer } from "./ContentFields.tsx";

const reload = () => invalidate("question");

export function NewQuestion() {
  const add = async (values: Fields) => {
    const { question } = await api.bank.addQuestion({ content: contentOf(values), why: values("why") });
    goTo("questions", question!.questionId);
  };
  return (
    <>
      <Heading title="A new question" about="It goes into play at once." />
      <div class="card">
        <Form submit="Add the question" does={add}>
          <ContentFields />
          <Why />
        </Form>
      </div>
    </>
  );
}

export function QuestionPage({ id: questionId }: { id: string }) {
  const load = useQuery({
    queryKey: ["question", questionId],
    queryFn: () => api.bank.getQuestion({ questionId }),
  });
  return (
    <Loaded query={load}>
      {({ question, versions, reports }) => {
        const { content, version, retired, measuredDifficulty } = question!;
        const correct = (values: Fields) =>
          api.bank
            .correctQuestion({ questionId, version, content: contentOf(values, content), why: values("why") })
            .then(reload);
        return (
          <>
            <Heading
              title={inEnglish(content?.wordings)?.text ?? "Question"}
              about={
                <>
                  <Badge tone={retired ? "bad" : "good"}>{retired ? "Retired" : "In play"}</Badge> Version{" "}
                  {version} · players find it {named(Difficulty, measuredDifficulty).toLowerCase()}
                </>
              }
            >
              {may(Role.EDITOR) && <Decisions question={question!} />}
            </Heading>
            <div class="columns">
              <Card title="Wording">
                {may(Role.EDITOR) ? (
                  <Form key={version} submit="Save as a new version" does={correct}>
                    <ContentFields content={content} />
                    <Why />
                  </Form>
                ) : (
                  <fieldset disabled>
                    <legend class="quiet">
                      An editor can change it, and so can a verdict on a case about it.
                    </legend>
                    <ContentFields content={content} />
                  </fieldset>
                )}
              </Card>
              <div>
                <Votes question={question!} />
                <Card title="Open reports">
                  {!reports.length && <p class="quiet">None.</p>}
                  {reports.map(({ complaint, comment, reportedAtMs }) => (
                    <div class="note">
                      <small>
                        {named(Complaint, complaint)}, <Ago ms={reportedAtMs} />
                      </small>
                      {comment && <p>{comment}</p>}
                    </div>
                  ))}
                </Card>
                <Card title="Versions">{versions.toReversed().map(pastVersion)}</Card>
              </div>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Decisions({ question: { questionId, retired } }: { question: BankQuestion }) {
  if (retired) {
    return (
      <Action
        key="restore"
        label="Put back into play"
        explains="New matches may ask it again."
        does={(why) => api.bank.restoreQuestion({ questionId, why })}
        then={reload}
      />
    );
  }
  return (
    <>
      <Action
        label="Approve"
        explains="The question is fine as it is. Its reports are closed, and it leaves the review list."
        does={(why) => api.bank.approveQuestion({ questionId, why })}
        then={reload}
      />
      <Action
        label="Retire"
        explains="No new match will ask it. It can be put back later."
        does={(why) => api.bank.retireQuestion({ questionId, why })}
        then={reload}
      />
    </>
  );
}

function Votes({ question: { content, votes, answers } }: { question: BankQuestion }) {
  const options = answers ? (inEnglish(content?.wordings)?.options ?? []) : [];
  return (
    <Card title="How players answer">
      <p class="quiet">{count(answers, "answer")} counted.</p>
      {options.map((option, index) => (
        <label class="vote">
          <span>
            {option} {index === content?.key.value && <Badge tone="good">Marked right</Badge>}
          </span>
          {votes[index] ?? 0}
          <meter max={answers} value={votes[index] ?? 0} />
        </label>
      ))}
    </Card>
  );
}

function pastVersion({ version, content, staffId, why, createdAtMs }: QuestionVersion) {
  return (
    <div class="note">
      <small>
        Version {version}, {moment(createdAtMs)}, {staffId ? <StaffName id={staffId} /> : "the starter bank"}
        {staffId && `: ${why}`}
      </small>
      <p>
        {inEnglish(content?.wordings)?.text} <strong>{rightAnswer(content!)}</strong>
      </p>
    </div>
  );
}
