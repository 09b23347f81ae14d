import type { YamlNode } from "../../../../formats/yaml-node.js";
import { type Combination, combine, fits, without } from "../matrix.js";
import { MAX_COMBINATIONS } from "../reading.js";
import { resolved, type Scope } from "./scope.js";

/** A scope for each combination of a job's matrix, those on Linux first. A job without a matrix has one. */
export function scopesOf(job: YamlNode, callers: readonly Scope[]): Scope[] {
  const matrix = job.get("strategy").get("matrix");
  const lists = [...matrix.fields].filter(([name, { text }]) => !text && name !== "include" && name !== "exclude");
  const combinations = withIncluded(lists, matrix);
  const isMatrixOpen = [matrix, ...matrix.fields.values()].some(({ text }) => text);
  const scopes = callers
    .slice(0, Math.ceil(MAX_COMBINATIONS / combinations.length))
    .flatMap((caller) => combinations.map((one): Scope => ({ ...caller, matrix: one, isMatrixOpen })));
  for (const scope of scopes) scope.os = systemOf(job.get("runs-on"), scope);
  return [...scopes.filter(({ os }) => os === "Linux"), ...scopes.filter(({ os }) => os !== "Linux")];
}

/**
 * An `include` entry extends each combination that it does not contradict. If it extends none, it is a new combination.
 */
function withIncluded(lists: [string, YamlNode][], matrix: YamlNode): Combination[] {
  const all = lists.length === 0 ? [] : combine(lists.map(([name, { items }]) => [name, items]));
  const originals = without(all, matrix.get("exclude").items).map((one) => new Map(one));
  const names = new Set(lists.map(([name]) => name));
  const added: Combination[] = [];
  for (const { fields } of matrix.get("include").items.slice(0, MAX_COMBINATIONS)) {
    const shared = [...fields].filter(([name]) => names.has(name));
    const extended = originals.filter((one) => shared.every(([name, value]) => fits(one.get(name), value)));
    for (const one of extended) for (const [name, value] of fields) if (!names.has(name)) one.set(name, value);
    if (extended.length === 0) added.push(fields);
  }
  const combinations = [...originals, ...added];
  return combinations.length > 0 ? combinations : [new Map()];
}

function systemOf(runsOn: YamlNode, scope: Scope): Scope["os"] {
  const labels = runsOn.get("labels").or(runsOn).items;
  const names = labels.flatMap((label) => resolved(label, scope)?.texts ?? []).join(" ");
  if (/windows/i.test(names)) return "Windows";
  return /macos/i.test(names) ? "macOS" : "Linux";
}
