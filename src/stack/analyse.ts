// The steps of a scan, in order: packages, clues, weighing, verification.
import { signatureById } from "../catalog/lookup.js";
import type { Signature } from "../catalog/signature.js";
import { groupBy } from "../collections.js";
import { invalidOverrides, NO_OVERRIDES, type Overrides } from "../overrides.js";
import type { Files } from "../tree/files.js";
import type { Clue } from "./clue.js";
import { fileClues } from "./clues/files.js";
import { dependencyClues, scriptClues } from "./clues/manifests.js";
import { settingClues } from "./clues/settings.js";
import { SourceClues } from "./clues/source.js";
import { hintClues, layoutClues } from "./clues/structure.js";
import { OwnNames } from "./own-names.js";
import { Survey } from "./survey.js";
import { findUnits, type Unit } from "./units.js";
import { type Finding, weigh } from "./weigh.js";
import { isAside } from "./zones.js";

export interface AnalyseOptions {
  overrides?: Overrides;
  all?: boolean;
  /** Gather every import of this technology, not just each package's first. */
  focus?: Signature;
}

export interface Analysis {
  survey: Survey;
  units: Unit[];
  findings: Map<Signature, Finding>;
  weights: SourceClues["weights"];
}

export async function analyse(files: Files, options: AnalyseOptions = {}): Promise<Analysis> {
  const { overrides = NO_OVERRIDES, all = false, focus } = options;
  const ignored = ignoredSignatures(overrides);
  const units = await findUnits(files, overrides, all);
  const survey = new Survey(files, units, all);
  const own = new OwnNames(files, survey.units);

  const declared = survey.units.flatMap((unit) => dependencyClues(unit, own));
  const configured = [survey.units.flatMap(scriptClues), fileClues(survey), await settingClues(survey)].flat();

  const declaredBy = groupBy(declared, (clue) => clue.owner);
  const source = new SourceClues(survey, own, declaredBy, focus);
  await source.read(survey.sources(({ zone }) => !isAside(zone)));
  let findings = weigh([...declared, ...configured, ...source.clues], ignored);

  // Examples and fixtures matter only if they may be all that a development dependency is there for.
  const doubted = new Set([...findings.values()].flatMap(doubtedOwners));
  const witnesses = survey.sources(({ zone, holders }) => isAside(zone) && holders.some((unit) => doubted.has(unit)));
  if (witnesses.length > 0) {
    await source.read(witnesses);
    findings = weigh([...declared, ...configured, ...source.clues], ignored);
  }

  await verify(survey, findings, ignored);
  return { survey, units, findings, weights: source.weights };
}

/** The packages that declare a technology for development, where that is all there is to show for it. */
function doubtedOwners({ kept }: Finding): Clue["owner"][] {
  if (kept.some(({ kind, signature }) => kind !== "dependency" || signature.category === "testing")) return [];
  return kept.filter(({ dependency }) => dependency?.scope === "development").map(({ owner }) => owner);
}

/** Adds what can only confirm a finding, or suggest one where there is none. */
async function verify(
  survey: Survey,
  findings: Map<Signature, Finding>,
  ignored: ReadonlySet<Signature>,
): Promise<void> {
  const kept = [...findings.values()].flatMap((finding) => finding.kept);
  for (const clue of layoutClues(survey, kept)) findings.get(clue.signature)?.kept.push(clue);

  const found = [...findings].filter(([, finding]) => finding.kept.length > 0).map(([signature]) => signature);
  for (const [signature, hints] of groupBy(await hintClues(survey, found), (clue) => clue.signature)) {
    if (!ignored.has(signature))
      findings.set(signature, { kept: hints, setAside: findings.get(signature)?.setAside ?? [] });
  }
}

function ignoredSignatures({ ignore }: Overrides): Set<Signature> {
  return new Set(
    ignore.map((id) => {
      const signature = signatureById(id);
      if (!signature) throw invalidOverrides(`"ignore" names "${id}", which is no id in \`stackprint list\``);
      return signature;
    }),
  );
}
