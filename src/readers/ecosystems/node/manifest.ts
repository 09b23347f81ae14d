import { asList, at, textAt } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";

/** A name in several sections is taken from the first: the one that says which version is installed. */
export const SECTIONS = ["dependencies", "optionalDependencies", "devDependencies", "peerDependencies"];

export const readManifest = oncePerScan(async (files, folder): Promise<Manifest | undefined> => {
  // pnpm also reads package.yaml, which elsewhere is Haskell's.
  const file =
    files.pick(folder, "package.json", "package.json5") ??
    (files.pick(folder, "pnpm-lock.yaml") && files.pick(folder, "package.yaml"));
  const manifest = file === undefined ? undefined : await manifestIn(files, file);
  // npm once took a list of names, and no manager does now. An empty one, which some tools write, hides nothing.
  const list = SECTIONS.find(
    (section) => Array.isArray(manifest?.data?.[section]) && asList(manifest?.data?.[section]).length > 0,
  );
  if (list) files.diagnostics.add("invalid-file", file, `expected names and ranges under "${list}"`);
  return manifest;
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
