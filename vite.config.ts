import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site work under any sub-path.
  base: "./",
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
});
