// The steps of the shadcn verdict, in order: projects, the probe, signals, scores, the migration, advice.
import { compareText, defined } from "../../base/collections.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { isNode, remoteRunnerOf } from "../../readers/javascript/packages.js";
import type { Files } from "../../tree/files.js";
import { advise } from "./advice.js";
import type { Config } from "./config.js";
import { inferTarget } from "./migration/target.js";
import type { Probed } from "./probe.js";
import { configuredDocsAndExamples, findProjects, type Project, packageAround } from "./projects.js";
import type { ShadcnBase, ShadcnProject, ShadcnReport } from "./report.js";
import { MOST_WHEN_UNCERTAIN, onePerSignal, type ScoredProject, scoreProjects, scoresOf, verdictOf } from "./score.js";
import { readSignals } from "./signals.js";
import { unusedPackages } from "./unused.js";
import { workspaceAbove } from "./workspace.js";

/** Asks shadcn's CLI about the scanned folder. Undefined if that fails. */
type Probe = (config: Config, runner: string) => Promise<Probed | undefined>;

/** The shadcn report of a repository that is already open. `to` is the base that the user wants to end on. */
export async function examineShadcn(
  inventory: Inventory,
  { probe, to }: { probe?: Probe; to?: ShadcnBase } = {},
): Promise<ShadcnReport> {
  const { files } = inventory;
  const projects = await findProjects(inventory);
  const nodePackage = firstNodePackage(inventory, projects);
  const runner = nodePackage ? await remoteRunnerOf(files, nodePackage.path, nodePackage.facts) : "npx";

  const [scanned] = projects;
  const probed = scanned.config && (await probe?.(scanned.config, runner));
  if (probed) scanned.config = probed.config;

  const scored = scoreProjects(await readSignals(inventory, projects));
  for (const { config } of scored) if (config) checkStyle(files, config);
  const evidence = onePerSignal(scored.flatMap((one) => one.evidence));
  const scores = scoresOf(evidence);
  const verdict = verdictOf(scores);
  const certain = verdict === "mixed" || verdict === "none" || scores[verdict] > MOST_WHEN_UNCERTAIN;
  const target = to ?? (verdict === "mixed" ? inferTarget(scored) : undefined);
  const migration =
    target && verdict !== "none" && verdict !== target
      ? await (await import("./migration/plan.js")).planMigration(inventory, scored, target)
      : undefined;
  const advice = advise({
    verdict,
    certain,
    runner,
    migration,
    to,
    scored,
    unused: await unusedPackages(files, scored, migration),
    workspace: workspaceAbove(inventory),
    configuredDocsAndExamples: configuredDocsAndExamples(inventory),
    hasPackage: nodePackage !== undefined,
  });
  return defined({
    schemaVersion: 1,
    verdict,
    certain,
    scores,
    configuredBase: scanned.config?.configuredBase ?? null,
    style: scanned.config?.style ?? null,
    port: scanned.config?.port,
    packageManager: nodePackage?.facts.manager ?? null,
    runner,
    evidence,
    advice,
    migration,
    projects: listProjects(scored),
    probe: probed?.answer,
    diagnostics: files.diagnostics.sorted(),
  });
}

/**
 * The package whose manager runs shadcn's CLI: that of the first project with a components.json, or else of any
 * project.
 */
function firstNodePackage(inventory: Inventory, projects: readonly Project[]): AnalysedPackage | undefined {
  return [...projects.filter(({ config }) => config), ...projects]
    .map(({ path }) => packageAround(inventory, path))
    .find((pkg) => pkg && isNode(pkg.ecosystem));
}

function checkStyle(files: Files, { file, style, base, port, isBroken }: Config): void {
  if (base || port || isBroken) return;
  const cause = style === undefined ? "names no style" : "names a style that belongs to no known base";
  files.diagnostics.add("unknown-style", file, `${cause}, so the style scores nothing`);
}

function listProjects(scored: readonly ScoredProject[]): ShadcnProject[] | undefined {
  const isListed = ({ project, counted, verdict }: ScoredProject): boolean =>
    project.config !== undefined || counted.length > 0 || (verdict !== "none" && project.path !== ".");
  const listed = scored
    .filter(isListed)
    .map(({ project, verdict }) => ({ path: project.path, verdict, style: project.config?.style ?? null }))
    .sort((a, b) => Number(b.path === ".") - Number(a.path === ".") || compareText(a.path, b.path));
  return listed.some(({ path }) => path !== ".") ? listed : undefined;
}
