import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, type Plugin, type UserConfig } from "vite";

const PAGES = process.env.QUIZKEEP_PAGES ?? join(import.meta.dirname, "../src/quizkeep/gateway/pages");
const GATEWAY = process.env.QUIZKEEP_URL ?? "http://127.0.0.1:8080";
/** The build rewrites newer syntax for these. It adds no missing function: see shared/src/polyfills.ts. */
const OLDEST_BROWSERS = ["safari15.4", "ios15.4", "chrome108", "firefox121"];

/** Adds the font's licence to the build, because Vite's own list covers only code. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync(join(import.meta.dirname, "../node_modules/@fontsource/alegreya/LICENSE"));
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

/**
 * Writes the protos' descriptors as plain strings, which the page encodes again. They are generated in base64, which
 * hides their repeated names from gzip.
 */
const plainDescriptors: Plugin = {
  name: "plain-descriptors",
  apply: "build",
  transform: {
    filter: { id: /_pb\.[jt]s$/ },
    handler: (code) =>
      code.replace(
        /(?<=fileDesc\()"([\w+/=]+)"/,
        (_, base64: string) => `/* @__PURE__ */ btoa(${JSON.stringify(atob(base64))})`,
      ),
  },
};

/** Returns the configuration that builds an app into the gateway's folder `name`, to be served at `base`. */
export function pages(name: string, base: string): UserConfig {
  return {
    base,
    logLevel: "warn",
    plugins: [fontLicence, plainDescriptors],
    resolve: { conditions: ["quizkeep-source", ...defaultClientConditions] },
    server: {
      proxy: { "/quizkeep.api.": GATEWAY, "/pack/": GATEWAY, "/v1/": { target: GATEWAY, ws: true } },
    },
    build: {
      outDir: join(PAGES, name),
      emptyOutDir: true,
      target: OLDEST_BROWSERS,
      // The content security policy allows neither inline scripts nor `data:` addresses.
      assetsInlineLimit: 0,
      // All that a page starts with stays in one piece, so that its style sheets keep their order.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }] } } },
      modulePreload: { polyfill: false },
      license: { fileName: "licences.txt" },
      reportCompressedSize: false,
    },
  };
}
