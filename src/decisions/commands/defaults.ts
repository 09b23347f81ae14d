// The commands that a package's manager, frameworks and tools offer where the repository names none.

import { folderOf, join } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import type { Job } from "../../base/terms.js";
import type { Run } from "../../inventory/commands/effects.js";
import { effectsOfText } from "../../inventory/commands/follower.js";
import { forNewShell, providerOf, withLauncher } from "../../inventory/commands/providers.js";
import { packagesIn, workplaceOf } from "../../inventory/commands/scripts.js";
import { toolboxOf } from "../../inventory/commands/toolbox.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import * as common from "../../readers/automation/programs.js";
import { beforeValue, hasFlag, keptFlags, keptWords, ownWords } from "../../readers/commands/calls.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { isHarm } from "../../readers/ecosystems/program.js";
import type { Candidate } from "./candidate.js";

export async function defaultCandidates(inventory: Inventory, folder: string): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const pkg of packagesIn(inventory, folder)) {
    const { manifests, lockFile } = pkg.facts;
    for (const [job, command] of await defaultsOf(inventory, pkg)) {
      // A native shell is built by its app's tools, and seldom alone.
      if (!command || (pkg.isShell && job !== "install")) continue;
      const known = { onlyFor: job, folder, file: manifests[0] ?? lockFile ?? folder, pkg };
      const plain = await asDefault(inventory, { ...known, command });
      const hasHooks = plain.effects.hookRuns.length + plain.effects.flaws.length > 0;
      const off =
        hasHooks &&
        (job === "install" || job === "add") &&
        (await pkg.reader.withoutHooks?.(workplaceOf(inventory, pkg)));
      candidates.push(plain, ...(off ? [await asDefault(inventory, { ...known, command: `${command} ${off}` })] : []));
    }
  }
  for (const { job, command, packages, paths = [], configHolds } of common.programs) {
    const file = paths.map((path) => join(folder, path)).find((path) => inventory.files.has(path));
    if (!file || typeof command !== "string" || isHarm(job)) continue;
    if (configHolds && !configHolds.test((await inventory.files.text(file)) ?? "")) continue;
    if (packages && !packagesIn(inventory, folder).some((pkg) => providerOf(inventory, pkg, packages))) continue;
    const found = await asDefault(inventory, { onlyFor: job, command, folder, file });
    candidates.push({ ...found, command: forNewShell(inventory, await toolboxOf(inventory), found) });
  }
  return candidates;
}

/** For a product that has no manifest, such as a Django project that lists no requirements. */
export async function defaultsWithoutManifest(
  inventory: Inventory,
  ecosystem: Ecosystem,
  job: Job,
): Promise<Candidate[]> {
  const { file = ".", commands = {} } =
    (await (await ecosystem.load()).commandsWithoutManifest?.(inventory.files)) ?? {};
  const command = commands[job];
  return command ? [await asDefault(inventory, { onlyFor: job, command, folder: folderOf(file), file })] : [];
}

async function asDefault(
  inventory: Inventory,
  known: Omit<Candidate, "source" | "line" | "effects">,
): Promise<Candidate> {
  const effects = await effectsOfText(inventory, known.command, known.folder);
  // The words are a reader's own, so a name among them, as in `cargo run -p upload`, is only a package's.
  const flaws = effects.flaws.filter(({ isByName, words }) => !isByName || !known.command.includes(words.join(" ")));
  return { ...known, source: "default", line: () => undefined, effects: { ...effects, flaws } };
}

async function defaultsOf(inventory: Inventory, pkg: AnalysedPackage): Promise<Map<Job, string>> {
  const { files } = inventory;
  const { path: folder, facts, reader } = pkg;
  const defaults = new Map(Object.entries(facts.defaultCommands) as [Job, string][]);
  for (const program of facts.manifests.length > 0 ? (reader.programs ?? []) : []) {
    const { command, packages, paths } = program;
    const job = program.isMinorLinter ? "lint" : program.job;
    if (!command || isHarm(job) || defaults.has(job)) continue;
    const provider = packages && providerOf(inventory, pkg, packages);
    const hasPath = (path: string): boolean => files.folders.has(join(folder, path)) || !!files.pick(folder, path);
    if ((packages && !provider) || (paths && !paths.some(hasPath))) continue;
    if (provider && facts.launcherFor && facts.launcherFor(provider) === undefined) continue;
    const plain = typeof command === "string" ? command : await command({ files, folder, facts });
    if (plain) defaults.set(job, program.isStandalone ? plain : withLauncher(facts, plain, provider));
  }
  return defaults;
}

/** What CI gives a tool, such as a Cargo feature, a Go tag or a line length, a default of the same tool needs too. */
export function withFlagsOf(model: Run | undefined, candidate: Candidate): Candidate {
  const [run] = candidate.source === "default" ? candidate.effects.runs : [];
  if (!model || !run?.program || run.words[0] !== (model.program?.wraps ?? model.words[0])) return candidate;
  const { keeps, keepsForHarness, call } = run.program;
  const own = model.program?.wraps ? model.words : ownWords(model.words);
  const flags = keptWords(keeps, own)
    .filter(([flag = ""]) => !hasFlag(run.words, [beforeValue(flag)]))
    .flat();
  const forHarness = keptFlags(keepsForHarness, model.words);
  // They follow the subcommand: Go takes every word after the first package for a package.
  const start = run.words.slice(0, call.includes(" ") ? 2 : 1).join(" ");
  const command = candidate.command.replace(start, () => [start, ...flags.map(shellWord)].join(" "));
  const words = [...run.words, ...flags];
  const effects = { ...candidate.effects, runs: [{ ...run, words }, ...candidate.effects.runs.slice(1)] };
  return { ...candidate, effects, command: forHarness.length > 0 ? `${command} -- ${forHarness.join(" ")}` : command };
}
