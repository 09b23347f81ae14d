import { posix } from "node:path";
import { shellPath } from "../../../base/quoting.js";
import { type Table, textAt } from "../../../formats/values.js";

/** Where Composer puts the programs of a package's dependencies: "vendor/bin/". */
export function programFolder(manifest: Table): string {
  const vendor = textAt(manifest, "config", "vendor-dir") || "vendor";
  const programs = textAt(manifest, "config", "bin-dir") || "{$vendor-dir}/bin";
  const written = programs.replace("{$vendor-dir}", () => vendor);
  return `${shellPath(posix.join(written, "."))}/`;
}
