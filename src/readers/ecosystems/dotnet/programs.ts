import { join, nameOf } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import type { Program, Tools, Workplace } from "../program.js";
import { buildEvents } from "./build-events.js";
import { TESTING_PLATFORM } from "./settings.js";

/** CI builds in a step of its own. Anywhere else, these would take the code as it was before an edit. */
const onlyInCi = "--no-build|--no-restore";

export const programs: readonly Program[] = [
  { call: "dotnet nuget push", job: "deploy" },
  { call: "dotnet ef database drop", job: "drop-data" },
  { call: "dotnet restore", job: "install" },
  { call: "dotnet paket|tool|workload restore", job: "install" },
  { call: "dotnet test", flags: ["--list-tests"], job: "check" },
  // F# names its tests freely, so no filter follows from a file's name.
  {
    call: "dotnet test",
    job: "test",
    onlyInCi,
    sideCommands: buildEvents,
    picksPart: namesFramework,
    forFile: testsOfFile,
    takes: /(?:Tests?|Facts|Specs?)\.(?:cs|vb)$/,
  },
  { call: "dotnet format", flags: ["--verify-no-changes"], job: "lint", onlyInCi },
  { call: "dotnet format", job: "format", note: "rewrites", forFile: formatFile, takes: /\.(?:cs|vb)$/ },
  { call: "dotnet fantomas|csharpier", flags: ["--check"], job: "lint" },
  { call: "dotnet csharpier check", job: "lint" },
  { call: "dotnet fantomas", job: "format", note: "rewrites", forFile: "dotnet fantomas FILE", takes: /\.fs[ix]?$/ },
  { call: "dotnet csharpier", job: "format", note: "rewrites" },
  { call: "dotnet build|publish|pack", job: "build", onlyInCi, sideCommands: buildEvents },
  { call: "dotnet watch", job: "dev", note: "watches", sideCommands: buildEvents },
  { call: "dotnet ef database update", job: "migrate" },
];

/** One target framework is one cell of CI's matrix, and the SDK to install may lack its runtime. */
function namesFramework(words: readonly string[]): boolean {
  return words.some((word) => /^(?:-f|--framework)(?:=|$)/.test(word));
}

/** A test class has its file's name. On the testing platform, xUnit and TUnit have filters of their own. */
async function testsOfFile(file: string, { files, folder, facts }: Workplace): Promise<string | undefined> {
  const { test } = facts.defaultCommands;
  const name = nameOf(file).replace(/\.\w+$/, "");
  const uses = (runner: RegExp): boolean => facts.dependencies.some((dependency) => runner.test(dependency.name));
  const text = await files.glance(join(folder, file));
  // A filter that fits no test is a pass, so the class must have that name, and not be abstract.
  const classes = Array.from(text.matchAll(/(?<!abstract |MustInherit )\bclass (\w+)/gi), ([, one = ""]) => one);
  if (!test || (classes.length > 0 && !classes.some((one) => one.includes(name)))) return undefined;
  const isOnPlatform = facts.features?.some((feature) => feature.name === TESTING_PLATFORM);
  if (isOnPlatform && uses(/^xunit\.v3/i)) return `${test} --filter-class ${shellWord(`*.${name}`)}`;
  // The older runner passes on what follows "--".
  if (uses(/^TUnit\b/i)) return `${test}${isOnPlatform ? "" : " --"} --treenode-filter ${shellWord(`/*/*/${name}/*`)}`;
  return `${test} --filter ${shellWord(`FullyQualifiedName~${name}`)}`;
}

/** The package's default names the project, where its folder holds several. */
function formatFile(file: string, { facts }: Workplace): string | undefined {
  const { format } = facts.defaultCommands;
  return format?.startsWith("dotnet format") ? `${format} --include ${shellPath(file)}` : undefined;
}

export const tests: Tools["tests"] = { path: /test|spec|facts/i, text: /\[<?(?:Fact|Theory|Test\w*)\b/ };
