import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TABLES_META } from "../src/table/offer.ts";
import { compressFolder } from "./compress.js";
import { root } from "./run.js";

/** Writes the page as our own server sends it: marked as offering tables, as a static host's is not. */
export function servedPage() {
  return {
    name: "served-page",
    writeBundle({ dir }) {
      const page = readFileSync(join(dir, "index.html"), "utf8");
      const folder = join(root, "dist/served");
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        join(folder, "index.html"),
        page.replace("</head>", `<meta name="${TABLES_META}"></head>`),
      );
      compressFolder(folder);
    },
  };
}
