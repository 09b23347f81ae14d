// Python has a dozen kinds of manifest, and a folder may hold several. Each is read into the same shape.
import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import type { Dependency, LockedDependency, Script } from "../facts.js";
import { statedToolchain } from "../stated-toolchain.js";
import { isExtraForDevelopment } from "./names.js";
import type { Requirement } from "./requirement.js";

export type ManagerName = "pip" | "pipenv" | "poetry" | "uv" | "pdm" | "rye" | "hatch" | "conda" | "pixi";

export interface Manifest {
  file: string;
  name?: string;
  /** The versions of Python and of managers that it asks for. */
  toolchains?: ToolchainVersion[];
  /** The manager whose settings it holds. */
  manager?: ManagerName;
  /** Whether `pip install .` works on it. */
  isInstallable?: boolean;
  /** A requirements file that has `--hash`, or includes one that does. */
  hasHashes?: boolean;
  dependencies: Declared[];
  /** The requirements files that it takes its dependencies from, as it writes their paths. */
  lists?: string[];
  /** Versions that it fixes, whether or not it declares the package. */
  pins?: Requirement[];
  /** Every entry, direct or not, if a tool such as pip-compile wrote the file. */
  resolved?: LockedDependency[];
  tasks?: Task[];
}

/** The part of a project that must be installed to get a dependency. Each manager can install only some kinds. */
export interface Group {
  kind: "project" | "extra" | "group" | "requirements" | "pipfile" | "rye" | "conda" | "hatch" | "pixi" | "other";
  /** The name of the extra, group, section or environment, or the path of the file. */
  name: string;
}

export interface Declared extends Requirement, Pick<Dependency, "scope" | "isShipped" | "isOffered" | "file" | "line"> {
  group: Group;
}

export interface Task extends Script {
  runner: "pipenv" | "pdm" | "rye" | "hatch" | "pixi" | "poe" | "task";
  /** What follows `run`, quoted for the shell. Undefined if the task is internal or needs an argument. */
  words?: string;
}

export type Place = Pick<Declared, "file" | "scope" | "group" | "isOffered">;

export const PROJECT: Group = { kind: "project", name: "" };

/** For what no command here installs: a build backend, or one of Poetry's optional dependencies. */
export const NOT_INSTALLED = { scope: "development", group: { kind: "other", name: "" } } as const;

export function declare(requirement: Requirement, place: Place, line: Declared["line"]): Declared {
  const { file, scope, group, isOffered = group.kind === "extra" && !isExtraForDevelopment(group.name) } = place;
  return {
    ...requirement,
    scope: requirement.path === undefined ? scope : "local",
    isShipped: scope === "runtime",
    isOffered,
    file,
    group,
    line,
  };
}

/** What a manifest asks of Python or a manager. One release series, such as "3.12.*", is a pin, as in .python-version. */
export function toolchainOf(
  id: string,
  declared: string | undefined,
  file: string,
  line: Declared["line"],
): ToolchainVersion[] {
  const version = plainVersion(declared?.replace(/(?<=[\w*])=.*/, ""));
  const versionKind = /[<>^~|]/.test(declared ?? "") ? "minimum" : "pinned";
  return version === undefined ? [] : statedToolchain(id, { declared, version, versionKind }, file, line());
}

/** conda, pixi and Poetry list Python itself among the dependencies. */
export function pythonAmong(dependencies: Declared[]): ToolchainVersion[] {
  const python = dependencies.find(({ name }) => name === "python");
  return python ? toolchainOf("python", python.declared, python.file, python.line) : [];
}
