import { folderOf, join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { argumentOf, type Call, parseCalls, textOf } from "../../../formats/calls.js";
import { enclosingFolders } from "../folders.js";
import type { Program, Workplace } from "../program.js";

const BAZEL = "bazel|bazelisk";

export const programs: readonly Program[] = [
  { call: `${BAZEL} run *push*|*publish*|*deploy*|*release*`, job: "deploy" },
  {
    call: `${BAZEL} test|coverage`,
    job: "test",
    forFile: testsOfFile,
    takes: /test|spec/i,
    keeps: ["--test_tag_filters="],
    isStandalone: true,
  },
  { call: `${BAZEL} build`, job: "build", isStandalone: true },
];

/** The test target that lists the file, or else all the tests of the nearest BUILD file. */
async function testsOfFile(file: string, { files, folder }: Workplace): Promise<string | undefined> {
  const path = join(folder, file);
  const buildFile = enclosingFolders(files, folderOf(path))
    .map((at) => files.pick(at, "BUILD.bazel", "BUILD"))
    .find(Boolean);
  if (!buildFile) return undefined;
  const owner = folderOf(buildFile);
  const { calls } = parseCalls((await files.text(buildFile)) ?? "");
  const tests = calls.filter(({ name }) => /_tests?$|test_suite$/.test(name));
  if (tests.length === 0) return undefined;
  const source = files.relative(owner, path);
  const lists = (call: Call): boolean => argumentOf(call, "srcs")?.texts.some(({ value }) => value === source) === true;
  const [own, another] = tests.filter(lists);
  // A name that a loop or a macro computes is not known.
  const name = own && !another ? /^[\w./-]+$/.exec(textOf(own, "name") ?? "")?.[0] : undefined;
  const label = `//${owner === folder ? "" : files.relative(folder, owner)}:${name ?? "all"}`;
  // One target often runs every class of a folder, and then a filter picks the file's class. With several targets
  // there is no filter, since it would fail those that lack the class.
  const isShared = !name && tests.length === 1 && tests[0]?.name === "java_test" && /Test\.java$/.test(file);
  const filter = isShared ? ` ${shellWord(`--test_filter=${nameOf(file).replace(/\.java$/, "")}`)}` : "";
  return `bazel test ${shellWord(label)}${filter}`;
}
