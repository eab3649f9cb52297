import { parse } from "@formatjs/icu-messageformat-parser";
import { mergeConfig, type Plugin } from "vite";
import { pages } from "../vite.pages.ts";

const PARSER = "@formatjs/icu-messageformat-parser";

/** Parses the ICU messages during the build, so that a bad one fails there and the page needs no parser. */
const parseMessages: Plugin = {
  name: "parse-messages",
  enforce: "pre",
  transform(json, id) {
    if (!/\/words\/\w+\.json$/.test(id)) return;
    return JSON.stringify(
      JSON.parse(json, (_, value) => (typeof value === "string" ? parse(value, { ignoreTag: true }) : value)),
    );
  },
};

export default mergeConfig(pages("game", "/"), {
  plugins: [parseMessages],
  resolve: { alias: { [PARSER]: `${PARSER}/no-parser.js` } },
});
