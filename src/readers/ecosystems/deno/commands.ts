import type { Commands } from "../../../base/terms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { foldersHolding } from "../folders.js";

const TEST_FILE = /(?:^|[._])test\.m?[jt]sx?$/;

const foldersWithTests = oncePerScan((files) => foldersHolding(files.all.filter(({ name }) => TEST_FILE.test(name))));

export function commandsOf(files: Files, folder: string, hasManifest: boolean): Commands {
  return {
    ...(hasManifest && { install: "deno install", add: "deno add" }),
    // It fails where it finds no test, and without permissions, where one reads a file or the environment.
    ...(foldersWithTests(files, "").has(folder) && { test: "deno test -A" }),
    lint: "deno lint",
    format: "deno fmt",
  };
}
