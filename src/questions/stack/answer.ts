// The stack report, as a view of the inventory.

import { defined, unique } from "../../base/collections.js";
import { depthOf, folderOf, isAbove } from "../../base/paths.js";
import { type Confidence, type Diagnostic, ROLES, type Technology } from "../../base/terms.js";
import { commandsFrom, packageChoices, repositoryChoices } from "../../decisions/commands/index.js";
import { tasksOf } from "../../decisions/commands/tasks.js";
import { toolchainsOf } from "../../decisions/scope/toolchains.js";
import { environmentOf, setupOf } from "../../decisions/setup/index.js";
import { prerequisitesOf } from "../../decisions/setup/prerequisites.js";
import { servicesOf } from "../../inventory/automation/services.js";
import { countLanguages } from "../../inventory/code/languages.js";
import { codeByPackage, sourceFileCounts } from "../../inventory/code/sizes.js";
import type { Inventory } from "../../inventory/inventory.js";
import { dependsOn } from "../../inventory/packages/edges.js";
import { type Lead, leadOf, unsupportedLanguage } from "../../inventory/packages/lead.js";
import { type AnalysedPackage, isAnalysed } from "../../inventory/packages/package.js";
import { runtimeOf } from "../../inventory/packages/runtime.js";
import { lockText } from "../../readers/ecosystems/locks.js";
import { isSource } from "../../readers/source/index.js";
import { configFiles } from "./config-files.js";
import { conventions } from "./conventions.js";
import { platformOf } from "./platform.js";
import { byImportance } from "./ranking.js";
import type { Framework, Package, StackReport } from "./report.js";
import { type Technologies, technologiesOf } from "./technologies.js";

export async function stackOf(inventory: Inventory): Promise<StackReport> {
  // The commands come first, so that a second thread has time to look through the source.
  for (const pkg of inventory.analysed) await packageChoices(inventory, pkg);
  const tasks = await tasksOf(inventory);
  const setup = await setupOf(inventory);
  const { overall, byPackage } = await technologiesOf(inventory);
  const ofProduct = overall.filter(({ scope }) => scope === "product");
  const lead = await leadOf(inventory);
  const { main } = inventory;
  const packages = await packagesOf(inventory, byPackage);
  const ranked = mainPackagesByImportance(inventory, packages);
  const namesIn = (category: string): string[] =>
    overall.filter((technology) => technology.category === category).map(({ name }) => name);

  // The lock file is read only to get a diagnostic for a merge conflict, which would make `install` fail.
  const lockFile = lead?.pkg?.facts.lockFile;
  if (lockFile && !lockFile.endsWith(".lockb")) await lockText(inventory.files, lockFile);

  const unsupported = unsupportedLanguage(inventory);

  return defined({
    schemaVersion: 1,
    ecosystem: lead?.ecosystem.name ?? unsupported ?? null,
    packageManager: lead?.pkg?.facts.manager ?? null,
    isMonorepo: isMonorepo(inventory),
    confidence: confidenceOf(lead),
    frameworks: frameworksOf(ofProduct),
    buildTools: namesIn("build"),
    testingTools: namesIn("testing"),
    deploymentPlatform: await platformOf(inventory, ofProduct),
    workspaceRoot: main.map(({ facts }) => facts.workspace).find((root) => root !== undefined && isAbove(root)),
    commands: commandsFrom(".", await repositoryChoices(inventory)),
    configFiles: await configFiles(inventory, ranked, tasks),
    conventions: await conventions(inventory, ranked),
    technologies: overall,
    packages,
    languages: await countLanguages(inventory),
    toolchains: await toolchainsOf(
      inventory,
      [...tasks, ...setup].map(({ command }) => command),
    ),
    leftOut: foldersLeftOut(inventory),
    services: await servicesOf(inventory),
    prerequisites: await prerequisitesOf(inventory),
    tasks,
    setup,
    environment: await environmentOf(inventory),
    // Last, because reading a lock file or a Makefile above may add to them.
    diagnostics: [...(unsupported ? [unreadLanguage(unsupported)] : []), ...inventory.diagnostics()],
  });
}

function unreadLanguage(name: string): Diagnostic {
  const message = `most product code is ${name}, whose manifests, dependencies and usual commands are not read`;
  return { code: "unsupported-ecosystem", message };
}

/** The outermost folders of docs and examples that hold code or a package. Absent where there are none. */
function foldersLeftOut(inventory: Inventory): string[] | undefined {
  const isLeftOut = (folder: string): boolean => ["docs", "example"].includes(inventory.placeOf({ folder }).zone);
  const found = new Set<string>();
  for (const [folder, files] of inventory.files.folders) {
    if (!isLeftOut(folder) || !(inventory.placeOf({ folder }).isUnread || files.some(isSource))) continue;
    let outermost = folder;
    while (outermost !== "." && isLeftOut(folderOf(outermost))) outermost = folderOf(outermost);
    // A server's templates/ may hold a script, but it is no example.
    if (inventory.placeOf({ folder }).isUnread || !/(?:^|\/)templates?$/i.test(outermost)) found.add(outermost);
  }
  return found.size > 0 ? [...found].sort((a, b) => depthOf(a) - depthOf(b)) : undefined;
}

function isMonorepo(inventory: Inventory): boolean {
  const isEmpty = (pkg: AnalysedPackage): boolean =>
    !codeByPackage(inventory)
      .get(pkg)
      ?.some(({ isHelper }) => !isHelper);
  // A workspace's root with no code of its own only holds its members, as in an Android app with one module.
  const hasCode = inventory.main.some((pkg) => !isEmpty(pkg));
  const main = inventory.main.filter((pkg) => !(hasCode && pkg.facts.workspace === pkg.path && isEmpty(pkg)));
  const locked = main.filter(({ facts }) => facts.lockFile !== undefined);
  return unique(main.map(({ path }) => path)).length > 1 || unique(locked.map(({ ecosystem }) => ecosystem)).length > 1;
}

function confidenceOf(lead: Lead | undefined): Confidence {
  const facts = lead?.pkg?.facts;
  if (!facts || (lead.ecosystem.usuallySupports && facts.manager === null)) return "LOW";
  return facts.isManagerFixed ? "HIGH" : "MEDIUM";
}

function frameworksOf(technologies: readonly Technology[]): Framework[] {
  return ROLES.flatMap((role) =>
    technologies
      .filter((technology) => technology.role === role)
      .map(({ name, version, versionKind, confidence, evidence }) => {
        const indicators = evidence.map(({ file, line, detail }) => `${detail} (${file}${line ? `:${line}` : ""})`);
        return defined({ name, version, versionKind, role, confidence, indicators });
      }),
  );
}

/** `reported` has the report's entry for each of the inventory's packages, in the same order. */
function mainPackagesByImportance(inventory: Inventory, reported: readonly Package[]): AnalysedPackage[] {
  const sources = new Map(reported.map((one, i) => [one, inventory.packages[i]]));
  return byImportance(reported.filter(({ kind }) => kind === "main"))
    .flatMap((one) => sources.get(one) ?? [])
    .filter(isAnalysed);
}

async function packagesOf(inventory: Inventory, technologies: Technologies["byPackage"]): Promise<Package[]> {
  const packages: Package[] = [];
  for (const pkg of inventory.packages) {
    const listed = { path: pkg.path, kind: pkg.kind, ecosystem: pkg.ecosystem.name };
    const runtime = isAnalysed(pkg) ? await runtimeOf(inventory.files, pkg) : undefined;
    const details = isAnalysed(pkg) && {
      name: pkg.facts.name,
      packageManager: pkg.facts.manager,
      runtimeVersion: runtime?.version,
      runtimeVersionKind: runtime?.versionKind,
      sourceFiles: sourceFileCounts(inventory).get(pkg) ?? 0,
      dependsOn: dependsOn(inventory, pkg),
      technologies: technologies.get(pkg) ?? [],
      commands: commandsFrom(pkg.path, await packageChoices(inventory, pkg)),
    };
    packages.push(defined({ ...listed, ...details }));
  }
  return packages;
}
