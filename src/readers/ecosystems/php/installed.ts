// Composer's `vendor-dir` can put libraries in a folder of any name, and projects often commit them there.
import { folderOf, resolve } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { enclosingFolders } from "../folders.js";

/** An installed library is a `fixture`. A lower manifest that installs into its own folder only fetches libraries. */
export async function kindByVendorFolder(files: Files, folder: string): Promise<PackageKind | undefined> {
  if (folder === ".") return undefined;
  if ((await vendorFolderOf(files, folder)) === folder) return "support";
  // Libraries lie at VENDOR-DIR/publisher/name.
  const vendor = folderOf(folderOf(folder));
  if (vendor === ".") return undefined;
  for (const project of enclosingFolders(files, vendor)) {
    if ((await vendorFolderOf(files, project)) === vendor) return "fixture";
  }
  return undefined;
}

async function vendorFolderOf(files: Files, folder: string): Promise<string | undefined> {
  const manifest = files.pick(folder, "composer.json");
  const written = manifest && textAt(await files.json(manifest), "config", "vendor-dir");
  return written ? resolve(folder, written) : undefined;
}
