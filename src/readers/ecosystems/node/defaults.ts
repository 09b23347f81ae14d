// The default commands that work only where the files hold what they need. Each gives undefined where they do not.
import { join, resolve } from "../../../base/paths.js";
import { compareVersions, plainVersion } from "../../../base/versions.js";
import { asList, at, entriesOf, textAt } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { foldersHolding } from "../folders.js";
import type { Program, Workplace } from "../program.js";

export const TEST_FILE = /(?:[._-](?:test|spec)|(?:^|\/)test|\/__tests__\/[^/]+)\.[cm]?[jt]sx?$/;

/** Parts of the names of test runners' packages. */
const OTHER_RUNNERS = ["playwright", "cypress", "mocha", "jasmine"];

const foldersWithTests = oncePerScan((files) => foldersHolding(files.all.filter(({ path }) => TEST_FILE.test(path))));

/** A test runner fails where it finds no test. */
export function whereTested(command: string): Program["command"] {
  return ({ files, folder }) => (foldersWithTests(files, "").has(folder) ? command : undefined);
}

/** A script may name the files to format, and "." would take others too. */
export function prettier({ facts: { scripts = [] } }: Workplace): string | undefined {
  return scripts.some(({ name }) => /format|fmt|prettier/.test(name) && !/check/.test(name))
    ? undefined
    : "prettier --write .";
}

/** With no arguments, Mocha runs the JavaScript files that lie directly in test/. */
export function mocha({ files, folder }: Workplace): string | undefined {
  return files.inFolder(join(folder, "test")).some(({ name }) => /\.[cm]?js$/.test(name)) ? "mocha" : undefined;
}

/**
 * Bun's test runner needs no dependency. It is not offered beside another runner, for which the tests would be written.
 */
export function bunTest({ files, folder, facts }: Workplace): string | undefined {
  const hasOtherRunner = facts.dependencies.some(
    ({ name }) => name === "ava" || OTHER_RUNNERS.some((runner) => name.includes(runner)),
  );
  return facts.manager === "bun" && !hasOtherRunner && foldersWithTests(files, "").has(folder) ? "bun test" : undefined;
}

/**
 * tsc cannot read the components of Vue, Svelte or Astro. With `references`, `tsc --noEmit` may check no file at all.
 */
export async function tsc({ files, folder, facts }: Workplace): Promise<string | undefined> {
  const hasComponents = facts.dependencies.some(({ name }) => ["vue", "nuxt", "svelte", "astro"].includes(name));
  const file = files.pick(folder, "tsconfig.json");
  if (!file || hasComponents || facts.workspace === folder) return undefined;
  const config = await files.json(file);
  if (config === undefined || at(config, "references")) return undefined;
  const generator = await typeGenerator(facts);
  return generator ? `${generator} && ${facts.launcher} tsc --noEmit` : "tsc --noEmit";
}

/** Whether the settings that tsc is given say `noEmit`. With `-b`, those of each project that they refer to count. */
export async function emitsNothing({ files, folder }: Workplace, words: readonly string[]): Promise<boolean> {
  const settingsAt = (path = "."): unknown => {
    const file = resolve(folder, path.endsWith(".json") ? path : `${path}/tsconfig.json`);
    return file && files.has(file) && files.json(file);
  };
  if (words.some((word) => /^--(?:outDir|noEmit|declaration|emitDeclarationOnly)/.test(word))) return false;
  const top = await settingsAt(words.slice(1).find((word) => !word.startsWith("-")));
  const references = words.includes("-b") || words.includes("--build") ? asList(at(top, "references")) : [];
  const all =
    references.length > 0 ? await Promise.all(references.map((one) => settingsAt(textAt(one, "path")))) : [top];
  return all.every((settings) => at(settings, "compilerOptions", "noEmit") === true);
}

/** Frameworks that write types into an ignored folder, each with the first version that has a command for it. */
const TYPE_GENERATORS = [
  { dependency: "next", since: "15.5", command: "next typegen" },
  { dependency: "@react-router/dev", since: "7", command: "react-router typegen" },
  { dependency: "wxt", since: "0.1", command: "wxt prepare" },
];

async function typeGenerator(facts: PackageFacts): Promise<string | undefined> {
  for (const { dependency, since, command } of TYPE_GENERATORS) {
    const declared = facts.dependencies.find(({ name }) => name === dependency);
    const version = declared && ((await facts.lockedVersion?.(declared)) ?? declared.version);
    if (version && compareVersions(version, since) >= 0) return command;
  }
  return undefined;
}

/** Tauri's template has a script "tauri", and its docs go through that. */
export function tauri(task: string): Program["command"] {
  return ({ facts: { scripts, launcher } }) =>
    `${scripts?.find(({ name }) => name === "tauri")?.call ?? `${launcher} tauri`} ${task}`;
}

/** `ng new` has long written scripts for "lint" and "e2e", which fail until a builder for them is added. */
export function hasAngularTarget(target: string): Program["worksIn"] {
  return async ({ files, folder }) => {
    const file = files.pick(folder, "angular.json");
    const projects = entriesOf(at(file && (await files.json(file)), "projects"));
    // Nx may list only each project's folder, and keep the targets there.
    const mayHaveIt = (project: unknown): boolean =>
      typeof project === "string" || Boolean(at(project, "architect", target) ?? at(project, "targets", target));
    return projects.length === 0 || projects.some(([, project]) => mayHaveIt(project));
  };
}

/** Next.js 16 removed `next lint`, and many upgraded projects still have the script. */
export function hasNextLint({ facts }: Workplace): boolean {
  const version = plainVersion(facts.dependencies.find(({ name }) => name === "next")?.declared);
  return version === undefined || Number.parseInt(version, 10) < 16;
}
