// The short forms of the reports, and schemas that fit both forms.
import * as z from "zod";
import type { Technology } from "../base/terms.js";
import type { StackDiff } from "../questions/diff/report.js";
import { diffSchema } from "../questions/diff/schema.js";
import { frameworksOf, mostTelling } from "../questions/stack/ranking.js";
import type { Package, StackReport } from "../questions/stack/report.js";
import { confidenceSchema, packageSchema, stackSchema, technologySchema } from "../questions/stack/schema.js";

const MOST_OTHER_VERSIONS = 3;

const technologyAnswer = technologySchema
  .partial({ category: true, evidence: true })
  .extend({ confidence: confidenceSchema.optional().describe("HIGH where left out") });

const packageAnswer = packageSchema.extend({
  frameworks: z.array(z.string()).optional().describe("Ids; `detail` gives all its technologies instead"),
});

export const stackAnswer = stackSchema
  .partial({ frameworks: true, buildTools: true, testingTools: true, configFiles: true, languages: true })
  .extend({ technologies: z.array(technologyAnswer), packages: z.array(packageAnswer) });

export const diffAnswer = diffSchema.extend({ added: z.array(technologyAnswer), removed: z.array(technologyAnswer) });

export function compactStack(report: StackReport): z.infer<typeof stackAnswer> {
  const { schemaVersion, ecosystem, packageManager, isMonorepo, confidence, deploymentPlatform, commands } = report;
  const main = report.packages.filter(({ kind }) => kind === "main");
  const others = report.packages.filter(({ kind }) => kind !== "main");
  return {
    schemaVersion,
    ecosystem,
    packageManager,
    isMonorepo,
    confidence,
    deploymentPlatform,
    commands,
    technologies: report.technologies.map(compactTechnology),
    packages: [...mostTelling(main), ...others].map(compactPackage),
    conventions: report.conventions,
    diagnostics: report.diagnostics,
  };
}

export function compactDiff(diff: StackDiff): z.infer<typeof diffAnswer> {
  return { ...diff, added: diff.added.map(compactTechnology), removed: diff.removed.map(compactTechnology) };
}

function compactTechnology(technology: Technology): z.infer<typeof technologyAnswer> {
  const { id, name, version, variant, confidence } = technology;
  const otherVersions = technology.otherVersions?.slice(0, MOST_OTHER_VERSIONS);
  return { id, name, version, otherVersions, variant, confidence: confidence === "HIGH" ? undefined : confidence };
}

function compactPackage(one: Package): z.infer<typeof packageAnswer> {
  const frameworks = frameworksOf(one).map(({ id }) => id);
  return { path: one.path, kind: one.kind, ecosystem: one.ecosystem, ...(frameworks.length > 0 && { frameworks }) };
}
