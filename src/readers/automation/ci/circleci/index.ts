// CircleCI: a job for each use in a workflow, since each may pass other parameters.

import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { locatedYaml } from "../../files.js";
import { combine, without } from "../matrix.js";
import type { CiJob, CiService, ImageUse } from "../model.js";
import type { Reading } from "../reading.js";
import { filled, filledAtVersion, nameAndArguments, type Parameters, parametersOf } from "./parameters.js";
import { absoluteFolder, environmentOf, orbStep, readSteps, type Surroundings } from "./steps.js";
import { isSwitchedOff, triggerOf } from "./trigger.js";

export async function readJobs(reading: Reading, [path = ""]: readonly string[]): Promise<CiJob[]> {
  const config = await locatedYaml(reading.files, path);
  const workflows = [...config.get("workflows").fields.values()];
  // Without workflows, only the job named "build" runs.
  if (workflows.length === 0) {
    const build = config.get("jobs").get("build");
    return build.exists ? [readJob(build.with("build"), ABSENT, config, reading)] : [];
  }
  return workflows
    .filter((workflow) => !isSwitchedOff(workflow))
    .flatMap((workflow) =>
      workflow
        .get("jobs")
        .items.filter((use) => nameAndArguments(use)[1].get("type").text !== "approval" && reading.permits(use))
        .map((use) => readJob(use, workflow, config, reading)),
    );
}

function readJob(use: YamlNode, workflow: YamlNode, config: YamlNode, reading: Reading): CiJob {
  const [name, given] = nameAndArguments(use);
  const job = config.get("jobs").get(name);
  const scopes = scopesOf(job, given, config);
  const executors = scopes.map((scope) => executorOf(job, scope, config));
  const [executor = ABSENT, parameters = new Map()] = executors[0] ?? [];
  const setting = (key: string): YamlNode => filled(job.get(key).or(executor.get(key)), parameters);
  const workingDirectory = absoluteFolder("/home", setting("working_directory").or(job.with("project")));
  const checkout = job.get("steps").items.find((step) => step.get("checkout").exists) ?? ABSENT;
  const around: Surroundings = {
    reading,
    config,
    scopes,
    checkout: absoluteFolder(workingDirectory, checkout.get("checkout").get("path")),
    workingDirectory,
    isConditional: false,
    commands: [],
  };
  const containers = executors.map(([one, values]) => imagesOf(job.get("docker").or(one.get("docker")), values));
  const { file, line } = job.or(use);
  return {
    name,
    file,
    line,
    trigger: triggerOf(config, workflow, given),
    deploys: job.get("type").text === "release",
    runsOnLinux: !setting("macos").exists && !/^(?:win|macos)/.test(executorName(job.get("executor"))),
    images: uniqueImages(containers.flatMap((images) => images.slice(0, 1))).map(({ image, file, line }) => ({
      image,
      file,
      line,
    })),
    services: uniqueImages(containers.flatMap((images) => images.slice(1))),
    variables: [executor, job, setting("docker").items[0] ?? ABSENT].flatMap((one) => environmentOf(one, parameters)),
    steps: [
      ...readSteps(given.get("pre-steps"), around),
      ...(job.exists || !name.includes("/") ? readSteps(job.get("steps"), around) : [orbStep(use, around)]),
    ],
  };
}

function scopesOf(job: YamlNode, given: YamlNode, config: YamlNode): Parameters[] {
  const pipeline = [...parametersOf(config, new Map(), new Map())].map(
    ([key, value]) => [`pipeline.${key}`, value] as const,
  );
  const matrix = given.get("matrix");
  const all = combine([...matrix.get("parameters").fields].map(([name, { items }]) => [name, items]));
  return without(all, matrix.get("exclude").items).map((combination) => {
    const outer = new Map([...pipeline, ...[...combination].map(([key, value]) => [`matrix.${key}`, value] as const)]);
    return parametersOf(job, new Map([...given.fields, ...combination]), outer);
  });
}

/** The executor that a job names, and the parameters that its settings see. */
function executorOf(job: YamlNode, scope: Parameters, config: YamlNode): [YamlNode, Parameters] {
  const use = filled(job.get("executor"), scope);
  const executor = config.get("executors").get(executorName(use));
  return [executor, new Map([...scope, ...parametersOf(executor, use.fields, scope)])];
}

function executorName(use: YamlNode): string {
  return use.get("name").or(use).text ?? "";
}

function imagesOf(docker: YamlNode, parameters: Parameters): CiService[] {
  return docker.items.flatMap((container) => {
    const { text, file, line } = filledAtVersion(container.get("image"), parameters);
    const [hosts, variables] = [container.get("name").texts, environmentOf(container, parameters)];
    return text ? [{ image: text, file, line, hosts, variables, ports: [] }] : [];
  });
}

function uniqueImages<Use extends ImageUse>(uses: readonly Use[]): Use[] {
  return [...new Map(uses.map((use) => [use.image, use])).values()];
}
