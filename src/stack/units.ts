// Finds the packages, and judges what each is for.
import { compareText, groupBy, unique } from "../collections.js";
import type { Ecosystem, Project, Reader } from "../ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../ecosystems/index.js";
import { compileGlobs } from "../formats/glob.js";
import type { Overrides } from "../overrides.js";
import type { PackageKind } from "../report.js";
import type { Files } from "../tree/files.js";
import { isNativeShell, kindByContent, kindByPath, mayBeTestProject } from "./kinds.js";
import { isAside } from "./zones.js";

/** One folder in one ecosystem. ("Package" is the report's word for it.) */
export interface Unit {
  path: string;
  ecosystem: Ecosystem;
  kind: PackageKind;
  /** Present if the package is analysed, not just listed. */
  project?: Project;
  /** The android/ or ios/ of a cross-platform app. */
  isShell?: boolean;
}

export type AnalysedUnit = Unit & { project: Project };

interface Candidate extends Unit {
  reader: Reader;
  isKindForced: boolean;
}

export function isAnalysed(unit: Unit): unit is AnalysedUnit {
  return unit.project !== undefined;
}

/** Sorted by path. Manifests of docs, examples and fixtures are not even read, unless `all` is set. */
export async function findUnits(files: Files, overrides: Overrides, all: boolean): Promise<Unit[]> {
  const candidates = await findCandidates(files, overrides);
  const needsReading = ({ kind, path }: Candidate): boolean => all || !isAside(kind) || mayBeTestProject(path);
  let units = await readEach(files, candidates, needsReading);

  // Where Deno and Node.js both claim a folder, it is Deno's: its reader has already yielded to any sign of Node.js.
  units = [...new Map(units.map((unit) => [`${unit.ecosystem.registry} ${unit.path}`, unit])).values()];

  refineKinds(files, units);

  // With no main package, those that come nearest to being the product are it.
  for (const kind of ["support", "example", "docs", "fixture"]) {
    if (units.some((unit) => unit.kind === "main")) break;
    for (const unit of units) if (unit.kind === kind && !unit.isKindForced) unit.kind = "main";
    units = await readEach(files, units, (unit) => unit.kind === "main" && !unit.project);
  }
  return units.map((unit) => (all || !isAside(unit.kind) ? unit : { ...unit, project: undefined }));
}

function refineKinds(files: Files, units: Candidate[]): void {
  const byFolder = groupBy(units, (unit) => unit.path);
  const open = units.filter((unit) => !unit.isKindForced);
  for (const unit of open) {
    unit.isShell = isNativeShell(unit, byFolder);
    if (isAnalysed(unit)) unit.kind = kindByContent(files, unit);
  }
  // A docs site's code samples may have a manifest of their own beside the site's.
  for (const unit of open) if (byFolder.get(unit.path)?.some(({ kind }) => kind === "docs")) unit.kind = "docs";
}

async function findCandidates(files: Files, overrides: Overrides): Promise<Candidate[]> {
  const forcedKind = await compileKinds(overrides);
  const candidates: Candidate[] = [];
  for (const ecosystem of ECOSYSTEMS) {
    const manifests = ecosystem.manifests.flatMap((pattern) => files.find(pattern));
    if (manifests.length === 0) continue;
    const reader = await ecosystem.load();
    for (const path of unique(manifests.map((file) => (reader.locate ? reader.locate(files, file) : file.folder)))) {
      if (path === undefined) continue;
      const forced = forcedKind(path);
      candidates.push({ path, ecosystem, reader, kind: forced ?? kindByPath(path), isKindForced: !!forced });
    }
  }
  return candidates.sort((a, b) => Number(b.path === ".") - Number(a.path === ".") || compareText(a.path, b.path));
}

/** Reads the chosen candidates, and drops those that turn out to be no package. */
async function readEach(files: Files, all: Candidate[], isChosen: (one: Candidate) => boolean): Promise<Candidate[]> {
  const kept: Candidate[] = [];
  for (const candidate of all) {
    if (isChosen(candidate)) {
      candidate.project = await candidate.reader.read(files, candidate.path);
      if (!candidate.project) continue;
    }
    kept.push(candidate);
  }
  return kept;
}

/** The last glob that fits wins, so a narrow one can follow a wide one. */
async function compileKinds({ kinds }: Overrides): Promise<(path: string) => PackageKind | undefined> {
  const rules = await Promise.all(kinds.map(async ([glob, kind]) => ({ fits: await compileGlobs([glob]), kind })));
  return (path) => rules.findLast(({ fits }) => fits(path))?.kind;
}
