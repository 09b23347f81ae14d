// Travis CI, as one job. The keys that choose a language's versions are the inputs of a step named "travis-ci".
import { append } from "../../../base/collections.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import { locatedYaml } from "../files.js";
import type { CiJob, InputValue, Step } from "./model.js";
import { MAX_COMBINATIONS, type Reading } from "./reading.js";
import { stepsOfOneShell } from "./shell.js";
import { inputValues, stepAt } from "./step.js";

const PHASES = ["before_install", "install", "before_script", "script"];

export async function readJobs({ files }: Reading, [path = ""]: readonly string[]): Promise<CiJob[]> {
  const config = await locatedYaml(files, path);
  if (!config.exists || isOff(config)) return [];
  const variants = config
    .get("jobs")
    .or(config.get("matrix"))
    .get("include")
    .items.slice(0, MAX_COMBINATIONS)
    .filter((one) => !isOff(one));
  // `install: skip` and `install: true` turn a phase off.
  const lines = PHASES.flatMap((phase) => config.get(phase).items).filter(
    ({ text }) => text !== "skip" && text !== "true",
  );
  const systems = config.get("os").texts;
  const isApple = ["objective-c", "swift"].includes(config.get("language").text ?? "");
  return [
    {
      name: "build",
      file: path,
      line: config.line,
      trigger: "pull-request",
      deploys: false,
      runsOnLinux: systems.length > 0 ? systems.includes("linux") : !isApple,
      images: [],
      services: [],
      variables: [],
      steps: [languageStep(config, variants), ...stepsOfOneShell(lines, false)],
    },
  ];
}

function languageStep(config: YamlNode, variants: readonly YamlNode[]): Step {
  const lists = new Map<string, YamlNode[]>();
  for (const { fields } of [config, ...variants]) {
    for (const [key, node] of [...fields].slice(0, MAX_COMBINATIONS)) append(lists, key, node);
  }
  const inputs = new Map<string, InputValue[]>();
  for (const [key, nodes] of lists) {
    const items = nodes.flatMap((node) => node.items.slice(0, MAX_COMBINATIONS));
    // Other keys hold scripts, or variables with their values.
    const values = inputValues(items.filter(({ text = "" }) => /^[\w./-]+$/.test(text)));
    if (values.length > 0) inputs.set(key, values);
  }
  return stepAt(config, { action: "travis-ci", inputs });
}

function isOff(job: YamlNode): boolean {
  return job.get("if").text === "false";
}
