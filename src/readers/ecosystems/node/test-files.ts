// Which runner a JavaScript test is written for, and the flags without which that runner could pass having run nothing.
import { join } from "../../../base/paths.js";
import { regionFinder, SYNTAX, searchCode } from "../../../formats/syntax.js";
import type { Workplace } from "../program.js";
import { TEST_FILE } from "./defaults.js";

/** The frameworks whose runners take a test that imports this module. Bun also stands in for Jest and node:test. */
const BY_IMPORT: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "node:test": ["node:test", "bun"],
    vitest: ["vitest"],
    "@jest/globals": ["jest", "bun"],
    "bun:test": ["bun"],
    "@playwright/test": ["playwright"],
    ava: ["ava"],
    tap: ["tap", "node:test"],
  }),
);
const WITH_GLOBALS = ["jest", "vitest", "mocha", "bun", "other"];

const IMPORT = /(?:\bfrom|\brequire\s?\(|^import)\s{0,9}["']([^"'\n]{1,40})["']/gm;
const TEST_CALL = /(?<![.\w])(?:describe|it|test|suite)(?:\.\w{1,20}){0,3}\s?[(`]/;
/** `import { test } from "./fixtures"` or `const test = require("tape")`. */
const OWN_BINDING = /\b(?:import|const|let|var)\s[\w\s{,]{0,200}?\b(?:describe|it|test)\b/;

export async function frameworksOf(file: string, { files, folder }: Workplace): Promise<readonly string[] | undefined> {
  const text = /\.[cm]?[jt]sx?$/.test(file) && (await files.glance(join(folder, file)));
  if (!text) return undefined;
  const isNamedAsTest = TEST_FILE.test(file) && !file.includes("__tests__/");
  // A file of fixtures makes a `test` for others to call.
  if (!isNamedAsTest && /\bexport (?:const|\{)[\w ,]{0,80}\btest\b/.test(text)) return [];
  const regionAt = regionFinder(text, SYNTAX.javascript);
  const runner = [...text.matchAll(IMPORT)].find(
    ({ 1: name = "", index }) => BY_IMPORT.has(name) && regionAt(index) === "code",
  );
  const imported = BY_IMPORT.get(runner?.[1] ?? "");
  const hasCalls = searchCode(text, SYNTAX.javascript, TEST_CALL) !== undefined;
  if (imported && (hasCalls || isNamedAsTest)) return imported;
  if (hasCalls && /\bcy\.\w/.test(text)) return ["cypress"];
  if (hasCalls) return OWN_BINDING.test(text) || !/test|spec/.test(file) ? undefined : WITH_GLOBALS;
  // Such a file may still test with plain assertions, or with a suite that it imports.
  return isNamedAsTest || /\.(?:test|spec)\./.test(file) || /^(?:assert|t\.|tap\.)/m.test(text) ? undefined : [];
}

/** Jest takes its arguments for regular expressions, which app/[id]/a.test.js does not match. */
export async function jestFlags(tests: readonly string[], place: Workplace): Promise<string[]> {
  const byPath = tests.some((file) => /[[\](){}+$^|?*]/.test(file)) ? ["--runTestsByPath"] : [];
  return [...(await failWithNoTests(place, ["package.json", "jest.config."])), ...byPath];
}

export function vitestFlags(_tests: readonly string[], place: Workplace): Promise<string[]> {
  return failWithNoTests(place, ["vitest.config.", "vite.config."]);
}

/** A file that the settings leave out is otherwise a pass, where they have `passWithNoTests`. */
async function failWithNoTests({ files, folder }: Workplace, starts: readonly string[]): Promise<string[]> {
  for (const { name, path } of files.inFolder(folder)) {
    const isSettings = starts.some((start) => name.startsWith(start));
    if (isSettings && /(?<!-)passWithNoTests/.test(await files.glance(path))) return ["--passWithNoTests=false"];
  }
  return [];
}
