// The commands that could do a job in one folder: its scripts and tasks, CI's steps there, and the defaults.

import { groupBy, memoize } from "../../base/collections.js";
import { folderOf, join, resolve } from "../../base/paths.js";
import type { Job } from "../../base/terms.js";
import { programs as commonPrograms } from "../../readers/automation/programs.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";
import { isFlag } from "./calls.js";
import type { Candidate } from "./candidate.js";
import { type CiCall, ciCallsOf } from "./ci-calls.js";
import { defaultsOf } from "./defaults.js";
import { noEffects } from "./effects.js";
import { followerOf } from "./follower.js";
import { meaningOf, nameOfFile } from "./names.js";
import { partsOf } from "./parts.js";
import { lacksEnvironment, lacksRunner, launched, providerOf, withEnvironment } from "./providers.js";
import { type FolderScript, packagesIn, scriptsIn } from "./scripts.js";
import { type Toolbox, toolboxOf } from "./toolbox.js";

/** None of them is unsafe. Await each call before the next. */
export function candidatesIn(inventory: Inventory, folder: string): Promise<Candidate[]> {
  return candidateFinder(inventory)(folder);
}

const candidateFinder = onDemand((inventory) =>
  memoize(async (folder: string) => {
    const toolbox = await toolboxOf(inventory);
    const all = [
      ...(await scriptCandidates(inventory, folder)),
      ...(await defaultCandidates(inventory, folder)),
      ...((await ciCallsByFolder(inventory)).get(folder) ?? []).flatMap(
        (call) => ciCandidate(inventory, toolbox, call) ?? [],
      ),
    ];
    const usable = all.filter(
      (one) => !one.effects.isUnsafe && !one.effects.cannotWork && !lacksEnvironment(inventory, one),
    );
    return [...usable, ...usable.flatMap((whole) => partsOf(inventory, toolbox, whole))];
  }),
);

const ciCallsByFolder = onDemand(async (inventory) => groupBy(await ciCallsOf(inventory), ({ folder }) => folder));

async function scriptCandidates(inventory: Inventory, folder: string): Promise<Candidate[]> {
  const follower = await followerOf(inventory);
  const toolbox = await toolboxOf(inventory);
  const candidates: Candidate[] = [];
  for (const script of (await scriptsIn(inventory, folder)).all) {
    const { name, call, file, line, pkg } = script;
    if (call === undefined || isInternal(name) || isBuiltOnHost(inventory, script)) continue;
    const effects = await follower.ofScript(script);
    const command = pkg
      ? call
      : withEnvironment(inventory, folder, launched(inventory, toolbox, folder, call), effects);
    candidates.push({
      command,
      folder,
      source: pkg ? "script" : "runner",
      file,
      line,
      effects,
      name: meaningOf(script.usualName ?? name),
      pkg,
      script,
      lacksRunner: !pkg && lacksRunner(inventory, toolbox, folder, call),
    });
  }
  return candidates;
}

/** "_build" is a helper of other scripts, and "out/test.csv" a file that make builds. */
function isInternal(name: string): boolean {
  return /^[_.]|\/.*\.\w+$/.test(name);
}

/** A Procfile may start what only its host's build makes, such as target/release/server. */
function isBuiltOnHost({ files }: Inventory, { file, command, folder }: FolderScript): boolean {
  if (!file.endsWith("Procfile")) return false;
  const [program = ""] = command.split(" ", 1);
  return program.includes("/") && !program.includes("node_modules/") && !files.has(resolve(folder, program) ?? "");
}

async function defaultCandidates(inventory: Inventory, folder: string): Promise<Candidate[]> {
  const follower = await followerOf(inventory);
  const candidates: Candidate[] = [];
  async function add(job: string, command: string, file: string, pkg?: AnalysedPackage): Promise<void> {
    const effects = job === "install" || job === "add" ? noEffects() : await follower.ofText(command, folder);
    // A reader's own command is safe, whatever the names in it sound like.
    effects.isUnsafe = false;
    candidates.push({
      command,
      folder,
      source: "default",
      file,
      line: () => undefined,
      effects,
      defaultFor: job as Job,
      pkg,
    });
  }
  for (const pkg of packagesIn(inventory, folder)) {
    const { manifests, lockFile } = pkg.facts;
    for (const [job, command] of await defaultsOf(inventory, pkg)) {
      // A native shell is built by its app's tools, and seldom alone.
      if (command && (!pkg.isShell || job === "install"))
        await add(job, command, manifests[0] ?? lockFile ?? folder, pkg);
    }
  }
  for (const { job, command, packages, paths = [] } of commonPrograms) {
    if (packages && !packagesIn(inventory, folder).some((pkg) => providerOf(inventory, pkg, packages))) continue;
    const file = paths.map((path) => join(folder, path)).find((path) => inventory.files.has(path));
    if (file && typeof command === "string")
      await add(job, launched(inventory, await toolboxOf(inventory), folder, command), file);
  }
  return candidates;
}

/** Undefined for a step whose text may not be printed. Its name is that of the file or script that it calls. */
export function ciCandidate(inventory: Inventory, toolbox: Toolbox, call: CiCall): Candidate | undefined {
  const { text, folder, step, line, effects, command } = call;
  if (text === undefined || !command) return undefined;
  const [script] = effects.scripts;
  // The name of a file of settings does not say what the command does: `docker compose -f ci/tests.yml up`.
  const isSettings = (word: string): boolean => /\.(?:ya?ml|json|toml|xml|ini)$/.test(word);
  const file = command.words.find(
    (word) => !isFlag(word) && /\/|\.(?:ba)?sh$/.test(word) && !isSettings(word) && isOwnFile(inventory, folder, word),
  );
  const isFileCall =
    file !== undefined && ![...effects.runs].some(({ program, words }) => program && words.includes(file));
  const name = isFileCall ? nameOfFile(file) : script?.name;
  return {
    command: withEnvironment(inventory, folder, launched(inventory, toolbox, folder, text), effects),
    folder,
    source: "ci",
    file: step.file,
    line: () => line,
    effects,
    name: name === undefined ? undefined : meaningOf(name),
    call,
    lacksRunner: lacksRunner(inventory, toolbox, folder, text),
  };
}

/** A script inside another main package, such as app/build.sh, does its job for that package alone. */
function isOwnFile(inventory: Inventory, folder: string, word: string): boolean {
  const path = join(folder, word.replace(/^\.\//, ""));
  if (!inventory.files.has(path)) return false;
  const [holder] = inventory.placeOf({ folder: folderOf(path) }).holders;
  const [own] = inventory.placeOf({ folder }).holders;
  return own?.kind !== "main" || holder?.kind !== "main" || holder.path === own.path;
}
