// The steps of a scan, in order: packages, clues, weighing, verification.
import { signatureById } from "../catalog/lookup.js";
import type { Signature } from "../catalog/signature.js";
import { groupBy } from "../collections.js";
import { invalidOverrides, NO_OVERRIDES, type Overrides } from "../overrides.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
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

  const witnesses = witnessesFor(findings, survey);
  if (witnesses.length > 0) {
    await source.read(witnesses);
    findings = weigh([...declared, ...configured, ...source.clues], ignored);
  }

  await verify(survey, findings, ignored);
  return { survey, units, findings, weights: source.weights };
}

/**
 * Examples and fixtures are read only to settle whether they are all that a development dependency is there for.
 * Those with a manifest of their own bring their own tools, but a template may lean on its generator's frameworks.
 */
function witnessesFor(findings: ReadonlyMap<Signature, Finding>, survey: Survey): File[] {
  const doubted = [...findings.values()]
    .filter(({ kept }) =>
      kept.every(({ kind, signature }) => kind === "dependency" && signature.category !== "testing"),
    )
    .flatMap(({ kept }) => kept.filter(({ dependency }) => dependency?.scope === "development"));
  const owners = new Set(doubted.map(({ owner }) => owner));
  const frameworkOwners = new Set(doubted.filter(({ signature }) => signature.role).map(({ owner }) => owner));
  return survey.sources(({ zone, holders, isUnread }) =>
    isUnread
      ? zone === "example" && frameworkOwners.has(holders[0])
      : isAside(zone) && holders.some((unit) => owners.has(unit)),
  );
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
