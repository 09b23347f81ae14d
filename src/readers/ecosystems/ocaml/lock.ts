// NAME.opam.locked, and the dune.lock folder that Dune writes where it manages packages itself.

import { folderOf, nameOf } from "../../../base/paths.js";
import { atomOf, atomsIn, listsNamed, valueNamed } from "../../../formats/forms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { readForms } from "../forms.js";
import { DUNE } from "./dune.js";
import { readOpamFile } from "./opam.js";

export function lockOf(files: Files, opamFile: string): string | undefined {
  return files.pick(folderOf(opamFile), `${nameOf(opamFile)}.locked`);
}

export const lockedPackages = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const entries = file.endsWith(".dune") ? await readDuneLock(files, file) : await readOpamLock(files, file);
  return new Map(entries.map((entry) => [entry.name, entry]));
});

async function readOpamLock(files: Files, file: string): Promise<LockedDependency[]> {
  const pins = (await readOpamFile(files, file)).filter(({ versionKind }) => versionKind === "pinned");
  return pins.map(({ name, version, scope, line }) => ({
    name,
    version,
    scope: scope === "development" ? scope : "runtime",
    file,
    line: line(),
  }));
}

/** Each package has a file beside lock.dune, called NAME.pkg or NAME.VERSION.pkg. */
function readDuneLock(files: Files, lockFile: string): Promise<LockedDependency[]> {
  const entries = files.inFolder(folderOf(lockFile)).filter(({ extension }) => extension === "pkg");
  return Promise.all(
    entries.map(async ({ path: file }): Promise<LockedDependency> => {
      const [name = ""] = nameOf(file).split(".");
      const forms = await readForms(files, file, DUNE, "lock");
      const version = valueNamed(forms, "version");
      // The names may stand under platforms. Words that name no package lead nowhere.
      const needs = listsNamed(forms, "depends").flatMap((list) => atomsIn(list).map(({ text }) => text));
      return { name, version: atomOf(version), needs, file, line: version?.line };
    }),
  );
}
