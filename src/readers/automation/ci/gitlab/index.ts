// GitLab CI. Each line of `before_script` and `script` is a step.
import { isAbove, resolve } from "../../../../base/paths.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import type { Files } from "../../../../tree/files.js";
import { fillVariables, isSecretName, type Lookup } from "../../variables.js";
import { Allowance, MAX_COMBINATIONS } from "../limits.js";
import { type Combination, combine } from "../matrix.js";
import type { CiJob, ImageUse, Step } from "../model.js";
import { Pipeline } from "./config.js";
import { triggerOf } from "./trigger.js";

const NOT_JOBS = ["default", "include", "stages", "variables", "workflow"];

export async function readJobs(files: Files, [path = ""]: readonly string[]): Promise<CiJob[]> {
  const pipeline = new Pipeline(new Allowance(files));
  await pipeline.include(path);
  return [...pipeline.root.fields.keys()]
    .filter((name) => !name.startsWith(".") && !NOT_JOBS.includes(name) && pipeline.entry(name).get("script").exists)
    .map((name) => readJob(name, pipeline));
}

function readJob(name: string, pipeline: Pipeline): CiJob {
  const { root } = pipeline;
  const job = pipeline.entry(name);
  const setting = (key: string): YamlNode => {
    const fallback = inherits(job, "default", key) ? root.get("default").get(key).or(root.get(key)) : ABSENT;
    return pipeline.target(job.get(key).or(fallback));
  };
  const variables = new Map([
    ...[...root.get("variables").fields].filter(([key]) => inherits(job, "variables", key)),
    ...pipeline.target(job.get("variables")).fields,
  ]);
  const combinations = combinationsOf(pipeline.flatten(job.get("parallel").get("matrix")));
  const lookups = combinations.map(
    (combination): Lookup =>
      (key) => {
        const value = combination.get(key) ?? variables.get(key);
        return value && !isSecretName(key) ? value.get("value").or(value).text : undefined;
      },
  );
  const lines = [...pipeline.flatten(setting("before_script")), ...pipeline.flatten(job.get("script"))];
  const runners = setting("tags").texts.join(" ");
  return {
    name,
    file: job.file,
    line: job.line,
    trigger: triggerOf(job, pipeline.flatten(job.get("rules"))),
    deploys: job.get("environment").exists || job.get("release").exists || name === "pages",
    runsOnLinux: !/windows|macos/i.test(runners),
    images: imagesOf(setting("image"), lookups),
    services: pipeline.flatten(setting("services")).flatMap((service) => imagesOf(service, lookups)),
    variables: [
      ...[...variables].map(([key, { file, line }]) => ({ name: key, file, line, isSecret: false })),
      ...[...job.get("secrets").fields].map(([key, { file, line }]) => ({ name: key, file, line, isSecret: true })),
    ],
    steps: /windows/i.test(runners) ? [] : stepsOf(lines, combinations[0], job.get("allow_failure").text === "true"),
  };
}

function inherits(job: YamlNode, kind: "default" | "variables", key: string): boolean {
  const choice = job.get("inherit").get(kind);
  return !choice.exists || choice.text === "true" || choice.texts.includes(key);
}

function combinationsOf(matrix: readonly YamlNode[]): Combination[] {
  const combinations = matrix
    .slice(0, MAX_COMBINATIONS)
    .flatMap(({ fields }) => combine([...fields].map(([name, { items }]) => [name, items])));
  return combinations.length > 0 ? combinations.slice(0, MAX_COMBINATIONS) : [new Map()];
}

function imagesOf(node: YamlNode, lookups: readonly Lookup[]): ImageUse[] {
  const { text, file, line } = node.get("name").or(node);
  if (!text) return [];
  return [...new Set(lookups.map((lookup) => fillVariables(text, lookup)))].map((image) => ({ image, file, line }));
}

/** All lines run in one shell, so a `cd` holds for those after it. */
function stepsOf(lines: readonly YamlNode[], matrix: Combination | undefined, mayFail: boolean): Step[] {
  let folder: string | undefined = ".";
  return lines.flatMap(({ text, file, line }) => {
    if (!text) return [];
    const script = text.replace(
      /\$(\w+)|\$\{(\w+)\}/g,
      (all, bare, braced) => matrix?.get(bare ?? braced)?.text ?? all,
    );
    const step = { file, line, script, folder, inputs: new Map(), variables: [], isConditional: false, mayFail };
    folder = folderAfter(script, folder);
    return [step];
  });
}

function folderAfter(script: string, before: string | undefined): string | undefined {
  let folder = before;
  // A subshell's `cd` ends with it.
  for (const [, written = ""] of script.replace(/\([^()]*\)/g, "").matchAll(/(?<![^\s;&])cd +([^\s;&|]+)/g)) {
    const path = written.replace(/["']/g, "");
    const fromRoot = path.replace(/^\$\{?CI_PROJECT_DIR\}?/, ".");
    const start = fromRoot === path ? folder : ".";
    folder = start === undefined || /[$~`]|^-$/.test(fromRoot) ? undefined : resolve(start, fromRoot);
  }
  return folder === undefined || isAbove(folder) ? undefined : folder;
}
