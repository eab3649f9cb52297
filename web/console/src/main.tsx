import "@quizkeep/shared/theme.css";
import { render } from "preact";
import { Console } from "./App.tsx";
import "./console.css";

render(<Console />, document.getElementById("console")!);
