// What the text report, the brief and the MCP answer all pick from a report.

import { firstOfEach } from "../../base/collections.js";
import type { Job, Note, Prerequisite, Service, Task, ToolchainVersion } from "../../base/terms.js";
import { builtInCatalog } from "../../catalog/built-in.js";
import { runtimeOfEcosystem } from "../../readers/ecosystems/names.js";
import { isOfProduct } from "./ranking.js";
import type { StackReport } from "./report.js";

export const NOTE_WORDS: Record<Note, string> = { watches: "watches, so it may not end", rewrites: "rewrites files" };

/** For each toolchain, the version to install. */
export function toolchainsToInstall({ toolchains = [] }: StackReport): ToolchainVersion[] {
  return firstOfEach(toolchains.filter(isOfProduct), ({ id }) => id);
}

/** The version to install of the main ecosystem's runtime. */
export function mainToolchain({ toolchains, ecosystem }: StackReport): ToolchainVersion | undefined {
  const runtime = runtimeOfEcosystem(ecosystem);
  return toolchains?.find(({ id }) => id === runtime?.id);
}

/**
 * One entry for each service and version, those that the catalogue names first. One without a version is left out
 * where another has one.
 */
export function distinctServices(report: StackReport): Service[] {
  const { services = [] } = report;
  const versioned = new Set(services.flatMap(({ id, version }) => (version ? id : [])));
  const isUnnamed = ({ id }: Service): number => Number(serviceName(report, id) === undefined);
  return firstOfEach(
    services.filter(({ id, version }) => version || !versioned.has(id)),
    ({ id, version }) => `${id} ${version}`,
  ).sort((a, b) => isUnnamed(a) - isUnnamed(b));
}

/** A service that only tests start is not among the technologies, but the catalogue still has its name. */
export function serviceName({ technologies }: StackReport, id: string): string | undefined {
  const reported = technologies.find((technology) => technology.id === id);
  if (reported) return reported.name;
  // An unknown image's id is its own name, which an unrelated technology may share.
  const signature = builtInCatalog().byId(id);
  return signature?.images ? signature.name : undefined;
}

/** The prerequisites, less the manager and the main ecosystem's runtime, which are named first. "python3" is Python's. */
export function furtherPrerequisites({ prerequisites = [], packageManager, ecosystem }: StackReport): Prerequisite[] {
  const named = [packageManager, runtimeOfEcosystem(ecosystem)?.id];
  return prerequisites.filter(({ name }) => !named.includes(name.replace(/\d+$/, "")));
}

/** A setup that is only the install command is shown among the commands. Any other takes that command's place. */
export function isOnlyInstall({ setup = [], commands }: StackReport): boolean {
  return setup.every(({ command }) => command === commands.install);
}

/** The report's commands with their evidence, and then the tasks of these further jobs. */
export function commandRows(
  report: StackReport,
  further: readonly Job[],
): (Pick<Task, "job" | "command"> & Partial<Task>)[] {
  const { commands, tasks = [], setup = [] } = report;
  const isInSetup = !isOnlyInstall(report) && setup.some(({ kind }) => kind === "install");
  const rows = Object.entries(commands)
    .filter(([job]) => job !== "install" || !isInSetup)
    .map(([job, command]) => tasks.find((task) => task.job === job) ?? { job: job as Job, command });
  return [...rows, ...further.flatMap((job) => tasks.filter((task) => task.job === job))];
}
