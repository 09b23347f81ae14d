import { depthOf, join } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../facts.js";
import { manifestIn } from "../keyed-manifest.js";
import type { Program } from "../program.js";
import { callOf } from "../script-call.js";
import { type Rush, rushAt, rushLockFile } from "./rush.js";

/** How to start one of Rush's programs. The scripts in common/scripts do so without a global install. */
export function rushProgram(files: Files, rush: Rush, folder: string, name: "rush" | "rushx"): string {
  const script = `install-run-${name}.js`;
  if (!files.pick(join(rush.root, "common/scripts"), script)) return name;
  return `node ${"../".repeat(depthOf(files.relative(rush.root, folder)))}common/scripts/${script}`;
}

export function rushDefaults(files: Files, rush: Rush, folder: string): Commands {
  const program = rushProgram(files, rush, folder, "rush");
  return {
    // `rush install` refuses to run without a lock file.
    install: `${program} ${rushLockFile(files, rush, folder) ? "install" : "update"}`,
    // `rush add` changes the project that it is run in.
    ...(folder === rush.root ? { build: `${program} build` } : { add: `${program} add --package` }),
  };
}

type RushEvent = "RushInstall" | "RushBuild" | "Rushx";

/** What rush.json runs before and after an event, as shell texts to be run from `folder`. */
export function hooksOfEvent(files: Files, rush: Rush, folder: string, event: RushEvent): string[] {
  const up = "../".repeat(depthOf(files.relative(rush.root, folder)));
  const hooks = [`pre${event}`, `post${event}`].flatMap((name) => asTexts(at(rush.data, "eventHooks", name)));
  return hooks.map((hook) => (up ? `cd ${up} && ${hook}` : hook));
}

/** Rush works in any folder below its rush.json. */
export function eventHooks(event: RushEvent): Program["sideCommands"] {
  return async (files, folder, words) => {
    const root = files.ancestors(folder).find((above) => files.pick(above, "rush.json"));
    const rush = root === undefined || words.includes("--ignore-hooks") ? undefined : await rushAt(files, root);
    return rush ? hooksOfEvent(files, rush, folder, event) : [];
  };
}

/** The commands that command-line.json adds to Rush. */
export async function rushScripts(files: Files, rush: Rush): Promise<Script[]> {
  const file = files.pick(join(rush.root, "common/config/rush"), "command-line.json");
  if (file === undefined) return [];
  const { data } = await manifestIn(files, file);
  const lines = await linesOfNames(files, file);
  const required = asList(data?.parameters).filter((parameter) => at(parameter, "required") === true);
  const commandsNeedingArgument = new Set(
    required.flatMap((parameter) => asTexts(at(parameter, "associatedCommands"))),
  );
  const program = rushProgram(files, rush, rush.root, "rush");
  return asList(data?.commands).flatMap((entry) => {
    const name = textAt(entry, "name");
    if (name === undefined) return [];
    // Without a shell command, it runs the script of its name in every project.
    const command = textAt(entry, "shellCommand") ?? "";
    const call = commandsNeedingArgument.has(name) ? undefined : callOf(program, name);
    const sideCommands = command ? [] : [`pnpm --recursive run ${shellWord(name)}`];
    return { name, command, sideCommands, call, file, line: () => lines.get(name) };
  });
}

async function linesOfNames(files: Files, file: string): Promise<Map<string | undefined, number>> {
  const lines = ((await files.text(file)) ?? "").split("\n");
  return new Map(lines.map((line, index) => [/^[\s{]*"name": *"([^"]*)"/.exec(line)?.[1], index + 1]));
}
