// PEP 508's environment markers. Only their conditions on the version of Python are evaluated.
import { satisfies } from "@renovatebot/pep440";

const TOKEN = /"[^"]*"|'[^']*'|[()]|[<>=!~]+|\w+/g;

/** Whether a marker can be true for a version of Python. Other conditions, such as the platform, count as true. */
export function mayHold(marker: string, python: string): boolean {
  // One level for each open bracket: whether an earlier alternative held, and whether the current one has so far.
  const outer: { earlier: boolean; current: boolean }[] = [];
  let level = { earlier: false, current: true };
  const tokens = marker.match(TOKEN) ?? [];
  for (const [i, token] of tokens.entries()) {
    if (token === "(") {
      outer.push(level);
      level = { earlier: false, current: true };
    } else if (token === ")") {
      const held = level.earlier || level.current;
      level = outer.pop() ?? level;
      level.current &&= held;
    } else if (token === "or") level = { earlier: level.earlier || level.current, current: true };
    else level.current &&= comparisonHolds(token, tokens[i + 1] ?? "", tokens[i + 2] ?? "", python);
  }
  return level.earlier || level.current;
}

function comparisonHolds(variable: string, operator: string, quoted: string, python: string): boolean {
  if (!/^python_(?:full_)?version$/.test(variable) || !/^[<>=!~]/.test(operator) || quoted.length > 20) return true;
  // A pin without a patch number installs the latest patch.
  const [major, minor = "99", patch = "99"] = python.match(/\d+/g) ?? [];
  const version = variable === "python_version" ? `${major}.${minor}` : `${major}.${minor}.${patch}`;
  return satisfies(version, operator + quoted.slice(1, -1));
}
