// Python has a dozen kinds of manifest, and a folder may hold several. Each is read into the same shape.
import type { Dependency, Script } from "../facts.js";
import type { Requirement } from "./requirement.js";

export type ManagerName = "pip" | "pipenv" | "poetry" | "uv" | "pdm" | "hatch" | "conda" | "pixi";

export interface Manifest {
  file: string;
  name?: string;
  /** The version of Python that it asks for. */
  python?: string;
  /** The manager whose settings it holds. */
  manager?: ManagerName;
  /** Whether `pip install .` works on it. */
  isInstallable?: boolean;
  dependencies: Declared[];
  /** The requirements files that it takes its dependencies from, as it writes their paths. */
  lists?: string[];
  /** Versions that it fixes, whether or not it declares the package. */
  pins?: Requirement[];
  tasks?: Task[];
}

/** What must be installed to get a dependency. Each manager can install only some kinds. */
export interface Group {
  kind: "project" | "extra" | "group" | "requirements" | "pipfile" | "conda" | "hatch" | "pixi" | "other";
  /** The name of the extra, group, section or environment, or the path of the file. */
  name: string;
}

export interface Declared extends Dependency {
  group: Group;
}

export interface Task extends Script {
  runner: "pipenv" | "pdm" | "hatch" | "pixi" | "poe" | "task";
  /** What follows `run`, quoted for the shell. */
  words: string;
}

export type Place = Pick<Declared, "file" | "scope" | "group">;

export const PROJECT: Group = { kind: "project", name: "" };

/** For what no command here installs: a build backend, or one of Poetry's optional dependencies. */
export const NOT_INSTALLED = { scope: "development", group: { kind: "other", name: "" } } as const;

/** The dependencies that one requirement makes: the distribution, and each of its extras. */
export function declare(requirement: Requirement, place: Place, line: Dependency["line"]): Declared[] {
  const { name, extras, version, registry, isLocal } = requirement;
  const { file, group } = place;
  const scope = isLocal ? "local" : place.scope;
  const names = [name, ...extras.map((extra) => `${name}[${extra}]`)];
  return names.map((each, i) => ({
    name: each,
    registry,
    version: i === 0 ? version : undefined,
    scope,
    file,
    group,
    line,
  }));
}
