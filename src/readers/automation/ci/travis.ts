// Travis CI, as one job. The keys that choose a language's versions are the inputs of a step named "travis-ci".
import { append } from "../../../base/collections.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Files } from "../../../tree/files.js";
import { locatedYaml } from "../files.js";
import { MAX_COMBINATIONS } from "./limits.js";
import type { CiJob, Step } from "./model.js";
import { stepsOfOneShell } from "./shell.js";

const PHASES = ["before_install", "install", "before_script", "script"];

export async function readJobs(files: Files, [path = ""]: readonly string[]): Promise<CiJob[]> {
  const config = await locatedYaml(files, path);
  if (!config.exists) return [];
  const variants = config.get("jobs").or(config.get("matrix")).get("include").items.slice(0, MAX_COMBINATIONS);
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
  const inputs = new Map<string, { values: string[]; line?: number }>();
  for (const [key, nodes] of lists) {
    const items = nodes.flatMap((node) => node.items.slice(0, MAX_COMBINATIONS));
    // Other keys hold scripts, or variables with their values.
    const values = items.flatMap(({ text = "" }) => (/^[\w./-]+$/.test(text) ? [text] : []));
    if (values.length > 0) inputs.set(key, { values, line: nodes[0]?.line });
  }
  const { file, line } = config;
  return { file, line, action: "travis-ci", inputs, folder: ".", variables: [], isConditional: false, mayFail: false };
}
