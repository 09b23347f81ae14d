import ignore, { type Ignore } from "ignore";
import { memoize } from "../base/collections.js";
import { indexGlobs } from "./glob-index.js";

const OPTIONS = { ignorecase: false, allowRelativePaths: true };

/** Whether a .gitignore leaves a path out, or undefined if it says nothing of it. A folder's path ends in a slash. */
export function compileGitignore(text: string): (path: string) => boolean | undefined {
  const lines = text.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
  const mayFit = indexGlobs(lines.map((line) => line.replace(/^!/, "")));
  const ruleAt = memoize((position: string) => ignore(OPTIONS).add(lines[Number(position)] ?? ""));
  const rulesAt = memoize(
    (positions: string): Ignore => positions.split(",").reduce((all, one) => all.add(ruleAt(one)), ignore(OPTIONS)),
  );
  return (path) => {
    const positions = mayFit(path).join(",");
    if (positions === "") return undefined;
    const { ignored, unignored } = rulesAt(positions).test(path);
    return ignored || unignored ? ignored : undefined;
  };
}
