// One list of dependencies from all of a folder's manifests, and the version of each that is in use.

import { groupBy, unique } from "../../../base/collections.js";
import { resolve } from "../../../base/paths.js";
import type { Dependency, Feature, PackageFacts } from "../facts.js";
import { bestVersion } from "../locks.js";
import { mayMeet } from "../requirement.js";
import { nearestPin } from "../runtime.js";
import { openLock } from "./locks.js";
import type { Declared } from "./manifest.js";
import type { PythonFolder } from "./python-folder.js";
import { PYPI } from "./registry.js";
import { keyOf, pypiName } from "./requirement.js";
import { PYTHON_RUNTIME } from "./toolchains.js";

/** Where a name is declared more than once, the earliest of these scopes holds. */
const SCOPES: Dependency["scope"][] = ["local", "runtime", "development", "frozen"];

type Pin = Pick<Declared, "name" | "registry" | "version" | "marker">;

/** Used where no Python is pinned. `mayHold` reads a missing minor version as the latest. */
const NEWEST_PYTHON = "3";

export async function dependenciesOf(
  folder: PythonFolder,
  lockFile?: string,
): Promise<Pick<PackageFacts, "dependencies" | "features">> {
  const declared = groupBy(
    folder.manifests.flatMap((manifest) => manifest.dependencies),
    keyOf,
  );
  declared.delete("python");
  const dependencies: Dependency[] = [];
  const features: Feature[] = [];
  for (const [key, all] of declared) {
    const places = await forThisPython(folder, all);
    places.sort((a, b) => SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope));
    const dependency = merge(folder, key, places, lockFile !== undefined);
    // Where no Python is pinned, the declaration for any Python may be the one that is installed.
    const others = (places.length < all.length && !(await pinnedPython(folder)) ? all : places).filter(
      ({ declared }) => declared !== dependency.declared,
    );
    dependencies.push(
      others.length > 0
        ? { ...dependency, alsoDeclared: () => others.map((other) => merge(folder, key, [other])) }
        : dependency,
    );
    for (const extra of unique(places.flatMap(({ extras }) => extras))) {
      const asking = places.filter(({ extras }) => extras.includes(extra));
      const { scope, file, line } = asking[0] as Declared;
      const isLocal = dependency.scope === "local";
      const isOffered = isOnlyOffered(asking);
      features.push({
        kind: "extra",
        name: `${key}[${extra}]`,
        scope: isLocal ? "local" : scope,
        isOffered,
        file,
        line,
      });
    }
  }
  return { dependencies, features };
}

/**
 * The first of a package's declarations, with the version of the first that has one. pixi solves each environment on its
 * own, so what another environment pins says nothing of it. Beside a lock file, nor does another file's pin.
 */
function merge(folder: PythonFolder, key: string, places: Declared[], isLocked = false): Dependency {
  const { name, registry, qualifiers, scope, file, line, path, group } = places[0] as Declared;
  const isElsewhere = (other: Declared): boolean =>
    (isLocked && other.file !== file) ||
    (other.group.kind === "pixi" && ![group.name, "default"].includes(other.group.name));
  const { declared, version, versionKind } =
    places.find((place) => place.version && !isElsewhere(place)) ?? (places[0] as Declared);
  const isShipped = places.some((place) => place.isShipped);
  const isOffered = isOnlyOffered(places);
  const dependency = {
    name,
    registry,
    qualifiers,
    declared,
    version,
    versionKind,
    scope,
    isShipped,
    isOffered,
    file,
    line,
  };
  if (path !== undefined) return { ...dependency, folder: resolve(folder.path, path) };
  const source = folder.sources.get(key) ?? folder.workspace?.sources.get(key);
  if (source) return { ...dependency, scope: "local", folder: source.folder };
  // A project may ask for its own extras: "ferry[test]".
  return key === pypiName(folder.name ?? "") ? { ...dependency, scope: "local" } : dependency;
}

function isOnlyOffered(places: Declared[]): boolean {
  return places.some(({ isOffered }) => isOffered) && !places.some(({ isShipped }) => isShipped);
}

/** From the lock file, else from what a requirements file, a constraint or an override pins. */
export function lockedFacts(
  folder: PythonFolder,
  lockFile: string | undefined,
): Pick<
  PackageFacts,
  "lockedVersion" | "lockedDependencies" | "listsIndirect" | "mustBeLocked" | "whyLockDiffers" | "sourceOf"
> {
  const { files, manifests } = folder;
  const resolved = manifests.flatMap((manifest) => manifest.resolved ?? []);
  // Beside a lock file, any version given here is reported as locked, so a pin that was written by hand is left out.
  const pins = groupBy<string, Pin>(lockFile ? resolved : manifests.flatMap((manifest) => manifest.pins ?? []), keyOf);
  return {
    async lockedVersion(dependency) {
      const key = keyOf(dependency);
      const locked = lockFile ? await (await openLock(files, lockFile)).releasesOf(key) : [];
      const { purlType } = dependency.registry ?? PYPI;
      if (locked.length === 0) {
        const pinned = (await forThisPython(folder, pins.get(key) ?? [])).map(({ version }) => version);
        return pinned.find((version) => version && mayMeet(version, dependency, purlType)) ?? pinned[0];
      }
      const versions = (await forThisPython(folder, locked)).flatMap(({ version }) => version ?? []);
      return bestVersion(versions, dependency, purlType);
    },
    async sourceOf(dependency) {
      const [only, other] = lockFile ? await (await openLock(files, lockFile)).releasesOf(keyOf(dependency)) : [];
      return only?.qualifiers && !other ? { qualifiers: only.qualifiers } : undefined;
    },
    whyLockDiffers: async (dependency) =>
      (await import("./lock-excuses.js")).whyLockDiffers(folder, lockFile, dependency),
    // No lock file holds what only builds the package, and a conda package may have another name there.
    mustBeLocked: ({ scope, isOffered }) =>
      scope === "runtime" && !isOffered && lockFile !== undefined && !/conda|pixi/.test(lockFile),
    listsIndirect: lockFile !== undefined || resolved.length > 0,
    lockedDependencies: async () => (lockFile ? (await openLock(files, lockFile)).all() : resolved),
  };
}

/**
 * Of several versions of a package, those whose markers fit the pinned Python (by default the newest). All, if none
 * fits.
 */
async function forThisPython<Choice extends { version?: string; marker?: string }>(
  folder: PythonFolder,
  choices: Choice[],
): Promise<Choice[]> {
  const differ = choices.some(({ version }) => version !== choices[0]?.version);
  if (!differ || !choices.some(({ marker }) => marker?.includes("python_"))) return choices;
  const python = (await pinnedPython(folder)) ?? NEWEST_PYTHON;
  const { mayHold } = await import("./markers.js");
  const fitting = choices.filter(({ marker = "" }) => mayHold(marker, python));
  return fitting.length > 0 ? fitting : choices;
}

async function pinnedPython({ files, path, workspace, manifests }: PythonFolder): Promise<string | undefined> {
  const stated = manifests.flatMap(({ toolchains }) => toolchains ?? []);
  const pin = await nearestPin(files, path, workspace?.root, PYTHON_RUNTIME);
  return (pin ?? stated.find(({ id, kind }) => id === "python" && kind === "pinned"))?.version;
}
