import { pages } from "../vite.pages.ts";

export default pages("game", "/");
