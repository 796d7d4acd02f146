/** What each folder of `src` may import besides itself. */
const MAY_IMPORT = {
  rules: [],
  record: ["rules"],
  solver: ["rules"],
  bots: ["rules", "solver"],
  coach: ["rules", "record", "solver", "bots"],
  daily: ["rules", "record", "solver", "bots"],
  text: ["rules", "record", "solver", "bots", "coach", "daily"],
  table: ["rules", "record", "bots"],
  group: ["rules", "record", "solver", "bots", "coach", "table"],
  library: ["rules", "record", "solver", "bots", "coach", "text"],
  server: ["rules", "record", "bots", "text", "table", "coach", "group"],
  cli: ["rules", "record", "solver", "bots", "coach", "text", "table", "library", "server"],
  web: ["rules", "record", "solver", "bots", "coach", "daily", "text", "table", "group"],
};

/** The layers of `src/web`, from the top. Each imports only those below it. */
const WEB_LAYERS = ["app", "screens", "parts", "services"];

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "node-only-in-server-and-cli",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(server|cli)/" },
      to: { dependencyTypes: ["core"] },
    },
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
    ...WEB_LAYERS.slice(1).map((layer, above) => ({
      name: `web-${layer}-imports`,
      severity: "error",
      from: { path: `^src/web/${layer}/` },
      to: { path: `^src/web/(${WEB_LAYERS.slice(0, above + 1).join("|")})/` },
    })),
    {
      name: "the-worker-has-no-words",
      severity: "error",
      from: { path: "^src/web/services/worker/worker\\.ts$" },
      to: { path: "^src/text/say\\.ts$", reachable: true },
    },
    {
      name: "no-screen-imports-another",
      severity: "error",
      from: { path: "^src/web/screens/([^/]+)/" },
      to: { path: "^src/web/screens/", pathNot: "^src/web/screens/$1/" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
  },
};
