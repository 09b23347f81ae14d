// What has to be generated or built before a package's tests can load their code, and what the machine must have.
import { isWithin, join, resolve } from "../../../base/paths.js";
import { textAt } from "../../../formats/values.js";
import { isNotInstalled } from "../locks.js";
import type { Tools, Workplace } from "../program.js";
import { TEST_FILE } from "./defaults.js";
import { readManifest } from "./manifest.js";

const MOST_SAMPLES = 5;
const MOST_MEMBERS = 30;
/** A tsconfig.json may extend one that a framework writes, with the command that does so. */
const CONFIG_WRITERS = [
  [".svelte-kit/tsconfig.json", "svelte-kit sync"],
  [".nuxt/tsconfig", "nuxt prepare"],
  [".wxt/tsconfig.json", "wxt prepare"],
] as const;
const IMPORTS_OUTPUT = /(?:from |require\()["'](\.\.\/(?:\.\.\/)?(?:dist|build|lib|out))["'/]/;

export async function preparation(place: Workplace): ReturnType<NonNullable<Tools["preparation"]>> {
  const { files, folder, facts } = place;
  const textOf = (...names: string[]): string =>
    facts.scripts?.flatMap(({ name, command }) => (names.includes(name) ? command : [])).join("\n") ?? "";
  const doneAnyway = textOf("postinstall", "prepare", "pretest", "test");
  const hasSchema =
    files.folders.has(join(folder, "prisma")) && facts.dependencies.some(({ name }) => name === "prisma");
  const build = facts.scripts?.find(({ name }) => name === "build")?.call;
  const mayNeedBuild = build !== undefined && !/build|tsc|turbo|nx /.test(doneAnyway);
  const config = files.pick(folder, "tsconfig.json", "jsconfig.json");
  const configText = config ? await files.glance(config) : "";
  const writers = CONFIG_WRITERS.filter(
    ([base, command]) => configText.includes(base) && !doneAnyway.includes(command.split(" ")[1] ?? ""),
  );
  return [
    ...writers.map(([, command]) => ({ kind: "generate" as const, command: `${facts.launcher} ${command}` })),
    ...(hasSchema && !doneAnyway.includes("generate")
      ? [{ kind: "generate" as const, command: `${facts.launcher} prisma generate` }]
      : []),
    ...(mayNeedBuild && ((await testsImportOutput(place)) || (await membersLackEntries(place)))
      ? [{ kind: "build" as const, command: build }]
      : []),
  ];
}

async function testsImportOutput({ files, folder }: Workplace): Promise<boolean> {
  const tests = ["test", "tests"].flatMap((name) => files.inFolder(join(folder, name)));
  for (const file of tests.filter(({ name }) => TEST_FILE.test(name)).slice(0, MOST_SAMPLES)) {
    const [, written] = IMPORTS_OUTPUT.exec(await files.glance(file.path)) ?? [];
    const output = written && resolve(file.folder, written);
    if (output && !files.folders.has(output)) return true;
  }
  return false;
}

/** A member that others import through its `main`, such as dist/index.js, which a clone lacks. */
async function membersLackEntries({ files, folder, facts }: Workplace): Promise<boolean> {
  if (facts.workspace !== folder) return false;
  const members = files.find("package.json").filter((file) => file.folder !== folder && isWithin(folder, file.folder));
  const manifests = await Promise.all(members.slice(0, MOST_MEMBERS).map((file) => readManifest(files, file.folder)));
  return manifests.some((manifest, i) => {
    const [name = "", main] = ["name", "main"].map((key) => textAt(manifest?.data, key));
    const entry = main && resolve(members[i]?.folder ?? ".", main);
    const isUsed = manifests.some((other) => textAt(other?.data, "dependencies", name) !== undefined);
    return entry && isUsed && /\/(?:dist|build|lib)\//.test(entry) && !files.has(entry);
  });
}

const USUAL_TOOLS =
  /^(?:mocha|jest|vitest|ava|jasmine|tape?|karma|grunt|gulp|tsc|eslint|prettier|biome|oxlint|stylelint|standard|xo|vite|webpack|rollup|nodemon)$/;

/** A usual tool that no dependency brings, as the script's author has it installed globally. `npx` would fetch it. */
export const lacksProgram: Tools["lacksProgram"] = async (place, program, [first]) =>
  first === program &&
  USUAL_TOOLS.test(program) &&
  !place.facts.dependencies.some(({ name }) => name.endsWith("-scripts")) &&
  isNotInstalled(place, program === "tsc" ? "typescript" : program);
