import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../base/errors.js";
import { causeOf, replaceFile } from "../base/replace-file.js";
import { shippedSkills } from "./source.js";

export interface CopiedSkill {
  file: string;
  /** A file that differs from the shipped one is "kept" or, by force, "replaced". */
  outcome: "copied" | "unchanged" | "kept" | "replaced";
}

export function* copySkills(folder: string, force: boolean): Generator<CopiedSkill> {
  const source = shippedSkills();
  for (const name of skillFiles(source)) {
    const file = join(folder, name);
    const shipped = readFileSync(join(source, name));
    try {
      yield { file, outcome: copy(shipped, file, force) };
    } catch (error) {
      throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
    }
  }
}

/** Each skill is NAME/SKILL.md and the files in NAME/references. */
function skillFiles(source: string): string[] {
  const namesIn = (folder: string): string[] =>
    readdirSync(join(source, folder))
      .sort()
      .map((name) => join(folder, name));
  return namesIn(".").flatMap((skill) => [join(skill, "SKILL.md"), ...namesIn(join(skill, "references"))]);
}

function copy(shipped: Buffer, file: string, force: boolean): CopiedSkill["outcome"] {
  const exists = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  if (exists && hasContent(file, shipped)) return "unchanged";
  if (exists && !force) return "kept";
  mkdirSync(dirname(file), { recursive: true });
  replaceFile(file, shipped);
  return exists ? "replaced" : "copied";
}

/** Line ends are ignored: git may have changed them, and that is no edit of the user's. */
function hasContent(file: string, shipped: Buffer): boolean {
  const linesOf = (bytes: Buffer): string => bytes.toString().replaceAll("\r\n", "\n");
  const stats = statSync(file, { throwIfNoEntry: false });
  return (
    stats?.isFile() === true && stats.size <= 2 * shipped.length && linesOf(readFileSync(file)) === linesOf(shipped)
  );
}
