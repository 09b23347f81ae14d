// Declarative Jenkinsfiles. Stages on one agent share a workspace, so they are one job, with their steps in order.
import { settledText } from "../../files.js";
import type { CiJob, ImageUse, Step, Variable } from "../model.js";
import { MAX_COMBINATIONS, type Reading } from "../reading.js";
import { stepAt } from "../step.js";
import { argumentOf, childOf, parseGroovy, type Statement } from "./groovy.js";
import { readSteps } from "./steps.js";
import { literalOf, textOf, type Values } from "./text.js";

/** What a stage takes over from the stage or pipeline that holds it. */
interface Outer {
  job: CiJob;
  values: Values;
  /** Those set since the job began. */
  variables: Variable[];
  isConditional: boolean;
}

/** The tools whose names are read for a version, as in `jdk 'temurin-17'`, each with its toolchain. */
const TOOLS = new Map(Object.entries({ jdk: "java", nodejs: "node", go: "go", maven: "maven", gradle: "gradle" }));
const MAX_VARIABLES = 200;

export async function readJobs({ files }: Reading, [file = ""]: readonly string[]): Promise<CiJob[] | undefined> {
  const text = await settledText(files, file);
  if (text === undefined) return [];
  if (!/^[ \t]*pipeline\s*\{/m.test(text)) return undefined;
  const pipeline = (await files.guard(file, () => parseGroovy(text)))?.find(({ name }) => name === "pipeline");
  if (!pipeline) return [];
  const parameters = (childOf(pipeline, "parameters")?.block ?? []).slice(0, MAX_VARIABLES).map((one) => {
    const literal = (key: string): string | undefined =>
      literalOf(
        one.args.find((argument) => argument.key === key),
        new Map(),
      );
    return [`params.${literal("name")}`, literal("defaultValue") ?? literal("choices")] as const;
  });
  const job: CiJob = {
    ...{ name: "pipeline", file, line: pipeline.line, trigger: "pull-request", deploys: false, runsOnLinux: true },
    ...{ images: [], services: [], variables: [], steps: [] },
  };
  const jobs = readStage(pipeline, { job, values: new Map(parameters), variables: [], isConditional: false });
  return [job, ...jobs].filter(({ steps, images }) => steps.length + images.length > 0);
}

/** Adds a stage's steps to its job. Returns the jobs that begin in it. A pipeline is read as the outermost stage. */
function readStage(stage: Statement, outer: Outer): CiJob[] {
  const when = childOf(stage, "when");
  if (when?.block.some(isFalse)) return [];
  const { file } = outer.job;
  const axes = axesOf(stage);
  const own = environmentOf(
    stage,
    file,
    new Map([...outer.values, ...axes.map(({ name, all }) => [name, all[0]?.text] as const)]),
  );
  const values: Values = new Map([...own.values].slice(0, MAX_VARIABLES));
  const variables = [...outer.variables, ...own.variables].slice(0, MAX_VARIABLES);
  const agent = childOf(stage, "agent");
  const trigger = triggerOf(stage, outer.job.trigger);
  const isNewJob = trigger !== outer.job.trigger || agent !== undefined || stage.name === "pipeline";
  const job: CiJob = isNewJob
    ? {
        ...outer.job,
        name: literalOf(argumentOf(stage), values) ?? outer.job.name,
        line: stage.line,
        trigger,
        ...(agent && {
          runsOnLinux: !/win|mac|osx/i.test(labelOf(agent)),
          images: imagesOf(agent, file, values, axes),
        }),
        variables: [...outer.job.variables, ...variables].slice(0, MAX_VARIABLES),
        steps: [],
      }
    : outer.job;
  const isConditional = outer.isConditional || (when?.block.some(({ name }) => !DECIDES_TRIGGER.test(name)) ?? false);
  const inner = { job, values, variables: isNewJob ? [] : variables, isConditional };
  const around = { file, folder: ".", values, variables: inner.variables, isConditional, mayFail: false };
  for (const step of [...toolSteps(stage, file, values), ...readSteps(childOf(stage, "steps")?.block ?? [], around)]) {
    job.steps.push(step);
  }
  const stages = stage.block.flatMap((one) => {
    if (one.name === "matrix") return [one];
    return one.name === "stages" || one.name === "parallel" ? one.block.filter(({ name }) => name === "stage") : [];
  });
  return [...(isNewJob ? [job] : []), ...stages.flatMap((one) => readStage(one, inner))];
}

/** The entries of `when` that say on which runs a stage starts, or that are only options. */
const DECIDES_TRIGGER = /^(?:branch|tag|buildingTag|triggeredBy|changeRequest|before\w+)$/;

function triggerOf(stage: Statement, outer: CiJob["trigger"]): CiJob["trigger"] {
  const conditions =
    childOf(stage, "when")?.block.flatMap((one) => (/^a(?:ll|ny)Of$/.test(one.name) ? one.block : one)) ?? [];
  const has = (pattern: RegExp): boolean => conditions.some(({ name }) => pattern.test(name));
  if (outer === "other" || childOf(stage, "input")) return "other";
  if (has(/^changeRequest$/)) return outer;
  // Jenkins names the branch of a pull request "PR-1".
  const branches = conditions
    .filter(({ name }) => name === "branch")
    .map((one) => textOf(argumentOf(one, "pattern"), new Map()));
  if (branches.length > 0) return branches.some((name) => /^(?:PR-|\*+$)/.test(name ?? "")) ? outer : "push";
  return has(/^(?:tag|buildingTag|triggeredBy)$/) ? "other" : outer;
}

/** `expression { false }` and `expression { return false }` switch a stage off. */
function isFalse({ name, block }: Statement): boolean {
  const words = block.flatMap((one) => [one.name, ...one.args.flatMap(({ tokens }) => tokens.map(({ text }) => text))]);
  return name === "expression" && /^(?:return )?false$/.test(words.join(" "));
}

/** One variable may use those before it. */
function environmentOf(
  stage: Statement,
  file: string,
  values: Map<string, string | undefined>,
): Pick<Outer, "values" | "variables"> {
  const variables = (childOf(stage, "environment")?.block ?? []).map((statement): Variable => {
    const { name, line } = statement;
    const argument = argumentOf(statement);
    const value = literalOf(argument, values);
    values.set(name, value);
    return {
      name,
      file,
      line,
      isSecret: argument?.tokens[0]?.text === "credentials",
      ...(value !== undefined && { value }),
    };
  });
  return { values, variables };
}

interface Axis {
  name: string;
  all: { text: string; line: number }[];
}

function axesOf(matrix: Statement): Axis[] {
  return (childOf(matrix, "axes")?.block ?? []).map((axis) => ({
    name: literalOf(argumentOf(childOf(axis, "name")), new Map()) ?? "",
    all: (childOf(axis, "values")?.args ?? []).slice(0, MAX_COMBINATIONS).flatMap(({ tokens }) => tokens.slice(0, 1)),
  }));
}

/** `agent { docker 'x' }` or `agent { docker { image 'x' } }`, once for each value of the axis that it names. */
function imagesOf(agent: Statement, file: string, values: Values, axes: readonly Axis[]): ImageUse[] {
  const docker = childOf(agent, "docker");
  const argument = argumentOf(childOf(docker, "image") ?? docker, "image");
  const [written] = argument?.tokens ?? [];
  const axis = axes.find(({ name }) => name && written?.text.includes(name));
  const choices = axis?.all.map(({ text, line }) => ({ line, values: new Map(values).set(axis.name, text) }));
  return (choices ?? [{ line: written?.line, values }]).flatMap((choice) => {
    const image = textOf(argument, choice.values);
    return image ? [{ image, file, line: choice.line }] : [];
  });
}

function labelOf(agent: Statement): string {
  return textOf(argumentOf(childOf(childOf(agent, "node") ?? agent, "label")), new Map()) ?? "";
}

/** A tool's name is chosen by whoever runs the server, and usually holds its version. */
function toolSteps(stage: Statement, file: string, values: Values): Step[] {
  return (childOf(stage, "tools")?.block ?? []).flatMap((tool) => {
    const { line } = tool;
    const text = /(?<![\d.])\d+(?:[._]\d+)*/.exec(literalOf(argumentOf(tool), values) ?? "")?.[0].replaceAll("_", ".");
    const toolchain = TOOLS.get(tool.name);
    if (!toolchain || !text) return [];
    return [
      stepAt(
        { file, line },
        { action: "jenkins/tools", inputs: new Map([[`${toolchain}-version`, [{ text, file, line }]]]) },
      ),
    ];
  });
}
