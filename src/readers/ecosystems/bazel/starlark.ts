// The Starlark files that say what a Bazel build downloads.
import { folderOf, resolve } from "../../../base/paths.js";
import { type Calls, parseCalls, textOf } from "../../../formats/calls.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { mayInclude } from "../included.js";
import { manifestText, reportFault } from "../text.js";
import { bazelFilesIn } from "./locate.js";

export interface StarlarkFile extends Calls {
  file: string;
}

/** MODULE.bazel and WORKSPACE, and the repository's own files that they include or load. */
export const starlarkOf = oncePerScan(async (files: Files, root: string): Promise<StarlarkFile[]> => {
  const read: StarlarkFile[] = [];
  const paths = new Set(bazelFilesIn(files, root));
  for (const file of paths) {
    const parsed = parseCalls(await manifestText(files, file));
    reportFault(files, file, parsed.fault);
    read.push({ ...parsed, file });
    for (const call of parsed.calls.filter(({ name }) => ["include", "load", "use_extension"].includes(name))) {
      const path = pathOfLabel(root, file, textOf(call));
      if (path && mayInclude(files, file, path)) paths.add(path);
    }
  }
  return read;
});

/** The file of a label such as "//build:deps.bzl". One that starts with a repository's name is another's. */
export function pathOfLabel(root: string, file: string, label = ""): string | undefined {
  const [, fromRoot, rest] = /^(@{0,2}\/\/)?([\w:./-]+)$/.exec(label) ?? [];
  return rest && resolve(fromRoot ? root : folderOf(file), `./${rest.replace(":", "/")}`);
}
