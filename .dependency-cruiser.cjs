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
  ledger: ["rules", "record", "solver", "coach"],
  group: ["rules", "record", "solver", "bots", "coach", "table", "ledger"],
  profile: ["rules", "record", "table", "ledger"],
  library: ["rules", "record", "solver", "bots", "coach", "text"],
  server: ["rules", "record", "bots", "text", "table", "coach", "ledger", "group", "profile"],
  cli: ["rules", "record", "solver", "bots", "coach", "text", "table", "library", "server"],
  web: [
    "rules",
    "record",
    "solver",
    "bots",
    "coach",
    "daily",
    "text",
    "table",
    "ledger",
    "group",
    "profile",
  ],
};

/** The layers of `src/web`, from the top. Each imports only those below it. */
const WEB_LAYERS = ["app", "features", "ui", "device"];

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
      from: { path: "^src/web/device/worker/worker\\.ts$" },
      to: { path: "^src/text/say\\.ts$", reachable: true },
    },
    {
      name: "the-device-has-no-markup",
      severity: "error",
      from: { path: "^src/web/device/.*\\.tsx$" },
      to: {},
    },
    {
      name: "the-device's-ledger-runs-without-a-page",
      severity: "error",
      from: { path: "^src/web/device/ledger/(history|finish|outbox)\\.ts$" },
      to: { path: "node_modules/(preact|@preact)/", reachable: true },
    },
    {
      name: "the-server's-log-knows-no-tables-or-groups",
      severity: "error",
      from: { path: "^src/server/log/" },
      to: { path: "^src/(server/(tables|groups|http)|table|group|ledger)/" },
    },
    {
      name: "no-feature-imports-another",
      severity: "error",
      from: { path: "^src/web/features/([^/]+)/" },
      to: { path: "^src/web/features/", pathNot: "^src/web/features/$1/" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
  },
};
