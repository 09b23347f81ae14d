// The folders that a dune file marks as data or as a copy of another project.

import { folderOf, nameOf } from "../../../base/paths.js";
import { atomOf, listsNamed } from "../../../formats/forms.js";
import { compileGlobs } from "../../../formats/glob.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { enclosingFolders } from "../folders.js";
import { readForms } from "../forms.js";
import { DUNE } from "./dune.js";

export async function isSetAside(files: Files, folder: string): Promise<boolean> {
  for (const at of enclosingFolders(files, folder).filter((ancestor) => ancestor !== ".")) {
    if ((await setAsideIn(files, folderOf(at)))?.(nameOf(at))) return true;
  }
  return false;
}

/** Tests the name of a folder right below. A list that subtracts some names with a backslash is not understood. */
const setAsideIn = oncePerScan(async (files, folder) => {
  const file = files.pick(folder, "dune");
  const stanzas = file ? await readForms(files, file, DUNE) : [];
  const globs = ["data_only_dirs", "vendored_dirs"]
    .flatMap((name) => listsNamed(stanzas, name))
    .map(({ items }) => items.slice(1).flatMap((item) => atomOf(item) ?? []))
    .filter((names) => !names.includes("\\"))
    .flat();
  return globs.length > 0 ? compileGlobs(globs) : undefined;
});
