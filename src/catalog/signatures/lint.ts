import { PACKAGE_JSON, PRE_COMMIT, PYPROJECT, PYTHON_TOOLS, WORKFLOWS } from "../places.js";
import type { Signature } from "../signature.js";

export const LINT: readonly Signature[] = [
  // Plugins and shared configs are left out: they outlive a move to another linter, and Oxlint loads them too.
  {
    id: "eslint",
    name: "ESLint",
    category: "lint",
    packages: { npm: ["eslint"] },
    config: ["eslint.config.*", ".eslintrc", ".eslintrc.*"],
    settings: [
      { files: PACKAGE_JSON, pattern: /"eslintConfig": ?\{/, shows: "has an eslintConfig section" },
      { files: PRE_COMMIT, pattern: /\bid: *eslint\b/, shows: "runs the eslint hook" },
    ],
    programs: ["eslint"],
  },
  {
    id: "prettier",
    name: "Prettier",
    category: "lint",
    packages: { npm: ["prettier"] },
    config: [".prettierrc", ".prettierrc.*", "prettier.config.*"],
    settings: [
      { files: PACKAGE_JSON, pattern: /^(?: {2}| {4}|\t)"prettier": ?\{/m, shows: "has a prettier section" },
      { files: PRE_COMMIT, pattern: /\bid: *prettier\b/, shows: "runs the prettier hook" },
    ],
    programs: ["prettier"],
  },
  {
    id: "biome",
    name: "Biome",
    category: "lint",
    packages: { npm: ["@biomejs/biome"] },
    config: ["biome.json", "biome.jsonc"],
    settings: [{ files: PRE_COMMIT, pattern: /\bid: *biome-/, shows: "runs a Biome hook" }],
    programs: ["biome"],
  },
  {
    id: "ruff",
    name: "Ruff",
    category: "lint",
    packages: { pypi: ["ruff"] },
    config: ["ruff.toml", ".ruff.toml"],
    settings: [
      { files: PYPROJECT, pattern: /^\[tool\.ruff[\].]/m, shows: "has a ruff section" },
      { files: PRE_COMMIT, pattern: /\bid: *ruff\b/, shows: "runs a Ruff hook" },
      {
        files: WORKFLOWS,
        pattern: /\/ruff-action@|\b(?:pip3? install|uvx) [^\n]{0,200}\bruff\b/,
        shows: "installs Ruff",
      },
    ],
    programs: ["ruff"],
  },
  {
    id: "mypy",
    name: "mypy",
    category: "lint",
    packages: { pypi: ["mypy"] },
    config: ["mypy.ini", ".mypy.ini"],
    settings: [
      { files: PYTHON_TOOLS, pattern: /^\[(?:tool\.)?mypy\]/m, shows: "has a mypy section" },
      { files: PRE_COMMIT, pattern: /\bid: *mypy\b/, shows: "runs the mypy hook" },
      { files: WORKFLOWS, pattern: /\b(?:pip3? install|uvx) [^\n]{0,200}\bmypy\b/, shows: "installs mypy" },
    ],
    programs: ["mypy"],
  },
  {
    id: "rubocop",
    name: "RuboCop",
    category: "lint",
    packages: { gem: ["rubocop"] },
    companions: { gem: ["rubocop-*"] },
    config: [".rubocop.yml"],
    programs: ["rubocop"],
  },
  {
    id: "golangci-lint",
    name: "golangci-lint",
    category: "lint",
    packages: { go: ["github.com/golangci/golangci-lint"] },
    config: [".golangci.*"],
    settings: [
      { files: WORKFLOWS, pattern: /\bgolangci\/golangci-lint\b/, shows: "runs golangci-lint" },
      { files: PRE_COMMIT, pattern: /\bid: *golangci-lint\b/, shows: "runs the golangci-lint hook" },
    ],
    programs: ["golangci-lint"],
  },
];
