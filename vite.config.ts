import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { supportedBrowsers } from "./scripts/browsers.js";
import { siteMessages } from "./scripts/messages/site-plugin.js";
import { servedPage } from "./scripts/served-page.js";

const installable = VitePWA({
  strategies: "injectManifest",
  srcDir: "device/offline",
  filename: "sw.ts",
  // The page registers the worker itself, once the first screen is up.
  injectRegister: false,
  // Each language has a manifest of its own, which `siteMessages` writes.
  manifest: false,
  injectManifest: {
    globPatterns: ["**/*.{html,js,json,css,svg,woff2,webmanifest}"],
    rollupFormat: "iife",
  },
});

/** What the installed app is in every language. Its large icons are not cached: a browser keeps its own. */
const MANIFEST = {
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
};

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
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "first", tags: ["$initial"] },
            // What later screens have in common is one script, and not one for each pair of them.
            { name: "shared", minShareCount: 2, test: (id) => !id.includes("/features/") },
          ],
        },
      },
    },
  },
  worker: { format: "es" },
  plugins: [supportedBrowsers(), siteMessages(MANIFEST), servedPage(), installable],
});
