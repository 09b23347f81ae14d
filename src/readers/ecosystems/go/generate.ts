// The commands that `go generate` runs: one for each `//go:generate` line, in the folder of its file.
import { unique } from "../../../base/collections.js";
import { isWithin, resolve } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

/** A generator is given Go's own names, which say nothing of what it does: `mockgen deploy.go Publisher`. */
const GO_NAME = /(?<!\brun) (?:[\w./-]+\.go|[A-Z][a-z][\w,]*|-(?:package|pkg) \w+)(?= |$)/g;

export async function generateCommands(files: Files, folder: string, words: readonly string[]): Promise<string[]> {
  const isNamed = packagesNamed(folder, words.slice(2));
  const commands: string[] = [];
  for (const file of files.find("*.go")) {
    if (!isWithin(folder, file.path) || !isNamed(file.folder)) continue;
    for (const line of await directivesIn(files, file.path))
      commands.push(`cd ${shellPath(files.relative(folder, file.folder))} && ${line.replace(GO_NAME, "")}`);
  }
  return unique(commands);
}

/** An import path, or a list that a variable holds, may mean any package. */
function packagesNamed(folder: string, args: readonly string[]): (other: string) => boolean {
  const patterns = args.filter((word, i) => !word.startsWith("-") && !/^--?(?:tags|run|skip)$/.test(args[i - 1] ?? ""));
  if (patterns.some((pattern) => !/^\.(?:\/[\w./-]*)?$/.test(pattern))) return () => true;
  return (other) =>
    (patterns.length > 0 ? patterns : ["."]).some((pattern) => {
      const start = resolve(folder, pattern.replace(/\/?\.\.\.$|\/?[\w.-]+\.go$/, "")) ?? folder;
      return other === start || (pattern.endsWith("...") && isWithin(start, other));
    });
}

const directivesIn = oncePerScan(async (files, path): Promise<string[]> => {
  const text = await files.glance(path);
  // `-command yacc go tool yacc` gives a name to the command that follows.
  return text.includes("//go:generate") ? (text.match(/(?<=^\/\/go:generate (?:-command \S+ )?)[^-].*/gm) ?? []) : [];
});
