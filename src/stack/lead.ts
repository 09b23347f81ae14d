// The main ecosystem: the one that the product is written in, not the one that builds its assets or tests it.
import { groupBy } from "../collections.js";
import type { Ecosystem } from "../ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../ecosystems/index.js";
import type { Role, Technology } from "../report.js";
import { depthOf } from "../tree/paths.js";
import type { Analysis } from "./analyse.js";
import type { AnalysedUnit } from "./units.js";

export interface Lead {
  ecosystem: Ecosystem;
  /** Its main package nearest the top; of several, the one with most code. Loose scripts have none. */
  unit: AnalysedUnit | undefined;
}

// The package at the top is usually the product, and those further down its parts.
const TOP_PACKAGE = 4;
// Code that no manifest claims is usually a helper or a binding.
const LOOSE_SCRIPTS = 0.25;
// A server's front end may well be the larger part.
const FRONT_END_OF_A_SERVER = 0.02;
// With no source to go by, the manifest that needs more wins.
const PER_DEPENDENCY = 10;

export function findLead(analysis: Analysis, technologies: ReadonlyMap<AnalysedUnit, Technology[]>): Lead | undefined {
  const { weights } = analysis;
  const main = analysis.survey.units.filter(({ kind }) => kind === "main");
  const hasRole = (unit: AnalysedUnit, ...roles: Role[]): boolean =>
    (technologies.get(unit) ?? []).some(({ role }) => role && roles.includes(role));
  const isServer = (unit: AnalysedUnit): boolean => hasRole(unit, "BACKEND", "FULLSTACK");
  const serverDepth = Math.min(
    ...new Set(
      main.filter((unit) => unit.ecosystem.registry !== "npm" && isServer(unit)).map(({ path }) => depthOf(path)),
    ),
  );

  function weigh(unit: AnalysedUnit): number {
    const needs = unit.project.dependencies.filter(({ scope }) => scope !== "development").length;
    const size = (weights.get(unit) ?? 0) + PER_DEPENDENCY * needs + 1;
    const standsAlone = isServer(unit) || (hasRole(unit, "META_FRAMEWORK") && depthOf(unit.path) <= serverDepth);
    const isFrontEnd = unit.ecosystem.registry === "npm" && depthOf(unit.path) >= serverDepth && !standsAlone;
    const isAtTop = unit.path === "." || unit.project.workspace === ".";
    return size * (isFrontEnd ? FRONT_END_OF_A_SERVER : 1) * (isAtTop ? TOP_PACKAGE : 1);
  }

  // Loose JavaScript beside anything else is a page's, and says nothing of Node.js.
  const { files } = analysis.survey;
  const isOnlyScripts =
    main.length === 0 && weights.size === 1 && files.find("*.html").length + files.find("*.css").length === 0;
  const unitsOf = groupBy(main, (unit) => unit.ecosystem);
  const scores = ECOSYSTEMS.map((ecosystem) => {
    const units = unitsOf.get(ecosystem) ?? [];
    const loose = ecosystem.registry === "npm" && !isOnlyScripts ? 0 : (weights.get(ecosystem.registry) ?? 0);
    return { ecosystem, units, score: units.reduce((sum, unit) => sum + weigh(unit), loose * LOOSE_SCRIPTS) };
  });
  const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
  if (best.score === 0) return undefined;

  const [unit] = best.units.sort((a, b) => depthOf(a.path) - depthOf(b.path) || weigh(b) - weigh(a));
  return { ecosystem: best.ecosystem, unit };
}
