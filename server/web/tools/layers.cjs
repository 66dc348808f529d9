// The rules for dependency-cruiser: no circles, and each folder of src/ imports only from those before it.

const ENGINE = ["base", "words", "api", "storage", "referee", "sync", "backends"];
const LAYERS = [...ENGINE, "device", "ui", "state", "features", "games", "app"];

/** @param {string[]} layers */
const within = (layers) => `^src/(${layers.join("|")})/`;

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    { name: "circle", from: {}, to: { circular: true } },
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-a-later-layer`,
      from: { path: within([layer]) },
      to: { path: within(LAYERS.slice(index + 1)) },
    })),
    { name: "folder-is-in-no-layer", from: {}, to: { path: "^src/[^/]+/", pathNot: within(LAYERS) } },
    {
      name: "game-imports-another",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    {
      name: "engine-renders",
      from: { path: within(ENGINE) },
      to: { path: "^node_modules/(preact|lucide-preact|@preact/signals)/" },
    },
    { name: "unresolved", from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "^(node_modules|generated)/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
