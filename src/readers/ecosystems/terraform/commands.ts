import { defined } from "../../../base/collections.js";
import { join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { blocksAt } from "../../../formats/hcl.js";
import type { Files } from "../../../tree/files.js";
import { type HclFile, parseAll, textOf } from "./hcl-files.js";

/** `program` is "terraform" or "tofu". */
export async function commandsOf(
  files: Files,
  folder: string,
  program: string,
  hasBackend: boolean,
): Promise<Commands> {
  const testFiles = [...files.inFolder(folder), ...files.inFolder(join(folder, "tests"))].filter(({ name }) =>
    /\.(?:tf|tofu)test\.hcl$/.test(name),
  );
  const tests = await parseAll(
    files,
    testFiles.map(({ path }) => path),
  );
  return defined({
    // A backend needs credentials, and checking the code does not need the backend.
    install: `${program} init${hasBackend ? " -backend=false" : ""}`,
    test: tests.length > 0 && tests.every(createsNothing) ? `${program} test` : undefined,
    lint: files.pick(folder, ".tflint.hcl") ? "tflint --init && tflint" : `${program} fmt -check -recursive`,
    format: `${program} fmt -recursive`,
    typecheck: `${program} validate`,
  });
}

/** Unless it only plans or mocks its providers, a test creates real infrastructure. */
function createsNothing({ top }: HclFile): boolean {
  if (blocksAt(top, "run").every((run) => textOf(run, "command") === "plan")) return true;
  // A mock with an alias replaces the provider only in the runs that ask for it.
  const mocksByDefault = blocksAt(top, "mock_provider").some((mock) => textOf(mock, "alias") === undefined);
  return mocksByDefault && blocksAt(top, "provider").length === 0;
}
