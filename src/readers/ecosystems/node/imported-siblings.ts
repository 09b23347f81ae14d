// In an Nx or Deno workspace, a project imports another without declaring it. Only its source shows the edge.
import { append } from "../../../base/collections.js";
import { folderOf } from "../../../base/paths.js";
import { lineAt } from "../../../formats/lines.js";
import { regionFinder } from "../../../formats/syntax.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency } from "../facts.js";
import { JAVASCRIPT } from "./language.js";

/** The folder of the project that each import name leads to. "@acme/ui" also covers "@acme/ui/button". */
export type ImportNames = ReadonlyMap<string, string>;

const FOR_TESTS = /[.-](?:test|spec|cy|stories|config)\.\w+$|_test\.\w+$|(?:^|\/)(?:tests?|__tests__)\//;

/** The nearest folder with a project's manifest, for every folder. */
export const projectFolders = oncePerScan((files): Map<string, string> => {
  const manifests = ["project.json", "package.json", "deno.json", "deno.jsonc"].flatMap((name) => files.find(name));
  const own = new Set(manifests.map(({ folder }) => folder));
  const nearest = new Map<string, string>();
  for (const folder of files.folders.keys())
    nearest.set(folder, own.has(folder) ? folder : (nearest.get(folderOf(folder)) ?? "."));
  return nearest;
});

const sourcesByProject = oncePerScan((files): Map<string | undefined, File[]> => {
  const sources = new Map<string | undefined, File[]>();
  for (const file of JAVASCRIPT.extensions.flatMap((extension) => files.find(`*.${extension}`)))
    append(sources, projectFolders(files, "").get(file.folder), file);
  return sources;
});

export async function importedSiblings(files: Files, folder: string, names: ImportNames): Promise<Dependency[]> {
  const found = new Map<string, Dependency>();
  for (const { path } of names.size > 0 ? (sourcesByProject(files, "").get(folder) ?? []) : []) {
    const text = (await files.source(path)) ?? "";
    const regionAt = regionFinder(text, JAVASCRIPT.syntax);
    const isShipped = !FOR_TESTS.test(files.relative(folder, path));
    JAVASCRIPT.scan(text, (imported, offset) => {
      let name = imported;
      while (name.includes("/") && !names.has(name)) name = folderOf(name);
      const target = names.get(name);
      if (target === undefined || target === folder) return;
      const earlier = found.get(target);
      if ((earlier && (earlier.isShipped || !isShipped)) || regionAt(offset) !== "code") return;
      const line = lineAt(text, offset);
      found.set(target, { name, scope: "local", folder: target, isShipped, file: path, line: () => line });
    });
  }
  return [...found.values()];
}
