// GitLab CI. Each line of `before_script` and `script` is a step.
import { unique } from "../../../../base/collections.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { fillVariables, isSecretName } from "../../variables.js";
import { type Combination, combine } from "../matrix.js";
import type { CiJob, CiService, ImageUse, Variable } from "../model.js";
import { MAX_COMBINATIONS, type Reading } from "../reading.js";
import { stepsOfOneShell } from "../shell.js";
import { imageUses, placedAtVersion } from "../step.js";
import { variablesOf } from "../variables.js";
import { Pipeline } from "./config.js";
import { isSwitchedOff, triggerOf } from "./trigger.js";

type Lookup = (name: string) => YamlNode | undefined;

const NOT_JOBS = ["default", "include", "stages", "variables", "workflow"];

/** The job that starts a child pipeline. */
interface Parent {
  trigger: CiJob["trigger"];
  /** They are passed down, and override the child's own. */
  variables: ReadonlyMap<string, YamlNode>;
  /** The files of the jobs that lead here. */
  files: readonly string[];
}

export async function readJobs(reading: Reading, [path = ""]: readonly string[]): Promise<CiJob[]> {
  const pipeline = new Pipeline(reading);
  await pipeline.include(path);
  return readPipeline(pipeline);
}

/** The jobs of a child pipeline take the place of the job that starts it. */
async function readPipeline(pipeline: Pipeline, parent?: Parent): Promise<CiJob[]> {
  const { root, reading } = pipeline;
  if (isSwitchedOff(pipeline.flatten(root.get("workflow").get("rules")))) return [];
  const jobs: CiJob[][] = [];
  for (const name of root.fields.keys()) {
    if (name.startsWith(".") || NOT_JOBS.includes(name)) continue;
    const job = pipeline.entry(name);
    const rules = pipeline.flatten(job.get("rules"));
    if (isSwitchedOff(rules) || (rules.length === 0 && job.get("when").text === "never")) continue;
    const trigger = triggerOf(job, rules, parent?.trigger);
    const variables = new Map([
      ...[...root.get("variables").fields].filter(([key]) => inherits(job, "variables", key)),
      ...pipeline.target(job.get("variables")).fields,
      ...(parent?.variables ?? []),
    ]);
    if (!reading.permits(job, 0, 1 + variables.size)) break;
    if (job.get("script").exists) jobs.push([readJob(name, pipeline, trigger, variables)]);
    const childFiles = job.get("trigger").get("include");
    if (!childFiles.exists) continue;
    const files = [...(parent?.files ?? []), job.file];
    const child = new Pipeline(reading);
    await child.includeAll(childFiles, files);
    jobs.push(await readPipeline(child, { trigger, variables, files }));
  }
  return jobs.flat();
}

function readJob(
  name: string,
  pipeline: Pipeline,
  trigger: CiJob["trigger"],
  variables: ReadonlyMap<string, YamlNode>,
): CiJob {
  const { root } = pipeline;
  const job = pipeline.entry(name);
  const setting = (key: string): YamlNode => {
    const fallback = inherits(job, "default", key) ? root.get("default").get(key).or(root.get(key)) : ABSENT;
    return pipeline.target(job.get(key).or(fallback));
  };
  const combinations = combinationsOf(pipeline.flatten(job.get("parallel").get("matrix")));
  const lookups = combinations.map(
    (combination): Lookup =>
      (key) => {
        const value = isSecretName(key) ? undefined : (combination.get(key) ?? variables.get(key));
        return value?.get("value").or(value);
      },
  );
  const literals = literalVariables(variables, new Map([...variables, ...(combinations[0] ?? [])]));
  const lines = [...pipeline.flatten(setting("before_script")), ...pipeline.flatten(job.get("script"))];
  const runners = setting("tags").texts.join(" ");
  return {
    name,
    file: job.file,
    line: job.line,
    trigger,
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
          lines.map((line) => withValues(line, combinations[0], literals)),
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
  const written = node.get("name").or(node);
  return imageUses(
    lookups.map((lookup) => {
      const values: YamlNode[] = [];
      const image = fillVariables(written.text ?? "", (name) => {
        const value = lookup(name);
        if (value) values.push(value);
        return value?.text;
      });
      return placedAtVersion(written, image, values);
    }),
  );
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

const ONLY_FLAGS = /^(?:-[\w.,:=/-]+(?: +|$))+$/;

/** Fills in the matrix, and the variables that only hold flags, as MAVEN_CLI_OPTS does. */
function withValues(line: YamlNode, matrix: Combination | undefined, variables: readonly Variable[]): YamlNode {
  const flagsIn = (name: string): string | undefined =>
    variables.find((one) => one.name === name && !isSecretName(name))?.value?.match(ONLY_FLAGS)?.[0];
  const filled = (written: string, bare?: string, braced = ""): string =>
    matrix?.get(bare ?? braced)?.text ?? flagsIn(bare ?? braced) ?? written;
  return line.with(line.text?.replace(/\$(\w+)|\$\{(\w+)\}/g, filled));
}
