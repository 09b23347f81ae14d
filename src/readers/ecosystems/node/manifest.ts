import { type KeyLines, keyLines } from "../../../formats/key-lines.js";
import { asTable, at, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

/** A package.json, or another file of settings in JSON or YAML. */
export interface Manifest {
  file: string;
  /** Undefined if the file is broken. */
  data: Table | undefined;
  lineOf: KeyLines;
}

/** A name in several sections is taken from the first: the one that says which version is installed. */
export const SECTIONS = ["dependencies", "optionalDependencies", "devDependencies", "peerDependencies"];

export const readManifest = oncePerScan(async (files, folder): Promise<Manifest | undefined> => {
  // pnpm also reads package.yaml, which elsewhere is Haskell's.
  const file =
    files.pick(folder, "package.json", "package.json5") ??
    (files.pick(folder, "pnpm-lock.yaml") && files.pick(folder, "package.yaml"));
  return file === undefined ? undefined : manifestIn(files, file);
});

export async function manifestIn(files: Files, file: string): Promise<Manifest> {
  const text = await files.text(file);
  return { file, data: text === undefined ? undefined : await parse(files, file, text), lineOf: keyLines(text ?? "") };
}

function parse(files: Files, file: string, text: string): Promise<Table | undefined> {
  if (/\.yaml$/i.test(file)) return files.yaml(file);
  if (!/\.json5$/i.test(file)) return files.json(file);
  return files.guard(file, async () => asTable((await import("../../../formats/json5.js")).parseJson5(text)));
}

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
