// The steps that generate, build or migrate before the tests.

import type { SetupStep } from "../../base/terms.js";
import { type CiCall, ciCallsOf } from "../../inventory/commands/ci-calls.js";
import { flawOf, runsFor } from "../../inventory/commands/effects.js";
import { withLauncher } from "../../inventory/commands/providers.js";
import { type FolderScript, packagesIn, workplaceOf } from "../../inventory/commands/scripts.js";
import { takesBuiltFiles } from "../../inventory/commands/tree-checks.js";
import { meaningOf } from "../../readers/commands/names.js";
import type { Candidate } from "../commands/candidate.js";
import { type Plan, stepOfCall, stepOfChoice } from "./plan.js";

const PREPARING = ["migrate", "generate", "build"] as const;

export async function preparingSteps(plan: Plan): Promise<SetupStep[]> {
  // A default such as `ctest --test-dir build` needs the default build: CI's may write to another folder.
  if (defaultBuildFor(plan.test)) return [];
  return [...(await embeddedBuilds(plan)), ...plan.before].flatMap((call) => {
    const jobs = call.effects.runs.map(({ program }) => program?.job);
    const [script] = call.effects.scripts;
    const isOnlyPreparing = jobs.every(
      (job) => job === undefined || job === "install" || PREPARING.some((kind) => kind === job),
    );
    const named = script && PREPARING.find((kind) => meaningOf(script.name).suggests.has(kind));
    const kind = named ?? (isOnlyPreparing ? PREPARING.find((one) => jobs.includes(one)) : undefined);
    return kind && !flawOf(call.effects, "fails") ? stepOfCall(kind, call) : [];
  });
}

export async function stepsWithoutCi({ inventory, test, testCall }: Plan): Promise<SetupStep[]> {
  const steps: SetupStep[] = [];
  for (const pkg of test && !testCall ? packagesIn(inventory, test.folder) : []) {
    const place = { folder: pkg.path, file: pkg.facts.manifests[0] ?? ".", line: () => undefined };
    for (const { kind, command } of (await pkg.reader.preparation?.(workplaceOf(inventory, pkg))) ?? [])
      steps.push(stepOfChoice(kind, { command, ...place }));
  }
  return steps;
}

export function downloadSteps({ inventory, test }: Plan, earlier: readonly SetupStep[]): SetupStep[] {
  return (test?.effects.runs ?? []).flatMap(({ program, ecosystem, folder, isElsewhere }) => {
    const pkg = packagesIn(inventory, folder).find((one) => one.ecosystem === ecosystem);
    const download = pkg && !isElsewhere && program?.needsDownload?.(pkg.facts);
    if (!test || !download || earlier.some(({ command }) => command.includes(download))) return [];
    return stepOfChoice("generate", { ...test, command: withLauncher(pkg.facts, download), folder });
  });
}

export function buildSteps({ inventory, test, choices }: Plan, earlier: readonly SetupStep[]): SetupStep[] {
  const command = defaultBuildFor(test);
  if (test && command) return [stepOfChoice("build", { ...test, command })];
  const build = choices.get("build");
  const isBuilt = earlier.some(({ kind }) => kind === "build") || (test && runsFor(test, "build").length > 0);
  const needsBuild = test && runsFor(test, "test").some((run) => takesBuiltFiles(inventory, run));
  return build && needsBuild && !isBuilt ? [stepOfChoice("build", build)] : [];
}

function defaultBuildFor(test: Candidate | undefined): string | undefined {
  const needsBuild = test?.source === "default" && runsFor(test, "test").some(({ program }) => program?.needsBuild);
  return needsBuild ? test.pkg?.facts.defaultCommands.build : undefined;
}

/** A server that embeds its front end does not compile until that is built. CI often builds it in another job. */
export async function embeddedBuilds({ inventory, test, before }: Plan): Promise<CiCall[]> {
  const tested = test ? runsFor(test, "test").flatMap(({ folder }) => packagesIn(inventory, folder)) : [];
  const server = tested.find(({ reader }) => reader.embedsBuildOf);
  if (!server) return [];
  const seen = new Set(before.map((call) => buildScriptOf(call)?.folder));
  const needed: CiCall[] = [];
  for (const call of await ciCallsOf(inventory)) {
    const folder = buildScriptOf(call)?.folder;
    // A task that does more than build the front end, such as the whole release, is too much.
    const isUsable = call.text !== undefined && !call.step.isConditional && call.folder === folder;
    if (!folder || !isUsable || seen.has(folder)) continue;
    seen.add(folder);
    if (await server.reader.embedsBuildOf?.(workplaceOf(inventory, server), folder)) needed.push(call);
  }
  return needed;
}

function buildScriptOf({ effects }: CiCall): FolderScript | undefined {
  return effects.scripts.find(({ pkg, name }) => pkg && meaningOf(name).usualFor.has("build"));
}
