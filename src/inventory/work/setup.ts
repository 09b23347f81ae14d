// What to run in a fresh clone, in order, before the tests.
import { defined } from "../../base/collections.js";
import type { EnvironmentVariable, SetupStep } from "../../base/terms.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { commandFrom } from "./choose.js";
import { type CiCall, ciCallsOf } from "./ci-calls.js";
import { embeddedBuilds } from "./embedded-builds.js";
import { envSteps } from "./env-steps.js";
import { installSteps } from "./installs.js";
import { meaningOf } from "./names.js";
import { repositoryChoices } from "./repository.js";
import { onlyCreatesDatabase, runsFor } from "./score.js";
import { serviceSteps } from "./service-steps.js";
import { votesOf } from "./votes.js";

const PREPARING = ["migrate", "generate", "build"] as const;
/** These set up CI itself, or pick a toolchain. */
const CI_VARIABLE = /^(?:CI|GITHUB_.*|GH_TOKEN|CODECOV_TOKEN|TURBO_.*|NX_CLOUD_.*|.*COLOR.*|.*_VERSION|TERM|PATH)$/i;

/** Where CI runs the tests: the chosen command, or else any test in its folder. */
const testCallOf = onDemand(async (inventory): Promise<CiCall | undefined> => {
  const test = (await repositoryChoices(inventory)).get("test");
  if (!test) return undefined;
  const isTest = (call: CiCall): boolean => call.folder === test.folder && runsFor(call, "test").length > 0;
  const voted = (await votesOf(inventory)).callFor(test, "test");
  if (voted) return voted;
  // Where CI splits the tests over several jobs, the whole of them needs the services of any part.
  const others = (await ciCallsOf(inventory)).filter(isTest);
  return others.find((call) => call.job.services.length > 0 && runsPartOf(call, test)) ?? others[0];
});

/** `vitest run --project server` is a part of `vitest run`. */
function runsPartOf(call: CiCall, test: Candidate): boolean {
  return runsFor(test, "test").some((whole) =>
    runsFor(call, "test").some(({ words }) => whole.words.every((word, i) => word === words[i])),
  );
}

export async function setupOf(inventory: Inventory): Promise<SetupStep[]> {
  const choices = await repositoryChoices(inventory);
  const testCall = await testCallOf(inventory);
  const inJob = (await ciCallsOf(inventory)).filter(({ job }) => job === testCall?.job);
  const earlier = testCall ? inJob.slice(0, inJob.indexOf(testCall)).filter(({ step }) => !step.mayFail) : [];
  const before = earlier.filter(({ effects }) => !effects.dropsData);
  const testFolder = choices.get("test")?.folder ?? ".";
  const services = await serviceSteps(inventory, testFolder, testCall && { job: testCall.job, before });
  const needsMigration = testCall ? makesTablesByDropping(earlier) : services.length > 0;
  const migrate = needsMigration ? choices.get("migrate") : undefined;
  const preparing = [...(await embeddedBuilds(inventory, choices.get("test"), before)), ...before];
  const steps = [
    ...submoduleSteps(inventory),
    ...(await installSteps(inventory, preparing)),
    ...(await envSteps(inventory, before, testFolder)),
    ...services,
    ...(defaultBuildFor(choices.get("test")) ?? preparing.flatMap(preparingStep)),
    ...(migrate ? [stepOf("migrate", migrate)] : []),
  ];
  return steps.filter((step, i) => steps.findIndex(({ command }) => command === step.command) === i);
}

export async function environmentOf(inventory: Inventory): Promise<EnvironmentVariable[]> {
  const call = await testCallOf(inventory);
  if (!call) return [];
  const inline = (call.command?.variables ?? []).map((name) => ({ name, file: call.step.file, line: call.line }));
  const all = [...call.job.variables, ...call.step.variables, ...inline].filter(({ name }) => !CI_VARIABLE.test(name));
  return [...new Map(all.map(({ name, file, line }) => [name, defined({ name, file, line })])).values()];
}

/** CI may make its tables with `rails db:schema:load`, which is never offered. The migration then takes its place. */
function makesTablesByDropping(calls: readonly CiCall[]): boolean {
  const runs = calls.flatMap(({ effects }) => [...effects.runs]);
  return (
    runs.some(({ program, ecosystem }) => program?.job === "drop-data" && ecosystem) &&
    calls.flatMap((call) => runsFor(call, "migrate")).every(onlyCreatesDatabase)
  );
}

/** A default such as `ctest --test-dir build` needs the default build: CI's may write to another folder. */
function defaultBuildFor(test: Candidate | undefined): SetupStep[] | undefined {
  const needsBuild = test?.source === "default" && runsFor(test, "test").some(({ program }) => program?.needsBuild);
  const command = needsBuild && test.pkg?.facts.defaultCommands.build;
  return command ? [stepOf("build", { ...test, command })] : undefined;
}

function submoduleSteps({ files }: Inventory): SetupStep[] {
  return files.has(".gitmodules")
    ? [{ kind: "submodules", command: "git submodule update --init --recursive", file: ".gitmodules" }]
    : [];
}

function preparingStep({ text, folder, effects, step, line }: CiCall): SetupStep[] {
  const jobs = [...effects.runs].map(({ program }) => program?.job);
  const [script] = effects.scripts;
  const isOnlyPreparing = jobs.every(
    (job) => job === undefined || job === "install" || PREPARING.some((kind) => kind === job),
  );
  const named = script && PREPARING.find((kind) => meaningOf(script.name).suggests.has(kind));
  const kind = named ?? (isOnlyPreparing ? PREPARING.find((one) => jobs.includes(one)) : undefined);
  if (text === undefined || !kind || step.isConditional) return [];
  return [defined({ kind, command: commandFrom(".", { command: text, folder }), file: step.file, line })];
}

function stepOf(kind: SetupStep["kind"], choice: Candidate): SetupStep {
  return defined({ kind, command: commandFrom(".", choice), file: choice.file, line: choice.line() });
}
