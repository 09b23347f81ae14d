// What each of Python's lock files is read into.
import type { LockedDependency } from "../facts.js";
import type { Qualifiers } from "../registry.js";
import type { ManagerName } from "./manifest.js";

export interface Lock {
  /** Takes what `keyOf` gives. A package is locked more than once where platforms or Pythons need other versions. */
  releasesOf(key: string): Promise<{ version?: string; marker?: string; qualifiers?: Qualifiers }[]>;
  all(): Promise<LockedDependency[]>;
}

/** Where several are present, the first wins. pylock.toml is not here, because any manager can write it. */
export const LOCK_FILES: Record<string, ManagerName> = {
  "uv.lock": "uv",
  "poetry.lock": "poetry",
  "pdm.lock": "pdm",
  "Pipfile.lock": "pipenv",
  "pixi.lock": "pixi",
  "conda-lock.yml": "conda",
  "conda-lock.yaml": "conda",
};

/** Rye's two lock files are requirements files. Other tools write files of these names too. */
export const RYE_LOCKS = ["requirements.lock", "requirements-dev.lock"];
