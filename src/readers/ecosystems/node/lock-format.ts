import type { Files } from "../../../tree/files.js";
import type { LockedDependency, Requirement } from "../facts.js";

/** One dependency of one package. */
export interface LockQuery {
  lockFile: string;
  /** The package's folder, as the lock file names it. */
  folder: string;
  packageName: string | undefined;
  /** The name under which the dependency is installed. */
  key: string;
  /** As the manifest writes it; undefined for a package that is imported but not declared. */
  range: string | undefined;
  requirement: Requirement;
}

/** The module that reads one manager's lock file. Either function may give a link or a URL in place of a version. */
export interface LockFormat {
  /** A scan asks for a few, so this reads no more of the file than it must. */
  findVersion(files: Files, query: LockQuery): Promise<string | undefined>;
  /** `root` is the folder that the lock file installs. */
  listAll(files: Files, lockFile: string, root: string): Promise<LockedDependency[]>;
}

/** "@scope/name@1.2.3" gives the name and what follows it. */
export function splitAtVersion(text: string): [name: string, rest: string] {
  const at = text.indexOf("@", 1);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}
