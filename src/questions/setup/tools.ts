// The toolchains and programs that a machine needs, from a report's `toolchains` and `prerequisites`.
import type { Job, Location, ToolchainVersion } from "../../base/terms.js";
import { majorOf } from "../../base/versions.js";
import { INSTALLERS, type Installer } from "../../catalog/installers.js";
import { knownToolchains } from "../../inventory/automation/toolchains.js";
import type { StackReport } from "../stack/report.js";

export interface Tool {
  installer: Installer;
  name: string;
  /** Those that must be on PATH. */
  programs: string[];
  /** Neither the setup nor the tests can run without it. */
  isRequired: boolean;
  /** Where it is not required: the jobs whose commands call it, if any do. */
  jobs: Job[];
  source: Location;
  /** The one to install. */
  version?: ToolchainVersion;
  /** The release series of that version: "22" for Node.js 22.3.0, and "3.12" for Python 3.12.1. */
  series?: string;
  minimum?: ToolchainVersion;
}

const VERSION = /^\d[\w.+-]*$/;

/** Each comes after those that it runs on. Programs that have no known installer come last. */
export function toolsOf({ toolchains = [], prerequisites = [], setup = [], tasks = [] }: StackReport): Tool[] {
  const wanted = toolchains.filter(({ scope, version }) => scope !== "support" && VERSION.test(version));
  const tools = new Map<string, Tool>();

  function add(installer: Installer, source: Location, jobs: Job[] | undefined, program?: string): void {
    const tool = tools.get(installer.id) ?? newTool(installer, source, wanted);
    tools.set(installer.id, tool);
    if (!jobs && !tool.isRequired) Object.assign(tool, { isRequired: true, source, programs: [] });
    const checked = program ?? installer.programs?.[0] ?? installer.id;
    if ((!jobs || !tool.isRequired) && !tool.programs.includes(checked)) tool.programs.push(checked);
    tool.jobs = [...new Set([...tool.jobs, ...(jobs ?? [])])];
    for (const needed of INSTALLERS.filter(({ id }) => installer.needs?.includes(id))) add(needed, source, jobs);
  }

  for (const { kind, name, onlyFor, ...source } of prerequisites) {
    if (kind === "program") add(installerOf(name), source, onlyFor, name);
  }
  for (const { command, file, line } of [...setup, ...tasks.filter(({ job }) => job === "test")]) {
    const wrapped = INSTALLERS.find(({ wrappers }) => wrappers?.some((name) => command.includes(`/${name} `)));
    if (wrapped) add(wrapped, { file, line }, undefined);
  }
  const called = new Set(tools.keys());
  for (const installer of INSTALLERS) {
    const version = wanted.find(({ id }) => id === installer.id);
    const isProvided = installer.providedBy?.some((id) => called.has(id));
    // A manager that no command calls is not needed, as with Gradle beside its wrapper.
    const isManager = installer.needs !== undefined;
    if (version && !called.has(installer.id) && !isProvided && !isManager) add(installer, version, []);
  }
  const rankOf = ({ installer }: Tool): number => INSTALLERS.indexOf(installer) + 1 || Number.MAX_SAFE_INTEGER;
  return [...tools.values()].sort((a, b) => rankOf(a) - rankOf(b));
}

export function installerOf(program: string): Installer {
  return INSTALLERS.find(({ id, programs = [id] }) => programs.includes(program)) ?? { id: program };
}

/** A minimum names a series, of which the newest release is meant. Undefined where any release will do. */
export function versionToInstall({ installer, version, series }: Tool): string | undefined {
  if (version?.kind !== "minimum") return version?.version;
  return installer.prefersNewest ? undefined : series;
}

function newTool(installer: Installer, source: Location, wanted: readonly ToolchainVersion[]): Tool {
  const toolchain = knownToolchains().find(({ id }) => id === installer.id);
  const versions = wanted.filter(({ id }) => id === installer.id);
  const [version] = versions;
  return {
    installer,
    name: toolchain?.name ?? installer.id,
    programs: [],
    isRequired: false,
    jobs: [],
    source,
    version,
    series: version && majorOf(version.version, toolchain?.hasMinorReleases || installer.hasMinorSeries),
    minimum: versions.find(({ kind }) => kind === "minimum"),
  };
}
