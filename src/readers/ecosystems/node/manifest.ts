import { at, textAt } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";

/** A name in several sections is taken from the first: the one that says which version is installed. */
export const SECTIONS = ["dependencies", "optionalDependencies", "devDependencies", "peerDependencies"];

export const readManifest = oncePerScan(async (files, folder): Promise<Manifest | undefined> => {
  // pnpm also reads package.yaml, which elsewhere is Haskell's.
  const file =
    files.pick(folder, "package.json", "package.json5") ??
    (files.pick(folder, "pnpm-lock.yaml") && files.pick(folder, "package.yaml"));
  return file === undefined ? undefined : manifestIn(files, file);
});

/** A package.json with only "type" or "main" just tells Node.js how to load a folder. */
export function isPackage({ data }: Manifest): boolean {
  return !data || ["name", "scripts", "workspaces", ...SECTIONS].some((key) => at(data, key) !== undefined);
}

/** What the manifest asks for under a name, as written. */
export function rangeOf(manifest: Manifest | undefined, name: string): string | undefined {
  for (const section of SECTIONS) {
    const range = textAt(manifest?.data, section, name);
    if (range !== undefined) return range;
  }
  return undefined;
}
