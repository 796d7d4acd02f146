// Fits the site to the browsers that `browserslist` in package.json names.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import browserslistToEsbuild from "browserslist-to-esbuild";
import hasPseudo from "css-has-pseudo";
import { transformWithOxc } from "vite";
import { readCatalogues, textOf } from "./messages/catalogues.js";
import { root } from "./run.js";

/** The oldest version of each browser, such as `safari16.4`. */
const TARGETS = browserslistToEsbuild(undefined, { path: root });
const versionOf = (name) => TARGETS.find((target) => target.startsWith(name)).slice(name.length);

/** Such as "Safari 16.4". */
export const OLDEST = ["Safari", "Chrome", "Firefox"].map(
  (name) => `${name} ${versionOf(name.toLowerCase())}`,
);

async function oldBrowserScript() {
  const notices = [...readCatalogues()].map(([language, catalogue]) => [
    language,
    Object.fromEntries(
      ["app.oldBrowser", "language.direction"].map((id) => [id, textOf(catalogue[id])]),
    ),
  ]);
  const file = fileURLToPath(new URL("../src/web/old-browser.ts", import.meta.url));
  const { code } = await transformWithOxc(readFileSync(file, "utf8"), file, {
    tsconfig: false,
    target: "es2015",
  });
  const values = [Object.fromEntries(notices), OLDEST.join(", ")].map((each) =>
    JSON.stringify(each),
  );
  return `(function (NOTICES, OLDEST) {\n${code}})(${values.join(", ")});\n`;
}

export function supportedBrowsers() {
  let fileName;
  return {
    name: "supported-browsers",
    // Each rule with `:has()` gets a twin, which the polyfill in main.tsx brings to life.
    config: () => ({ build: { target: TARGETS }, css: { postcss: { plugins: [hasPseudo()] } } }),
    async buildStart() {
      const source = await oldBrowserScript();
      const digest = createHash("sha256").update(source).digest("hex").slice(0, 8);
      fileName = `assets/old-browser-${digest}.js`;
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: {
      order: "post",
      handler: () => [
        { tag: "script", attrs: { defer: true, src: `./${fileName}` }, injectTo: "head-prepend" },
      ],
    },
  };
}
