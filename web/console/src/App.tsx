import { Audit } from "./Audit.tsx";
import { CasePage } from "./cases/CasePage.tsx";
import { Group, Queue } from "./cases/CaseLists.tsx";
import { Matches, MatchPage } from "./matches/Matches.tsx";
import { Button } from "./ui/forms.tsx";
import { Heading } from "./ui/layout.tsx";
import { PlayerPage } from "./players/PlayerPage.tsx";
import { Reports } from "./players/Reports.tsx";
import { NewQuestion, QuestionPage } from "./questions/QuestionPage.tsx";
import { Bank, Review } from "./questions/QuestionLists.tsx";
import { go, route, to } from "./links.ts";
import { Search } from "./Search.tsx";
import { Password, SignIn } from "./SignIn.tsx";
import { may, me, Role, staff } from "./api.ts";
import { isId } from "./format.ts";

const SECTIONS = [
  { path: "cases", label: "Disputes", roles: [Role.SUPPORT] },
  { path: "matches", label: "Matches", roles: [Role.SUPPORT, Role.OPERATOR] },
  { path: "reports", label: "Reported players", roles: [Role.SUPPORT] },
  { path: "questions", label: "Questions", roles: [Role.EDITOR] },
  { path: "audit", label: "Audit trail", roles: [Role.SUPPORT, Role.OPERATOR] },
];

export function Console() {
  if (!me.value) return <SignIn />;
  const sections = SECTIONS.filter(({ roles }) => may(...roles));
  const [first, ...rest] = route.value;
  const section = first || sections[0]?.path;
  return (
    <>
      <header class="masthead">
        <span class="brand">Quizkeep</span>
        <nav aria-label="Sections">
          {sections.map(({ path, label }) => (
            <a href={to(path)} aria-current={path === section ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {may(Role.SUPPORT, Role.OPERATOR) && <SearchBox />}
        <a href={to("password")} title="Change your password">
          {me.value.name}
        </a>
        <Button does={() => staff.signOut()}>Sign out</Button>
      </header>
      <main key={[me.value.staffId, ...route.value].join("/")}>{page(section, rest)}</main>
    </>
  );
}

function page(section: string | undefined, [part = "", detail = ""]: string[]) {
  switch (section) {
    case "cases":
      if (part === "question" || part === "outage") return <Group about={part} id={detail} />;
      return isId(part) ? <CasePage id={part} /> : <Queue shelf={part} />;
    case "matches":
      return part ? <MatchPage id={part} /> : <Matches />;
    case "players":
      return <PlayerPage id={part} />;
    case "reports":
      return <Reports closed={part === "closed"} />;
    case "questions":
      if (part === "new") return <NewQuestion />;
      if (part === "bank") return <Bank />;
      return part ? <QuestionPage id={part} /> : <Review />;
    case "audit":
      return <Audit />;
    case "search":
      return <Search query={part} />;
    case "password":
      return <Password />;
    default:
      return <Heading title="No such page" about="Choose a section above." />;
  }
}

function SearchBox() {
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        go("search", String(new FormData(event.currentTarget).get("query")).trim());
        event.currentTarget.reset();
      }}
    >
      <input
        type="search"
        name="query"
        required
        aria-label="Find a player or a match"
        placeholder="Name, email, friend code or match id"
      />
    </form>
  );
}
