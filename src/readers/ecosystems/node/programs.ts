// What the usual programs of a Node.js project do.

import { shellPath } from "../../../base/quoting.js";
import type { PackageFacts } from "../facts.js";
import type { Program, Tools } from "../program.js";
import {
  bunTest,
  emitsNothing,
  hasAngularTarget,
  hasNextLint,
  mocha,
  prettier,
  TEST_FILE,
  tauri,
  tsc,
  whereTested,
} from "./defaults.js";
import { eventHooks } from "./rush-commands.js";
import { jestFlags, vitestFlags } from "./test-files.js";

export { frameworksOf } from "./test-files.js";

const MANAGERS = "npm|pnpm|yarn|bun";
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
const FORMATTED = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|less|jsonc?|mdx?|ya?ml|html)$/;
/** Mocha, AVA and Node's own runner also take any file in test/. */
const TEST_FILE_OR_FOLDER = new RegExp(`${TEST_FILE.source}|(?:^|/)test/(?:[\\w-]+/)?[^/_]+\\.[cm]?[jt]s$`);

const CONFIG = ["--config=", "-c="];
const PRELOADS = [
  "--require=",
  "-r=",
  "--import=",
  "--loader=",
  "--env-file=",
  "--experimental-transform-types",
  "--experimental-strip-types",
  "--experimental-test-module-mocks",
];

/** Without `--with-deps`, which needs root. */
const BROWSERS = "playwright install";

const TEST = { job: "test", takesSeveral: true } as const;
const VITEST = {
  ...TEST,
  framework: "vitest",
  flagsFor: vitestFlags,
  needsDownload: ({ dependencies }: PackageFacts) => {
    const has = (pattern: RegExp): boolean => dependencies.some(({ name }) => pattern.test(name));
    return has(/^@vitest\/browser/) && has(/^playwright$/) ? BROWSERS : undefined;
  },
  forFile: "vitest run FILE",
  takes: TEST_FILE,
  keeps: [...CONFIG, "--root="],
} as const;
const JEST = {
  ...TEST,
  framework: "jest",
  flagsFor: jestFlags,
  forFile: "jest FILE",
  takes: TEST_FILE,
  keeps: [...CONFIG, "--env="],
} as const;
const MOCHA = {
  ...TEST,
  framework: "mocha",
  forFile: "mocha FILE",
  takes: TEST_FILE_OR_FOLDER,
  keeps: [...PRELOADS, "--config=", "--timeout=", "--exit", "--ui=", "-u=", "--file="],
} as const;
const NODE_TEST = {
  ...TEST,
  framework: "node:test",
  forFile: "node --test FILE",
  takes: TEST_FILE_OR_FOLDER,
  keeps: PRELOADS,
  isStandalone: true,
} as const;
const TSX_TEST = { ...NODE_TEST, forFile: "tsx --test FILE", isStandalone: undefined } as const;
const BUN_TEST = {
  job: "test",
  framework: "bun",
  forFile: (file: string) => `bun test ${shellPath(`./${file}`)}`,
  takes: TEST_FILE,
  isStandalone: true,
} as const;
const NG_TEST = {
  job: "test",
  forFile: "ng test --watch=false --include FILE",
  takes: TEST_FILE,
  worksIn: hasAngularTarget("test"),
} as const;
const AVA = { ...TEST, framework: "ava", forFile: "ava FILE", takes: TEST_FILE_OR_FOLDER } as const;
const ESLINT = { forFile: "eslint FILE", takes: SOURCE, keeps: [...CONFIG, "--flag="] } as const;
const ESLINT_CONFIGS = ["js", "mjs", "cjs", "ts"].map((extension) => `eslint.config.${extension}`);
const PRETTIER_CONFIGS = [
  ...["", ".json", ".yml", ".yaml", ".js", ".cjs", ".mjs"].map((end) => `.prettierrc${end}`),
  ...["js", "cjs", "mjs", "ts"].map((extension) => `prettier.config.${extension}`),
];
const BIOME = {
  packages: ["@biomejs/biome"],
  paths: ["biome.json", "biome.jsonc"],
  forFile: "biome lint FILE",
  takes: SOURCE,
};
const WRITE = ["--write", "-w", "--fix", "--apply", "--apply-unsafe"];

const TESTS: readonly Program[] = [
  { call: "vitest bench|list", job: "check" },
  { call: "jest", flags: ["--listTests", "--showConfig", "--clearCache"], job: "check" },
  { call: "vitest", flags: ["--typecheck.only"], job: "typecheck" },
  { call: "vitest run", ...VITEST, command: whereTested("vitest run"), packages: ["vitest"] },
  { call: "vitest", flags: ["--run", "--watch=false", "--no-watch"], ...VITEST },
  { call: "vitest", flags: ["--watch", "-w"], ...VITEST, note: "watches" },
  { call: "vitest watch|dev", ...VITEST, note: "watches" },
  { call: "vitest", ...VITEST, note: "watches", endsInCi: true },
  // A script for CI may add this to one that watches.
  { call: "jest", flags: ["--watchAll=false", "--watch=false"], ...JEST },
  { call: "jest", flags: ["--watch", "--watchAll"], ...JEST, note: "watches" },
  { call: "jest", ...JEST, command: whereTested("jest"), packages: ["jest"] },
  { call: "mocha|_mocha", flags: ["--watch", "-w"], ...MOCHA, note: "watches" },
  { call: "mocha|_mocha", ...MOCHA, command: mocha, packages: ["mocha"] },
  { call: "tsx --test", flags: ["--watch"], ...TSX_TEST, note: "watches" },
  { call: "tsx", flags: ["--test"], ...TSX_TEST },
  { call: "node --test", flags: ["--watch"], ...NODE_TEST, note: "watches" },
  { call: "node", flags: ["--test"], ...NODE_TEST },
  { call: "bun test", flags: ["--watch"], ...BUN_TEST, note: "watches" },
  { call: "bun test", ...BUN_TEST, command: bunTest },
  { call: "ava", flags: ["--watch", "-w"], ...AVA, note: "watches" },
  { call: "ava", ...AVA },
  {
    call: "tap",
    framework: "tap",
    job: "test",
    forFile: "tap run --disable-coverage --allow-empty-coverage FILE",
    takes: TEST_FILE_OR_FOLDER,
  },
  { call: "borp", ...TEST, framework: "node:test", forFile: "borp FILE", takes: TEST_FILE },
  { call: "jasmine", job: "test", forFile: "jasmine FILE", takes: TEST_FILE },
  { call: "tape|uvu|qunit|karma|web-test-runner|wtr|vscode-test|rstest", job: "test" },
  {
    call: "react-scripts|craco test",
    flags: ["--watchAll=false"],
    ...JEST,
    forFile: "react-scripts test --watchAll=false FILE",
  },
  {
    call: "react-scripts|craco test",
    ...JEST,
    forFile: "react-scripts test --watchAll=false FILE",
    note: "watches",
    endsInCi: true,
  },
  { call: "vue-cli-service test:unit", ...JEST, forFile: "vue-cli-service test:unit FILE" },
  { call: "ng test", flags: ["--watch=false", "--no-watch"], ...NG_TEST },
  { call: "ng test", ...NG_TEST, note: "watches" },
  { call: "ember test|exam", job: "test" },
  {
    call: "hardhat test",
    job: "test",
    forFile: "hardhat test FILE",
    takes: TEST_FILE_OR_FOLDER,
    otherTests: "*.t.sol",
  },
  { call: "playwright test", flags: ["--ui", "--debug"], job: "e2e", note: "watches" },
  {
    call: "playwright test",
    job: "e2e",
    framework: "playwright",
    needsDownload: () => BROWSERS,
    packages: ["@playwright/test", "playwright"],
    forFile: "playwright test FILE",
    takes: TEST_FILE,
    keeps: CONFIG,
  },
  { call: "cypress open", job: "e2e", note: "watches" },
  {
    call: "cypress run",
    job: "e2e",
    framework: "cypress",
    forFile: "cypress run --spec FILE",
    takes: /\.(?:cy|spec)\.[jt]sx?$/,
  },
  { call: "ng e2e", job: "e2e", worksIn: hasAngularTarget("e2e") },
  { call: "wdio|nightwatch|detox", job: "e2e" },
];

const TSC_CHECK: Program = {
  call: "tsc|tsgo",
  flags: ["--noEmit"],
  job: "typecheck",
  command: tsc,
  packages: ["typescript"],
};

const CHECKS: readonly Program[] = [
  { call: "eslint", flags: ["--print-config", "--env-info", "--inspect-config"], job: "check" },
  { call: "eslint", flags: ["--fix"], job: "lint-fix", note: "rewrites", ...ESLINT },
  { call: "eslint", job: "lint", ...ESLINT, command: "eslint .", packages: ["eslint"], paths: ESLINT_CONFIGS },
  {
    call: "biome format",
    flags: WRITE,
    job: "format",
    ...BIOME,
    command: "biome format --write .",
    forFile: "biome format --write FILE",
  },
  { call: "biome format", job: "check" },
  { call: "biome check|lint", flags: WRITE, job: "lint-fix", note: "rewrites", ...BIOME },
  { call: "biome check|lint|ci", job: "lint", ...BIOME, command: "biome lint ." },
  { call: "oxlint|xo|standard|tslint", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  { call: "oxlint", job: "lint", forFile: "oxlint FILE", takes: SOURCE },
  { call: "xo", job: "lint", forFile: "xo FILE", takes: SOURCE },
  { call: "standard", job: "lint", forFile: "standard FILE", takes: SOURCE },
  { call: "next lint", flags: ["--fix"], job: "lint-fix", note: "rewrites", worksIn: hasNextLint },
  { call: "next lint", job: "lint", worksIn: hasNextLint },
  { call: "ng lint", flags: ["--fix"], job: "lint-fix", note: "rewrites", worksIn: hasAngularTarget("lint") },
  { call: "ng lint", job: "lint", worksIn: hasAngularTarget("lint") },
  { call: "expo lint", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  { call: "expo|ultracite lint", job: "lint" },
  { call: "vue-cli-service lint", flags: ["--no-fix"], job: "lint", ...ESLINT },
  { call: "vue-cli-service lint", job: "lint-fix", note: "rewrites", ...ESLINT },
  { call: "tslint|jshint", job: "lint" },
  {
    call: "stylelint|ember-template-lint|knip|publint|attw|sherif|syncpack|madge|size-limit|commitlint|remark",
    job: "check",
  },
  {
    call: "prettier",
    flags: WRITE,
    job: "format",
    note: "rewrites",
    command: prettier,
    packages: ["prettier"],
    paths: PRETTIER_CONFIGS,
    forFile: "prettier --write FILE",
    takes: FORMATTED,
  },
  { call: "prettier", job: "check", isMinorLinter: true },
  { call: "oxfmt", flags: ["--check"], job: "check" },
  { call: "oxfmt", job: "format", note: "rewrites", forFile: "oxfmt FILE", takes: SOURCE },
  { call: "dprint fmt", job: "format", note: "rewrites", forFile: "dprint fmt FILE", takes: FORMATTED },
  { call: "dprint check", job: "check" },
  { call: "tsc|tsgo|vue-tsc|svelte-check", flags: ["--watch", "-w"], job: "dev", note: "watches" },
  TSC_CHECK,
  { call: "vue-tsc|svelte-check|tsd|flow", job: "typecheck" },
  { call: "astro check", job: "typecheck" },
  { call: "nuxt|nuxi typecheck", job: "typecheck" },
];

const BUNDLERS = "tsup|tsdown|rollup|rolldown|esbuild|webpack|rspack|swc|babel|unbuild|ncc";
const FRAMEWORKS = [
  "vite",
  "next",
  "nuxt",
  "nuxi",
  "astro",
  "remix",
  "react-router",
  "ng",
  "nest",
  "ember",
  "gatsby",
  "parcel",
  "rsbuild",
  "docusaurus",
  "vitepress",
  "electron-vite",
  "vue-cli-service",
  "react-scripts",
  "craco",
  "wp-scripts",
].join("|");

const TAURI = { packages: ["@tauri-apps/cli"], paths: ["src-tauri"], callsScript: true, isStandalone: true } as const;

const BUILDS: readonly Program[] = [
  { call: "tauri dev", job: "dev", note: "watches", command: tauri("dev"), ...TAURI },
  { call: "tauri build", job: "build", command: tauri("build"), ...TAURI },
  { call: `${FRAMEWORKS}|webpack dev|develop|serve`, job: "dev", note: "watches" },
  { call: `${FRAMEWORKS} build`, job: "build" },
  {
    call: "react-scripts|craco|expo|electron-forge|docusaurus|parcel|wp-scripts|react-native start",
    job: "dev",
    note: "watches",
  },
  { call: "vite $", job: "dev", note: "watches" },
  { call: "nodemon|ts-node-dev|webpack-dev-server", job: "dev", note: "watches" },
  { call: "tsx|wrangler watch|dev", job: "dev", note: "watches" },
  { call: `${BUNDLERS}|node|bun|nest`, flags: ["--watch", "--hot"], job: "dev", note: "watches" },
  { call: BUNDLERS, job: "build" },
  {
    call: "tsc|tsgo",
    job: "build",
    variantIn: async (place, words) => ((await emitsNothing(place, words)) ? TSC_CHECK : undefined),
  },
  { call: "nuxt|nuxi generate", job: "build" },
  { call: "bun build", job: "build" },
  { call: "electron-forge make|package", job: "build" },
  { call: "next|nest start", job: "start" },
];

const INSTALL = {
  job: "install",
  hooks: [
    "preinstall",
    "install",
    "postinstall",
    "prepublish",
    "preprepare",
    "prepare",
    "postprepare",
    "dependencies",
    "pnpm:devPreinstall",
  ],
  keeps: ["--legacy-peer-deps", "--force", "--ignore-engines"],
} as const;

const PREPARATIONS: readonly Program[] = [
  { call: "changeset|lerna publish", job: "deploy" },
  // These push, or publish, by default.
  { call: "lerna version", job: "deploy" },
  { call: "nx release", job: "deploy" },
  { call: "auto shipit|release", job: "deploy" },
  { call: "bumpp", job: "deploy" },
  // Even a dry run of these runs the package's scripts for a release.
  { call: "npm|pnpm|yarn pack", job: "check", hooks: ["prepack", "prepare", "postpack"] },
  { call: `${MANAGERS} publish`, job: "deploy", hooks: ["prepublishOnly", "prepack", "publish", "postpublish"] },
  {
    call: "rush|install-run-rush build|rebuild",
    job: "build",
    hooks: ["build"],
    sideCommands: eventHooks("RushBuild"),
  },
  { call: "rush|install-run-rush install|update", job: "install", sideCommands: eventHooks("RushInstall") },
  { call: "docusaurus|ng|hexo deploy", job: "deploy" },
  { call: "vsce|ovsx|jsr|electron-forge publish", job: "deploy" },
  { call: `${MANAGERS} install|i|ci|clean-install|add $`, ...INSTALL },
  { call: "yarn $", ...INSTALL },
  // The words after these are packages, and not programs to run.
  { call: `${MANAGERS} install|i|add|remove|update|upgrade|up|why|view|info`, job: "install" },
  { call: "knex ... migrate:rollback|migrate:down", job: "drop-data" },
  { call: "sequelize|sequelize-cli db:drop|db:migrate:undo*|db:seed:undo*", job: "drop-data" },
  { call: "typeorm|mikro-orm ... schema:drop|schema:fresh|migration:revert|migration:fresh", job: "drop-data" },
  { call: "drizzle-kit push", flags: ["--force"], job: "drop-data" },
  { call: "prisma migrate reset", job: "drop-data" },
  { call: "prisma db push", flags: ["--force-reset", "--accept-data-loss"], job: "drop-data" },
  { call: "prisma migrate deploy", job: "migrate" },
  { call: "drizzle-kit migrate", job: "migrate" },
  { call: "knex migrate:latest", job: "migrate" },
  { call: "sequelize|sequelize-cli db:migrate", job: "migrate" },
  { call: "typeorm migration:run", job: "migrate" },
  // With `--with-deps` it would install system packages, as root.
  { call: "playwright install", job: "generate", onlyPrepares: true, onlyInCi: "--with-deps" },
  { call: "prisma generate", job: "generate" },
  { call: "graphql-codegen|relay-compiler|openapi-typescript|orval", job: "generate" },
  { call: "svelte-kit sync", job: "generate" },
  { call: "nuxt|nuxi|wxt prepare", job: "generate" },
  { call: "react-router|next typegen", job: "generate" },
];

export const programs: readonly Program[] = [...TESTS, ...CHECKS, ...BUILDS, ...PREPARATIONS];

export const tests: Tools["tests"] = {
  path: /(?:^|[/.])(?:test|spec)|(?:test|spec)(?:s?\.|[^/]{0,100}\/)|\.cy\./i,
  text: /\bimport\.meta\.vitest\b/,
};
