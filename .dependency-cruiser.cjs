/** What each folder of `src` may import besides itself. */
const MAY_IMPORT = {
  rules: [],
  solver: ["rules"],
  bots: ["rules", "solver"],
  coach: ["rules", "solver", "bots"],
  text: ["rules", "solver", "bots", "coach"],
  table: ["rules", "bots", "text"],
  library: ["rules", "solver", "bots", "coach", "text"],
  server: ["rules", "bots", "text", "table"],
  cli: ["rules", "solver", "bots", "coach", "text", "table", "library", "server"],
  web: ["rules", "solver", "bots", "coach", "text", "table"],
};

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
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
  },
};
