import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { siteMessages } from "./scripts/messages/site-plugin.js";
import { servedPage } from "./scripts/served-page.js";

const installable = VitePWA({
  strategies: "injectManifest",
  srcDir: "services/offline",
  filename: "sw.ts",
  // The page registers the worker itself, once the first screen is up.
  injectRegister: false,
  // The large icons are for installing, and the browser keeps its own copy of them.
  includeManifestIcons: false,
  injectManifest: { globPatterns: ["**/*.{html,js,json,css,svg,woff2}"], rollupFormat: "iife" },
  manifest: {
    name: "Shut the Box",
    short_name: "Shut the Box",
    description: "Play Shut the Box by your own house rules, and learn the best move.",
    categories: ["games"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: "#10301f",
    background_color: "#10301f",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [{ name: "Daily box", url: "./#/daily" }],
  },
});

const PARSER = "@formatjs/icu-messageformat-parser";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site work under any sub-path.
  base: "./",
  // Messages are compiled in the build, so the page needs no parser for them.
  resolve: { alias: { [PARSER]: `${PARSER}/no-parser.js` } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Waiting for the messages would otherwise scatter the first screen over dozens of files.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "first", tags: ["$initial"] }] } },
    },
  },
  worker: { format: "es" },
  plugins: [siteMessages(), servedPage(), installable],
});
