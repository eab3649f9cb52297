import "@quizkeep/shared/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import "./screens/layouts.css";
import "./screens/screens.css";
import "./screens/room.css";
import "./match/match_view.css";
import "./match/prompt_panel.css";
import "./match/reveal.css";
import "./match/result.css";
import { renderApp } from "@quizkeep/shared/render_app";
import { App } from "./App.tsx";
import { syncSession } from "./state/session.ts";

syncSession();
renderApp(App, "game");
