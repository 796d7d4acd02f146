import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const installable = VitePWA({
  strategies: "injectManifest",
  srcDir: "services/offline",
  filename: "sw.ts",
  // The page registers the worker itself, once the first screen is up.
  injectRegister: false,
  // The large icons are for installing, and the browser keeps its own copy of them.
  includeManifestIcons: false,
  injectManifest: { globPatterns: ["**/*.{html,js,css,svg,woff2}"], rollupFormat: "iife" },
  manifest: {
    name: "Shut the Box",
    short_name: "Shut the Box",
    description: "Play Shut the Box by your own house rules, and learn the best move.",
    categories: ["games"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: "#f3e7d0",
    background_color: "#f3e7d0",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    shortcuts: [{ name: "Daily box", url: "./#/daily" }],
  },
});

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site work under any sub-path.
  base: "./",
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  plugins: [installable],
});
