// The short forms of the reports, and schemas that fit both forms.

import * as z from "zod";
import type { Technology } from "../base/terms.js";
import type { StackDiff } from "../questions/diff/report.js";
import { diffSchema } from "../questions/diff/schema.js";
import { byImportance, frameworksOf } from "../questions/stack/ranking.js";
import type { Framework, Package, StackReport } from "../questions/stack/report.js";
import { packageSchema, stackSchema, technologySchema } from "../questions/stack/schema.js";
import { toolchainsToInstall } from "../questions/stack/summary.js";

const MOST_OTHER_VERSIONS = 3;

const technologyAnswer = technologySchema.partial({ category: true, evidence: true, confidence: true });

const frameworkAnswer = stackSchema.shape.frameworks.element.partial({ indicators: true, confidence: true });

/** `frameworks` holds ids. With `detail`, a package has all its technologies instead. */
const packageAnswer = packageSchema.extend({ frameworks: z.array(z.string()).optional() });

export const stackAnswer = stackSchema.partial({ configFiles: true, languages: true }).extend({
  frameworks: z.array(frameworkAnswer),
  technologies: z.array(technologyAnswer),
  packages: z.array(packageAnswer),
});

export const diffAnswer = diffSchema.extend({ added: z.array(technologyAnswer), removed: z.array(technologyAnswer) });

export const SECTIONS = [
  "technologies",
  "packages",
  "toolchains",
  "services",
  "tasks",
  "prerequisites",
  "setup",
  "environment",
  "configFiles",
  "conventions",
  "languages",
] as const;

/** A `section` is given as the report has it, with its evidence; the rest is short. */
export function compactStack(report: StackReport, section?: (typeof SECTIONS)[number]): z.infer<typeof stackAnswer> {
  const {
    schemaVersion,
    ecosystem,
    packageManager,
    isMonorepo,
    confidence,
    deploymentPlatform,
    workspaceRoot,
    commands,
  } = report;
  const main = report.packages.filter(({ kind }) => kind === "main");
  const others = report.packages.filter(({ kind }) => kind !== "main");
  const packages = [...byImportance(main), ...others];
  const withoutLine = <T extends { line?: number }>(fact: T): T => ({ ...fact, line: undefined });
  return {
    schemaVersion,
    ecosystem,
    packageManager,
    isMonorepo,
    confidence,
    frameworks: report.frameworks.map(compactFramework),
    buildTools: report.buildTools,
    testingTools: report.testingTools,
    deploymentPlatform,
    workspaceRoot,
    toolchains: toolchainsToInstall(report).map(withoutLine),
    prerequisites: report.prerequisites?.map(withoutLine),
    setup: report.setup?.map(withoutLine),
    commands,
    tasks: report.tasks?.filter(({ job, notes }) => job === "test-file" || (notes && job in commands)).map(withoutLine),
    technologies: report.technologies.map(compactTechnology),
    packages: packages.map((one) => compactPackage(one, section === "packages")),
    conventions: report.conventions,
    diagnostics: report.diagnostics,
    ...(section && section !== "packages" && { [section]: report[section] }),
  };
}

export function compactDiff(diff: StackDiff): z.infer<typeof diffAnswer> {
  return { ...diff, added: diff.added.map(compactTechnology), removed: diff.removed.map(compactTechnology) };
}

function compactFramework(framework: Framework): z.infer<typeof frameworkAnswer> {
  const { name, role, version } = framework;
  return { name, role, version, ...doubtsOf(framework) };
}

function compactTechnology(technology: Technology): z.infer<typeof technologyAnswer> {
  const { id, name, version, variant } = technology;
  const otherVersions = technology.otherVersions?.slice(0, MOST_OTHER_VERSIONS);
  const scope = technology.scope === "product" ? undefined : technology.scope;
  return { id, name, version, otherVersions, variant, scope, ...doubtsOf(technology) };
}

type Doubts = Partial<Pick<Technology, "versionKind" | "confidence">>;

/** An exact version and HIGH confidence are the usual case, so a short answer leaves them out. */
function doubtsOf({ versionKind, confidence }: Doubts): Doubts {
  return {
    versionKind: versionKind === "minimum" ? versionKind : undefined,
    confidence: confidence === "HIGH" ? undefined : confidence,
  };
}

/** Its technologies are left to `detail`: they would make up nearly all of the answer. */
function compactPackage(one: Package, isWhole: boolean): z.infer<typeof packageAnswer> {
  const { path, kind, ecosystem, commands: { dev, build, test, lint } = {} } = one;
  const frameworks = frameworksOf(one).map(({ id }) => id);
  // The root's commands are the answer's own.
  const hasCommands = kind === "main" && path !== "." && (dev ?? build ?? test ?? lint) !== undefined;
  return {
    path,
    kind,
    ecosystem,
    ...(hasCommands && { commands: { dev, build, test, lint } }),
    ...(isWhole && { ...one, technologies: undefined }),
    ...(frameworks.length > 0 && { frameworks }),
  };
}
