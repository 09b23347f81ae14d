// The brief's list of packages.
import { shellPath } from "../../base/quoting.js";
import { firstFew } from "../../base/words.js";
import { code } from "../../text/markdown.js";
import { byImportance, frameworksAndToolkitsOf } from "../stack/ranking.js";
import type { Package, StackReport } from "../stack/report.js";

const MOST_NAMES = 8;
const MOST_OTHERS = 24;

/** At most `most` lines. */
export function packageLines(stack: StackReport, most: number): string[] {
  const main = stack.packages.filter(({ kind }) => kind === "main");
  if (main.length === 1 && main[0]?.path === ".") return [];
  const ranked = byImportance(main);
  const chosen = new Set(ranked.slice(0, main.length > most ? most - 1 : most));
  const rows = main.filter((one) => chosen.has(one)).map((one) => describePackage(one, stack));
  const others = ranked.filter((one) => !chosen.has(one)).map(({ path }) => code(path));
  // These are sorted by name, because their order by size would change with ordinary commits.
  const named = [...others.slice(0, MOST_OTHERS).sort(), ...others.slice(MOST_OTHERS)];
  return others.length > 0 ? [...rows, `Others: ${firstFew(named, MOST_OTHERS).join(", ")}`] : rows;
}

function describePackage(one: Package, stack: StackReport): string {
  const frameworks = firstFew(
    frameworksAndToolkitsOf(one).map(({ name }) => name),
    MOST_NAMES,
  );
  const isLikeTheRest = one.ecosystem === stack.ecosystem && one.packageManager === stack.packageManager;
  const about = isLikeTheRest ? "" : ` (${[one.ecosystem, one.packageManager].filter(Boolean).join(", ")})`;
  const commands = ownCommands(one, stack).map(code);
  return [
    `${code(one.path)}${about}`,
    frameworks.length > 0 ? `: ${frameworks.join(", ")}` : "",
    one.dependsOn?.length ? `. Uses ${firstFew(one.dependsOn.map(code), 3).join(", ")}` : "",
    commands.length > 0 ? `. From there: ${commands.join(", ")}` : "",
  ].join("");
}

/** The everyday commands of a package, without those that the Commands section lists already. */
function ownCommands({ path, commands = {} }: Package, stack: StackReport): string[] {
  return (["install", "dev", "build", "test"] as const).flatMap((job) => {
    const own = commands[job];
    const listed = stack.commands[job];
    const isListed = listed === own ? path === "." || job === "install" : listed === `cd ${shellPath(path)} && ${own}`;
    return own === undefined || isListed ? [] : own;
  });
}
