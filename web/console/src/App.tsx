import { pack } from "@quizkeep/shared/pack";
import { Route, Switch } from "wouter-preact";
import { useHashLocation } from "wouter-preact/use-hash-location";
import { hasRole, me, Role, staff } from "./api.ts";
import { Audit } from "./Audit.tsx";
import { CaseGroupPage, CaseQueue } from "./cases/CaseLists.tsx";
import { CasePage } from "./cases/CasePage.tsx";
import { isId } from "./format.ts";
import { goTo, linkTo } from "./links.ts";
import { Matches, MatchPage } from "./matches/Matches.tsx";
import { PlayerPage } from "./players/PlayerPage.tsx";
import { Reports } from "./players/Reports.tsx";
import { Bank, Review } from "./questions/QuestionLists.tsx";
import { NewQuestion, QuestionPage } from "./questions/QuestionPage.tsx";
import { SearchResults } from "./SearchResults.tsx";
import { Password, SignIn } from "./SignIn.tsx";
import { Button } from "./ui/forms.tsx";
import { Heading } from "./ui/layout.tsx";

const SECTIONS = [
  { path: "cases", label: "Disputes", roles: [Role.SUPPORT] },
  { path: "matches", label: "Matches", roles: [Role.SUPPORT, Role.OPERATOR] },
  { path: "reports", label: "Reported players", roles: [Role.SUPPORT] },
  { path: "questions", label: "Questions", roles: [Role.EDITOR] },
  { path: "audit", label: "Audit trail", roles: [Role.SUPPORT, Role.OPERATOR] },
];

export function App() {
  const [path] = useHashLocation();
  if (!me.value) return <SignIn />;
  const sections = SECTIONS.filter(({ roles }) => hasRole(...roles));
  const section = path.split("/")[1] || sections[0]?.path;
  return (
    <>
      <header class="top-bar">
        <span class="brand">{pack.name}</span>
        <nav aria-label="Sections">
          {sections.map(({ path, label }) => (
            <a href={linkTo(path)} aria-current={path === section ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {hasRole(Role.SUPPORT, Role.OPERATOR) && <SearchBox />}
        <a href={linkTo("password")} title="Change your password">
          {me.value.name}
        </a>
        <Button action={() => staff.signOut()}>Sign out</Button>
      </header>
      <main key={me.value.staffId + path}>
        <Routes path={path === "/" ? `/${section}` : path} />
      </main>
    </>
  );
}

function Routes({ path }: { path: string }) {
  return (
    <Switch location={path}>
      <Route path="/cases/question/:id">{({ id }) => <CaseGroupPage about="question" id={id} />}</Route>
      <Route path="/cases/outage/:id">{({ id }) => <CaseGroupPage about="outage" id={id} />}</Route>
      <Route path="/cases/:part?">
        {({ part = "" }) => (isId(part) ? <CasePage id={part} /> : <CaseQueue shelf={part} />)}
      </Route>
      <Route path="/matches" component={Matches} />
      <Route path="/matches/:id">{({ id }) => <MatchPage id={id} />}</Route>
      <Route path="/players/:id">{({ id }) => <PlayerPage id={id} />}</Route>
      <Route path="/reports/:list?">{({ list }) => <Reports closed={list === "closed"} />}</Route>
      <Route path="/questions" component={Review} />
      <Route path="/questions/new" component={NewQuestion} />
      <Route path="/questions/bank" component={Bank} />
      <Route path="/questions/:id">{({ id }) => <QuestionPage id={id} />}</Route>
      <Route path="/audit" component={Audit} />
      <Route path="/search/:text?">
        <SearchResults query={searchText(path)} />
      </Route>
      <Route path="/password" component={Password} />
      <Route>
        <Heading title="No such page" about="Choose a section above." />
      </Route>
    </Switch>
  );
}

/** Decodes the text of `/search/TEXT`. The router's own parameter would leave characters such as `@` encoded. */
function searchText(path: string): string {
  const encoded = path.split("/")[2] ?? "";
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

function SearchBox() {
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        goTo("search", String(new FormData(event.currentTarget).get("query")).trim());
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
