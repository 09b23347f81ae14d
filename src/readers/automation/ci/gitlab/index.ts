// GitLab CI. Each line of `before_script` and `script` is a step.
import { unique } from "../../../../base/collections.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import type { Files } from "../../../../tree/files.js";
import { fillVariables, isSecretName, type Lookup } from "../../variables.js";
import { Allowance, MAX_COMBINATIONS } from "../limits.js";
import { type Combination, combine } from "../matrix.js";
import type { CiJob, CiService, ImageUse, Variable } from "../model.js";
import { stepsOfOneShell } from "../shell.js";
import { variablesOf } from "../variables.js";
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
  const literals = literalVariables(variables, new Map([...variables, ...(combinations[0] ?? [])]));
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
    services: pipeline.flatten(setting("services")).flatMap((service) => servicesOf(service, lookups, variables)),
    variables: [
      ...literals,
      ...[...job.get("secrets").fields].map(([key, { file, line }]) => ({ name: key, file, line, isSecret: true })),
    ],
    steps: /windows/i.test(runners)
      ? []
      : stepsOfOneShell(
          lines.map((line) => withMatrix(line, combinations[0])),
          job.get("allow_failure").text === "true",
        ),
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

/** A service gets the job's variables, and is reached by its aliases or by its image's name. */
function servicesOf(service: YamlNode, lookups: readonly Lookup[], ofJob: ReadonlyMap<string, YamlNode>): CiService[] {
  const all = new Map([...ofJob, ...service.get("variables").fields]);
  const aliases = service.get("alias").text?.split(/[, ]+/) ?? [];
  return imagesOf(service, lookups).map((use) => {
    const name = use.image.replace(/[:@][^/]*$/, "");
    const hosts = unique([...aliases, name.replaceAll("/", "-"), name.replaceAll("/", "__")]);
    return { ...use, hosts, variables: literalVariables(all, all), ports: [] };
  });
}

/** A value may refer to the variables in `known`. */
function literalVariables(table: ReadonlyMap<string, YamlNode>, known: ReadonlyMap<string, YamlNode>): Variable[] {
  const textOf = (node: YamlNode | undefined): string | undefined => node?.get("value").or(node).text;
  return variablesOf(table, (written) => {
    const text = textOf(written);
    const value = text && fillVariables(text, (name) => (isSecretName(name) ? undefined : textOf(known.get(name))));
    return value?.includes("$") ? undefined : value;
  });
}

function withMatrix(line: YamlNode, matrix: Combination | undefined): YamlNode {
  const filled = (written: string, bare?: string, braced = ""): string => matrix?.get(bare ?? braced)?.text ?? written;
  return line.with(line.text?.replace(/\$(\w+)|\$\{(\w+)\}/g, filled));
}
