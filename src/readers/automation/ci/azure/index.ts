// Azure Pipelines. A pipeline has stages, which have jobs, which have steps, and it may leave out the outer levels.
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { portsOf } from "../../containers/ports.js";
import { locatedYaml, settledText } from "../../files.js";
import type { CiJob, CiService, ImageUse } from "../model.js";
import { MAX_COMBINATIONS, type Reading } from "../reading.js";
import { imageUses } from "../step.js";
import { holds, type Run, type Values } from "./expressions.js";
import { environmentOf, withMacros } from "./macros.js";
import { isSwitchedOff, type Leg, readStep } from "./steps.js";
import { Templates, withVariables } from "./templates.js";

/** The keys that a template cannot have. A file in a folder of pipelines needs one to count as a pipeline. */
const PIPELINE_KEY = /^(?:trigger|pr|pool|extends|schedules):/m;

export async function readJobs(reading: Reading, paths: readonly string[]): Promise<CiJob[]> {
  const templates = new Templates(reading);
  const pipelines = new Map<string, CiJob[]>();
  for (const path of paths) {
    const isNamedAsOne = /(?:^|\/)\.?(?:azure-pipelines|vsts-ci)\.ya?ml$/.test(path);
    if (!isNamedAsOne && !PIPELINE_KEY.test((await settledText(reading.files, path)) ?? "")) continue;
    pipelines.set(
      path,
      await readPipeline(await templates.pipeline(await locatedYaml(reading.files, path)), templates),
    );
  }
  return [...pipelines].flatMap(([path, jobs]) => (templates.used.has(path) ? [] : jobs));
}

async function readPipeline(pipeline: YamlNode, templates: Templates): Promise<CiJob[]> {
  const jobs: CiJob[] = [];
  const variables = await templates.variables(pipeline);
  const under = async (owner: YamlNode, key: string): Promise<YamlNode[]> =>
    owner.get(key).exists ? templates.items(owner, key, variables) : [owner];
  for (const stage of await under(pipeline, "stages")) {
    for (const job of isSwitchedOff(stage) ? [] : await under(stage, "jobs")) {
      if (job.exists && !isSwitchedOff(job)) jobs.push(...(await readJob([job, stage, pipeline], templates)));
    }
  }
  return jobs;
}

async function readJob(
  levels: [job: YamlNode, stage: YamlNode, pipeline: YamlNode],
  templates: Templates,
): Promise<CiJob[]> {
  const [job, stage, pipeline] = levels;
  let declared: [string, YamlNode][] = [];
  for (const level of new Set(levels.toReversed())) {
    declared = declared.concat(await templates.declared(level, withVariables(new Map(), declared)));
  }
  const strategy = job.get("strategy");
  const matrix = [...strategy.get("matrix").fields.values()].filter(({ fields }) => fields.size > 0);
  const size = Math.min(matrix.length || 1, MAX_COMBINATIONS);
  if (!templates.reading.permits(job, 0, size * (1 + declared.length))) return [];
  const legs = legsOf(matrix, job.get("pool").or(stage.get("pool")).or(pipeline.get("pool")), declared);
  const { variables, os } = legs[0] as Leg;
  const body = strategy.get("runOnce").or(strategy.get("rolling")).or(strategy.get("canary")).get("deploy").or(job);
  const steps = await templates.items(body, "steps", variables);
  const containers = new Map(
    pipeline
      .get("resources")
      .get("containers")
      .items.map((one) => [one.get("container").text, one]),
  );
  const containersOf = (use: YamlNode): YamlNode[] =>
    legs.map((leg) => withMacros(use, leg.variables)).map((named) => containers.get(named.text ?? "") ?? named);
  return [
    {
      name: job.get("job").or(job.get("deployment")).text || "job",
      file: job.file,
      line: job.line,
      trigger: runsOf(pipeline).find((run) => mayRun([stage, job], variables, run)) ?? "other",
      deploys: job.get("deployment").exists,
      runsOnLinux: os === "Linux",
      images: imagesOf(containersOf(job.get("container")), legs),
      services: [...job.get("services").fields].flatMap(([host, use]) => servicesOf(host, containersOf(use), legs)),
      // Every variable reaches the environment, but only those named in capitals are meant for it.
      variables: environmentOf(
        declared.filter(([name]) => /^[A-Z][A-Z\d_]*$/.test(name)),
        variables,
      ),
      steps: steps
        .flatMap((step) => (templates.reading.permits(step, 0, size) ? readStep(step, legs) : []))
        .map((step) => (job.get("continueOnError").text === "true" ? { ...step, mayFail: true } : step)),
    },
  ];
}

/** With no `pr` or `trigger` key, every pull request and every push starts a pipeline. */
function runsOf(pipeline: YamlNode): Run[] {
  const isOn = (key: string): boolean => {
    const setting = pipeline.get(key);
    const branches = setting.get("branches");
    const isOnlyTags = setting.get("tags").exists && !branches.exists;
    return setting.text !== "none" && !isOnlyTags && !branches.get("exclude").texts.includes("*");
  };
  return [...(isOn("pr") ? (["pull-request"] as const) : []), ...(isOn("trigger") ? (["push"] as const) : [])];
}

function mayRun(levels: readonly YamlNode[], variables: Values, run: Run): boolean {
  return levels.every((level) => holds(level.get("condition"), { names: new Map(), variables, run }) !== false);
}

/** Those on Linux come first. A job without a matrix has one leg. */
function legsOf(matrix: readonly YamlNode[], pool: YamlNode, declared: readonly [string, YamlNode][]): Leg[] {
  const legs = (matrix.length > 0 ? matrix.slice(0, MAX_COMBINATIONS) : [ABSENT]).map(({ fields }): Leg => {
    const variables = withVariables(new Map(), [...declared, ...fields]);
    const machine = withMacros(pool.get("vmImage").or(pool.get("name")).or(pool), variables).text ?? "";
    const os = /windows|vs20\d\d|win20\d\d/i.test(machine) ? "Windows_NT" : /macos/i.test(machine) ? "Darwin" : "Linux";
    return { os, variables: withVariables(variables, [["Agent.OS", pool.with(os)]]) };
  });
  return [...legs.filter(({ os }) => os === "Linux"), ...legs.filter(({ os }) => os !== "Linux")];
}

/** `containers` has one for each leg. */
function imagesOf(containers: readonly YamlNode[], legs: readonly Leg[]): ImageUse[] {
  const images = containers.map((one, i) => withMacros(one.get("image").or(one), (legs[i] as Leg).variables));
  return imageUses(images);
}

function servicesOf(host: string, containers: readonly YamlNode[], legs: readonly Leg[]): CiService[] {
  const [container = ABSENT] = containers;
  const values = (legs[0] as Leg).variables;
  const variables = environmentOf(container.get("env").fields, values);
  const ports = portsOf(container.get("ports"), (text) => withMacros(container.with(text), values).text ?? "");
  return imagesOf(containers, legs).map((use) => ({ ...use, hosts: [host], variables, ports }));
}
