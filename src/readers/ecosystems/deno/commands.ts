import type { Commands } from "../../../base/terms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import { foldersHolding } from "../folders.js";

const IN_TEST_FOLDER = /(?:^|\/)__tests__\/.*\.m?[jt]sx?$/;
const NAMED_AS_TEST = /(?:^|[/._])test\.m?[jt]sx?$/;

function isTestFile({ path }: File): boolean {
  return NAMED_AS_TEST.test(path) || IN_TEST_FOLDER.test(path);
}

const foldersWithTests = oncePerScan((files) => foldersHolding(files.all.filter(isTestFile)));

export function commandsOf(files: Files, folder: string, hasManifest: boolean): Commands {
  return {
    ...(hasManifest && { install: "deno install", add: "deno add" }),
    // `deno test` fails if it finds no test. Without -A, so does any test that reads a file or the environment.
    ...(foldersWithTests(files, "").has(folder) && { test: "deno test -A" }),
    lint: "deno lint",
    format: "deno fmt",
  };
}
