import { asList, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { itemsOf, readSections } from "./fields.js";

const CONSTRAINT = /^(?:any\.)?([\w-]+) ?== ?([\d.]+)$/;
const HACKAGE_RELEASE = /^([\w-]+)-([\d.]+)(?:@|$)/;

export const lockedPackages = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const entries = file.toLowerCase().endsWith(".freeze") ? readFreezeFile(files, file) : readStackLock(files, file);
  return new Map((await entries).map((entry) => [entry.name, entry]));
});

/** Among the constraints are flags too: "aeson +ordered-keymap". */
async function readFreezeFile(files: Files, file: string): Promise<LockedDependency[]> {
  const [top] = await readSections(files, file);
  return itemsOf(top, "constraints").flatMap(({ text, line }) => {
    const [, name, version] = CONSTRAINT.exec(text) ?? [];
    return name ? [{ name, version, scope: "runtime", file, line }] : [];
  });
}

/** stack.yaml.lock holds only the packages that are not taken from the snapshot. */
async function readStackLock(files: Files, file: string): Promise<LockedDependency[]> {
  return asList((await files.yaml(file, "lock"))?.packages).flatMap((entry) => {
    const field = (key: string): string | undefined => textAt(entry, "completed", key);
    const [, name = field("name"), version = field("version")] = HACKAGE_RELEASE.exec(field("hackage") ?? "") ?? [];
    return name ? [{ name, version, scope: "runtime", file }] : [];
  });
}
