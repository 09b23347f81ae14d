// deno.json, and the workspace that lists it.
import { asTexts, at, type Table } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Placement } from "../membership.js";

export interface Config {
  file: string;
  folder: string;
  text: string;
  /** Undefined if the file is broken. */
  data: Table | undefined;
}

export const configAt = oncePerScan(async (files, folder): Promise<Config | undefined> => {
  const file = files.pick(folder, "deno.json", "deno.jsonc");
  if (file === undefined) return undefined;
  return { file, folder, data: await files.json(file), text: (await files.text(file)) ?? "" };
});

const membershipAt = oncePerScan(async (files, folder) => {
  const declared = at((await configAt(files, folder))?.data, "workspace");
  const globs = asTexts(at(declared, "members") ?? declared);
  return globs.length > 0 ? compileMembership(globs) : undefined;
});

/** The config of the workspace that lists a folder, or whose root it is. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Config>> {
  for (const ancestor of files.ancestors(folder)) {
    const membership = await membershipAt(files, ancestor);
    if (!membership) continue;
    const verdict = ancestor === folder ? "listed" : membership(files.relative(ancestor, folder));
    if (verdict === "listed") return { workspace: await configAt(files, ancestor) };
    if (verdict === "excluded") return { isExcluded: true };
  }
  return {};
}
