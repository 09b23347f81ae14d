import { append } from "../../../base/collections.js";
import { nameOf } from "../../../base/paths.js";
import { plainVersion } from "../../../base/versions.js";
import { entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { lockText, tomlLockVersions } from "../locks.js";
import { CRAN } from "../r/registry.js";
import { fromCondaName } from "./conda-names.js";
import type { ManagerName } from "./manifest.js";
import { pypiName } from "./requirement.js";

type Versions = Map<string, string[]>;

/** The first wins a rivalry. pylock.toml is not here: every manager can write it, so it is no rival to any. */
export const LOCK_FILES: Record<string, ManagerName> = {
  "uv.lock": "uv",
  "poetry.lock": "poetry",
  "pdm.lock": "pdm",
  "Pipfile.lock": "pipenv",
  "pixi.lock": "pixi",
  "conda-lock.yml": "conda",
  "conda-lock.yaml": "conda",
};

/** Every version of each package in a lock file. R's are under "cran:NAME". */
export const lockedVersions = oncePerScan((files, path): Promise<Versions> => {
  const name = nameOf(path).toLowerCase();
  if (name === "pipfile.lock") return pipenvVersions(files, path);
  return /^(?:pixi|conda)/.test(name) ? condaVersions(files, path) : tomlLockVersions(files, path, pypiName);
});

export function lockKey({ name, registry }: Pick<Dependency, "name" | "registry">): string {
  return registry === CRAN ? `cran:${name}` : pypiName(name);
}

async function pipenvVersions(files: Files, path: string): Promise<Versions> {
  const versions: Versions = new Map();
  for (const [, category] of entriesOf(await files.json(path, "lock"))) {
    for (const [name, entry] of entriesOf(category)) {
      const version = plainVersion(textAt(entry, "version"));
      if (version !== undefined) append(versions, pypiName(name), version);
    }
  }
  return versions;
}

// From its sixth format on, pixi gives a conda package's name and version only in the name of its archive.
const CONDA_PACKAGE = /^[- ] name: (\S+)\n {2}version: ["']?([^"'\s]+)|^- conda: (\S+)/gm;

async function condaVersions(files: Files, path: string): Promise<Versions> {
  const versions: Versions = new Map();
  const text = await lockText(files, path);
  if (text === undefined) return versions;
  for (const [, name, version, url] of text.matchAll(CONDA_PACKAGE)) {
    const archive = nameOf(url ?? "").split("-");
    const locked = plainVersion((version ?? archive.at(-2))?.replaceAll("_", "-"));
    if (locked !== undefined) append(versions, lockKey(fromCondaName(name ?? archive.slice(0, -2).join("-"))), locked);
  }
  // It is empty or broken, and the parser can tell which.
  if (versions.size === 0) await files.yaml(path, "lock");
  return versions;
}
