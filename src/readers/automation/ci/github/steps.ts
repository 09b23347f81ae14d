// A job's steps, with the steps of local composite actions in place of their use.
import { isAbove, isWithin, resolve } from "../../../../base/paths.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { locatedYaml, reportNotFollowed } from "../../files.js";
import type { InputValue, Step, Variable } from "../model.js";
import type { Reading } from "../reading.js";
import { isPosixShell } from "../shell.js";
import { inputValues } from "../step.js";
import { variablesOf } from "../variables.js";
import { fill, holds, isSwitchedOff, resolved, type Scope, withEnv } from "./scope.js";

/** What steps take over from their job, or from the step that uses their action. */
export interface Surroundings extends Pick<Step, "variables" | "isConditional" | "mayFail"> {
  reading: Reading;
  /** Scripts are filled in from the first. */
  scopes: readonly Scope[];
  shell: YamlNode;
  workingDirectory: YamlNode;
  /** The folder of the runner's workspace that the repository is checked out to. */
  checkout: string;
  /** The files of the actions being expanded. */
  actions: readonly string[];
}

export async function readSteps(list: YamlNode, around: Surroundings): Promise<Step[]> {
  const steps: Step[] = [];
  for (const node of ungrouped(list)) {
    if (!around.reading.permits(node, around.actions.length, around.scopes.length)) break;
    if (isSwitchedOff(node)) continue;
    const scopes = around.scopes.map((scope) => withEnv(scope, node.get("env")));
    const step = readStep(node, scopes, around);
    if (step && isLocal(step.action))
      steps.push(...(await readLocalAction(node, step, { ...around, scopes: scopesThatRun(node, scopes) })));
    else if (step) steps.push(step);
  }
  return steps;
}

/** The steps of a `parallel` group take its place. */
function* ungrouped(list: YamlNode): Generator<YamlNode> {
  for (const node of list.items) yield* node.get("parallel").or(node).items;
}

/** Whether `uses` names a path. "./" starts at the runner's workspace, and "$/" at the repository's root. */
export function isLocal(uses = ""): boolean {
  return uses.startsWith("./") || uses.startsWith("$/");
}

/**
 * With `if: matrix.language == 'go'`, a step takes no value from the other rows of the matrix. A condition that no row
 * meets is about something else, such as the event, and keeps them all.
 */
function scopesThatRun(step: YamlNode, scopes: readonly Scope[]): readonly Scope[] {
  const running =
    scopes.length > 1 ? scopes.filter((scope) => holds(step.get("if"), scope, "pull-request") !== false) : [];
  return running.length > 0 ? running : scopes;
}

function readStep(node: YamlNode, scopes: readonly Scope[], around: Surroundings): Step | undefined {
  const [first] = scopes;
  const [run, uses, condition] = [node.get("run"), node.get("uses"), node.get("if")];
  const { text } = run.or(uses);
  if (!first || !text) return undefined;
  // An action may run the lines that its caller gives it.
  const [, input = ""] = /^\s*\$\{\{ *inputs\.([\w-]+) *\}\}\s*$/.exec(text) ?? [];
  const { file, line } = (first.caller?.given.get(input) ?? ABSENT).or(run).or(uses);
  const mayFail = node.get("continue-on-error");
  const step: Step = {
    file,
    line,
    inputs: inputsOf(node, scopes),
    folder: folderOf(node.get("working-directory").or(run.exists ? around.workingDirectory : ABSENT), first, around),
    variables: [...around.variables, ...envOf(node.get("env"), around.scopes[0] ?? first)],
    isConditional: around.isConditional || holds(condition, first, "pull-request") !== true,
    mayFail: around.mayFail || (mayFail.exists && holds(mayFail, first, "pull-request") === true),
  };
  if (!run.exists) [step.action, step.actionVersion] = text.split("@");
  else if (isPosix(node.get("shell").or(around.shell), first)) step.script = fill(text, first);
  return step;
}

/** `scope` is the one around the table: its values cannot refer to one another. */
export function envOf(env: YamlNode, scope: Scope): Variable[] {
  return variablesOf(
    env.fields,
    (written) => resolved(written, scope)?.text,
    ({ text = "" }) => text.includes("${{") && /\bsecrets\b|\bgithub\.token\b/.test(text),
  );
}

async function readLocalAction(node: YamlNode, use: Step, around: Surroundings): Promise<Step[]> {
  const { files } = around.reading;
  const { action: written = "" } = use;
  const folder = fromCheckout(`.${written.slice(1)}`, written.startsWith("$") ? "." : around.checkout);
  const path = folder && files.pick(folder, "action.yml", "action.yaml");
  if (!path) return [use];
  if (around.actions.includes(path)) {
    reportNotFollowed(files, node.get("uses"), "it is circular");
    return [];
  }
  const action = await locatedYaml(files, path);
  const steps = action.get("runs").get("steps");
  if (!steps.exists) return [use];
  const given = node.get("with");
  return readSteps(steps, {
    ...around,
    scopes: around.scopes.map((scope) => ({ ...scope, inputs: action.get("inputs"), caller: { scope, given } })),
    // A job's `defaults` do not reach into an action.
    shell: ABSENT,
    workingDirectory: ABSENT,
    actions: [...around.actions, path],
    variables: use.variables,
    isConditional: use.isConditional,
    mayFail: use.mayFail,
  });
}

function inputsOf(step: YamlNode, all: readonly Scope[]): Step["inputs"] {
  const { fields } = step.get("with");
  const scopes = fields.size > 0 ? scopesThatRun(step, all) : [];
  const valuesOf = (node: YamlNode): InputValue[] =>
    inputValues(node.text?.includes("${{") ? scopes.map((scope) => resolved(node, scope)) : [node]);
  return new Map([...fields].map(([name, node]) => [name, valuesOf(node)]));
}

function isPosix(shell: YamlNode, scope: Scope): boolean {
  if (!shell.text) return scope.os !== "Windows";
  return isPosixShell(fill(shell.text, scope));
}

function folderOf({ text = "." }: YamlNode, scope: Scope, { checkout }: Surroundings): string | undefined {
  const written = fill(text, scope).replace(/^\$\{\{ *github\.workspace *\}\}/, ".");
  return /[$~]/.test(written) ? undefined : fromCheckout(written, checkout);
}

/** A path of the runner's workspace as a path of the repository, if it lies in it. */
function fromCheckout(written: string, checkout: string): string | undefined {
  const path = resolve(".", written);
  if (path === undefined || isAbove(path) || !isWithin(checkout, path)) return undefined;
  return checkout === "." ? path : path.slice(checkout.length + 1) || ".";
}
