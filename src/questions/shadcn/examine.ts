// The steps of the shadcn verdict, in order: areas, projects, the probe, scores, advice.

import { compareText, defined } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import type { Inventory } from "../../inventory/inventory.js";
import { remoteRunner } from "../../readers/ecosystems/node/commands.js";
import { type NodeManager, nodeManager } from "../../readers/ecosystems/node/manager.js";
import type { Files } from "../../tree/files.js";
import { advise } from "./advice.js";
import { type Layout, readLayout } from "./areas.js";
import type { Config } from "./config.js";
import { planMigration } from "./migration.js";
import type { Probed } from "./probe.js";
import { type Project, readProjects, workspaceAbove } from "./projects.js";
import type { ShadcnProject, ShadcnReport } from "./report.js";
import { type Judged, judgeAll, scoresOf, strongest, verdictOf } from "./score.js";
import { unusedPackages } from "./unused.js";

/** Asks shadcn's CLI about the scanned folder. Undefined if that fails. */
type Probe = (config: Config, runner: string) => Promise<Probed | undefined>;

const MOST_WHEN_UNCERTAIN = 50;

/** The shadcn report of a repository that is already open. */
export async function examineShadcn(inventory: Inventory, probe?: Probe): Promise<ShadcnReport> {
  const { files } = inventory;
  const layout = await readLayout(inventory);
  const found = await readProjects(layout);
  const manager = await managerOf(layout, found);
  const runner = manager ? remoteRunner(manager) : "npx";

  const root = found[0] as Project;
  const probed = root.config && (await probe?.(root.config, runner));
  if (probed) root.config = probed.config;
  for (const { config } of found) if (config) checkStyle(files, config);

  const projects = judgeAll(found);
  const evidence = strongest(projects.flatMap((project) => project.evidence));
  const scores = scoresOf(evidence);
  const verdict = verdictOf(scores);
  const certain = verdict === "mixed" || verdict === "none" || scores[verdict] > MOST_WHEN_UNCERTAIN;
  const migration = verdict === "mixed" ? planMigration(projects, scores) : undefined;
  const above = workspaceAbove(layout);
  const advice = advise({
    verdict,
    certain,
    runner,
    migration,
    projects,
    unused: await unusedPackages(files, projects),
    elsewhere: above ? [above] : layout.setAside,
    hasPackage: manager !== undefined,
  });
  return defined({
    schemaVersion: 1,
    verdict,
    certain,
    scores,
    configuredBase: root.config?.configuredBase ?? null,
    style: root.config?.style ?? null,
    port: root.config?.port,
    packageManager: manager?.manager ?? null,
    runner,
    evidence,
    advice,
    migration,
    projects: listProjects(projects),
    probe: probed?.answer,
    diagnostics: files.diagnostics.sorted(),
  });
}

/** The manager that installs the first project with a components.json, or else the first package. */
async function managerOf({ files, areas }: Layout, projects: readonly Project[]): Promise<NodeManager | undefined> {
  const pkg = [...projects.filter(({ config }) => config), ...projects]
    .map(({ path }) => areas.get(path)?.pkg)
    .find((one) => one?.ecosystem.name === "Node.js");
  if (!pkg) return undefined;
  const { lockFile, workspace } = pkg.facts;
  return nodeManager(files, lockFile ? folderOf(lockFile) : (workspace ?? pkg.path));
}

function checkStyle(files: Files, { file, style, base, port, isBroken }: Config): void {
  if (base || port || isBroken) return;
  const cause = style === undefined ? "names no style" : "names a style that belongs to no known base";
  files.diagnostics.add("unknown-style", file, `${cause}, so the style scores nothing`);
}

function listProjects(projects: readonly Judged[]): ShadcnProject[] | undefined {
  const listed = projects
    .filter(
      ({ config, counted, verdict, path }) => config || counted.length > 0 || (verdict !== "none" && path !== "."),
    )
    .map(({ path, verdict, config }) => ({ path, verdict, style: config?.style ?? null }))
    .sort((a, b) => Number(b.path === ".") - Number(a.path === ".") || compareText(a.path, b.path));
  return listed.some(({ path }) => path !== ".") ? listed : undefined;
}
