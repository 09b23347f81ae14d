// Bitbucket Pipelines. Each of its steps has a container of its own, so it is a job here, and each line is a step.
import { ABSENT, type YamlNode } from "../../../formats/yaml-node.js";
import { locatedYaml } from "../files.js";
import type { CiJob, CiService, ImageUse } from "./model.js";
import type { Reading } from "./reading.js";
import { stepsOfOneShell } from "./shell.js";
import { imageUses } from "./step.js";
import { variablesOf } from "./variables.js";

type Trigger = CiJob["trigger"];

/** A step with the stage that holds it. */
interface Staged {
  step: YamlNode;
  stage: YamlNode;
}

export async function readJobs(reading: Reading, [path = ""]: readonly string[]): Promise<CiJob[]> {
  const config = await locatedYaml(reading.files, path);
  const jobs: CiJob[] = [];
  for (const [usual, pipeline] of pipelinesOf(config.get("pipelines"))) {
    const imported = pipeline.get("import");
    if (imported.text && usual !== "other") reading.remoteIncludes.push({ at: imported, names: imported.text });
    let trigger = usual;
    for (const { step, stage } of stepsOf(pipeline, ABSENT, reading)) {
      // The pipeline waits at a manual step, so what follows it is manual too.
      if ([step, stage].some((one) => one.get("trigger").text === "manual")) trigger = "other";
      jobs.push(readJob({ step, stage }, trigger, config));
    }
  }
  return jobs;
}

/** `default` runs on every branch that has no pipeline of its own, and so checks the branch of a pull request. */
function pipelinesOf(all: YamlNode): [Trigger, YamlNode][] {
  const under = (key: string, triggerOf: (pattern: string) => Trigger): [Trigger, YamlNode][] =>
    [...all.get(key).fields].map(([pattern, pipeline]) => [triggerOf(pattern), pipeline]);
  return [
    ...under("pull-requests", () => "pull-request"),
    ["pull-request", all.get("default")],
    ...under("branches", (pattern) => (/^\*+$|\bfeat\w*\/\*/.test(pattern) ? "pull-request" : "push")),
    ...under("tags", () => "other"),
    ...under("custom", () => "other"),
  ];
}

function stepsOf(list: YamlNode, stage: YamlNode, reading: Reading, depth = 0): Staged[] {
  return list.items.flatMap((item): Staged[] => {
    const step = item.get("step");
    if (!reading.permits(item, depth, 1 + step.get("script").items.length + step.get("services").items.length))
      return [];
    if (step.exists) return [{ step, stage }];
    const group = item.get("stage").or(item.get("parallel"));
    const steps = Array.isArray(group.value) ? group : group.get("steps");
    return stepsOf(steps, item.get("stage").or(stage), reading, depth + 1);
  });
}

function readJob({ step, stage }: Staged, trigger: Trigger, config: YamlNode): CiJob {
  const runners = step.get("runs-on").texts.join(" ");
  const services = config.get("definitions").get("services");
  const lines = /windows/i.test(runners) ? [] : step.get("script").items;
  return {
    name: step.get("name").text ?? "step",
    file: step.file,
    line: step.line,
    trigger,
    deploys: step.get("deployment").or(stage.get("deployment")).exists,
    runsOnLinux: !/windows|macos/i.test(runners),
    images: imageOf(step.get("image").or(config.get("image"))),
    services: step.get("services").texts.flatMap((name) => serviceOf(services.get(name))),
    variables: [],
    steps: stepsOfOneShell(lines, step.get("on-fail").get("strategy").text === "ignore"),
  };
}

function imageOf(image: YamlNode): ImageUse[] {
  return imageUses([image.get("name").or(image)]);
}

/** A service shares the step's network, so it is reached at localhost. `$NAME` is a variable of the repository's settings. */
function serviceOf(service: YamlNode): CiService[] {
  const { fields } = service.get("variables").or(service.get("environment"));
  const variables = variablesOf(fields, ({ text }) => (text?.includes("$") ? undefined : text));
  return imageOf(service.get("image")).map((use) => ({ ...use, hosts: [], variables, ports: [] }));
}
