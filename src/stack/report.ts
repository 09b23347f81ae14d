// Rolls an analysis up into the report.
import { defined, unique } from "../collections.js";
import { lockText } from "../ecosystems/locks.js";
import type { Confidence, Diagnostic, Framework, Package, Role, StackReport, Technology } from "../report.js";
import { folderOf } from "../tree/paths.js";
import type { Analysis } from "./analyse.js";
import { packageCommands, repositoryCommands } from "./commands.js";
import { configFiles, conventions } from "./landmarks.js";
import { countLanguages } from "./languages.js";
import { findLead, type Lead } from "./lead.js";
import type { Survey } from "./survey.js";
import { describeFindings, type Technologies } from "./technologies.js";
import { type AnalysedUnit, isAnalysed } from "./units.js";

const ROLES: Role[] = ["FRONTEND", "BACKEND", "FULLSTACK", "META_FRAMEWORK", "STYLING", "DATABASE", "STATE", "AUTH"];

/** A host before an orchestrator before a container. */
const PLATFORMS = ["hosting", "orchestration", "container"];

export async function buildReport(analysis: Analysis): Promise<StackReport> {
  const { survey } = analysis;
  const { overall, byUnit } = await describeFindings(analysis.findings);
  const lead = findLead(analysis, byUnit);
  const main = survey.units.filter(({ kind }) => kind === "main");
  const namesIn = (category: string): string[] =>
    overall.filter((technology) => technology.category === category).map(({ name }) => name);

  // A merge conflict in the lock file stops `install`, even where no version was wanted from it.
  const lockFile = lead?.unit?.project.lockFile;
  if (lockFile && !lockFile.endsWith(".lockb")) await lockText(survey.files, lockFile);

  return defined({
    schemaVersion: 1,
    ecosystem: lead?.ecosystem.name ?? null,
    packageManager: lead?.unit?.project.manager ?? null,
    isMonorepo: isMonorepo(main),
    confidence: confidenceOf(lead),
    frameworks: frameworksOf(overall),
    buildTools: namesIn("build"),
    testingTools: namesIn("testing"),
    deploymentPlatform: platformOf(overall),
    commands: await repositoryCommands(survey.files, survey.units, lead),
    configFiles: configFiles(main, overall),
    conventions: conventions(survey.files, main, byUnit),
    technologies: overall,
    packages: await packagesOf(analysis, byUnit),
    languages: countLanguages(survey),
    // Last, because reading a lock file or a Makefile above may add to them.
    diagnostics: diagnosticsOf(survey),
  });
}

function isMonorepo(main: readonly AnalysedUnit[]): boolean {
  const locked = main.filter(({ project }) => project.lockFile !== undefined);
  return unique(main.map(({ path }) => path)).length > 1 || unique(locked.map(({ ecosystem }) => ecosystem)).length > 1;
}

function confidenceOf(lead: Lead | undefined): Confidence {
  const project = lead?.unit?.project;
  if (!project) return "LOW";
  return project.isManagerFixed ? "HIGH" : "MEDIUM";
}

/** A container that is only there to develop in deploys nothing. */
function platformOf(technologies: readonly Technology[]): string | undefined {
  const deploys = ({ evidence }: Technology): boolean => evidence.some(({ file }) => !file.includes(".devcontainer/"));
  return PLATFORMS.flatMap((platform) => technologies.filter(({ category }) => category === platform)).find(deploys)
    ?.name;
}

function frameworksOf(technologies: readonly Technology[]): Framework[] {
  return ROLES.flatMap((role) =>
    technologies
      .filter((technology) => technology.role === role)
      .map(({ name, version, confidence, evidence }) => {
        const indicators = evidence.map(({ file, line, detail }) => `${detail} (${file}${line ? `:${line}` : ""})`);
        return defined({ name, version, role, confidence, indicators });
      }),
  );
}

async function packagesOf({ units, survey }: Analysis, technologies: Technologies["byUnit"]): Promise<Package[]> {
  const packages: Package[] = [];
  for (const unit of units) {
    const listed = { path: unit.path, kind: unit.kind, ecosystem: unit.ecosystem.name };
    const details = isAnalysed(unit) && {
      name: unit.project.name,
      packageManager: unit.project.manager,
      runtimeVersion: unit.project.runtimeVersion,
      technologies: technologies.get(unit) ?? [],
      commands: await packageCommands(survey.files, unit),
    };
    packages.push(defined({ ...listed, ...details }));
  }
  return packages;
}

/** A fixture's manifest is often broken on purpose, and was read only to learn that it is a fixture. */
function diagnosticsOf(survey: Survey): Diagnostic[] {
  return survey.files.diagnostics.sorted().filter(({ file }) => {
    const folder = folderOf(file ?? ".");
    return !(survey.files.folders.has(folder) && survey.placeOf({ folder }).isUnread);
  });
}
