import { createHash } from "node:crypto";
import { join } from "node:path";
import { root } from "../run.js";
import { readCatalogues, textOf, withValuesIsolated } from "./catalogues.js";

function describeApp(lang, catalogue) {
  const text = (id) => textOf(catalogue[id]);
  return {
    lang,
    dir: text("language.direction"),
    name: text("app.name"),
    short_name: text("app.name"),
    description: text("app.description"),
    shortcuts: [{ name: text("menu.daily.title"), url: "./#/daily" }],
  };
}

/**
 * Gives the site a file of messages for each language.
 * The page fetches its visitor's, in place of the English that Node and the library import.
 */
export function siteMessages(manifest) {
  let prefix;
  return {
    name: "site-messages",
    enforce: "pre",
    resolveId: (source) =>
      source.endsWith("/compiled/english.js")
        ? join(root, "src/web/device/visitors-catalogue.ts")
        : null,
    generateBundle() {
      const catalogues = readCatalogues();
      const files = [...catalogues].map(([language, catalogue]) => ({
        name: `${language}.json`,
        source: JSON.stringify(withValuesIsolated(catalogue)),
      }));
      for (const [language, catalogue] of catalogues) {
        const source = JSON.stringify({ ...manifest, ...describeApp(language, catalogue) });
        this.emitFile({ type: "asset", fileName: `manifest-${language}.webmanifest`, source });
      }
      const digest = createHash("sha256").update(JSON.stringify(files)).digest("hex");
      prefix = `assets/messages-${digest.slice(0, 8)}-`;
      for (const { name, source } of files) {
        this.emitFile({ type: "asset", fileName: prefix + name, source });
      }
    },
    transformIndexHtml: {
      order: "post",
      handler: () => [
        { tag: "meta", attrs: { name: "messages", content: prefix }, injectTo: "head" },
      ],
    },
  };
}
