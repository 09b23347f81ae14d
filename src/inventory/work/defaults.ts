// The commands that a package's manager, frameworks and tools offer where the repository names none.
import { join } from "../../base/paths.js";
import type { Job } from "../../base/terms.js";
import type { Program } from "../../readers/ecosystems/program.js";
import type { Files } from "../../tree/files.js";
import type { Inventory } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";
import { providerOf, withLauncher } from "./providers.js";

export async function defaultsOf(inventory: Inventory, pkg: AnalysedPackage): Promise<Map<Job, string>> {
  const { files } = inventory;
  const { path: folder, facts, reader } = pkg;
  const defaults = new Map(Object.entries(facts.defaultCommands) as [Job, string][]);
  for (const program of facts.manifests.length > 0 ? (reader.programs ?? []) : []) {
    const { command, packages } = program;
    const job = program.isMinorLinter ? "lint" : program.job;
    if (!command || job === "deploy" || job === "drop-data" || defaults.has(job)) continue;
    const provider = packages && providerOf(inventory, pkg, packages);
    if ((packages && !provider) || !hasPathOf(program, files, folder)) continue;
    if (provider && facts.launcherFor && facts.launcherFor(provider) === undefined) continue;
    const plain = typeof command === "string" ? command : await command({ files, folder, facts });
    if (plain) defaults.set(job, program.isStandalone ? plain : withLauncher(facts, plain, provider));
  }
  return defaults;
}

function hasPathOf({ paths }: Program, files: Files, folder: string): boolean {
  return paths?.some((path) => files.folders.has(join(folder, path)) || files.pick(folder, path)) ?? true;
}
