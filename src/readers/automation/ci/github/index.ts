// GitHub Actions: the jobs of each workflow, with those of local reusable workflows in place of their call.
import { resolve } from "../../../../base/paths.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import type { Files } from "../../../../tree/files.js";
import { portsOf } from "../../containers/ports.js";
import { locatedYaml, reportNotFollowed, settledText } from "../../files.js";
import { Allowance } from "../limits.js";
import type { CiJob, CiService, ImageUse } from "../model.js";
import { scopesOf } from "./matrix.js";
import { type Event, fill, holds, resolved, type Scope, withEnv } from "./scope.js";
import { envOf, isLocal, readSteps } from "./steps.js";
import { eventsOf, isOnlyCalled } from "./trigger.js";

// Parsing is the costly part, and many workflows only label issues or greet newcomers. A workflow is parsed only if it
// runs a script, starts a container, installs something, or uses a local action or another workflow.
const WORTH_PARSING = /\b(?:run|container|services)["']? *:|setup|toolchain|install|[.$]\/|\/\.github\/workflows\//i;

/** One start of a workflow: by its own events, or by another's job. */
interface Start {
  allowance: Allowance;
  events: readonly Event[];
  /** A scope for each combination of the caller's matrix. */
  scopes: readonly Scope[];
  /** The files of the workflows that lead here. */
  callers: readonly string[];
  /** Gathers the workflows that any other one calls. */
  called: Set<string>;
}

export async function readJobs(files: Files, paths: readonly string[]): Promise<CiJob[]> {
  const workflows = await Promise.all(
    paths.map(async (path) =>
      WORTH_PARSING.test((await settledText(files, path)) ?? "") ? locatedYaml(files, path) : ABSENT,
    ),
  );
  const allowance = new Allowance(files);
  const called = new Set<string>();
  const jobs: CiJob[][] = [];
  const isReusable = (workflow: YamlNode): boolean => isOnlyCalled(workflow.get("on"));
  // Reusable workflows come last: one that another workflow calls has been read there, with the caller's inputs.
  for (const workflow of workflows.sort((a, b) => Number(isReusable(a)) - Number(isReusable(b)))) {
    if (isReusable(workflow) && called.has(workflow.file)) continue;
    const on = workflow.get("on");
    const events = eventsOf(on);
    // On a push or a pull request no input has a value, not even its default.
    const inputs = events.length > 0 ? ABSENT : on.get("workflow_call").or(on.get("workflow_dispatch")).get("inputs");
    jobs.push(await readWorkflow(workflow, { allowance, events, scopes: [{ env: [], inputs }], callers: [], called }));
  }
  return jobs.flat();
}

async function readWorkflow(workflow: YamlNode, start: Start): Promise<CiJob[]> {
  const jobs: CiJob[] = [];
  const outer = start.scopes.map((scope) => withEnv(scope, workflow.get("env")));
  for (const [name, job] of workflow.get("jobs").fields) {
    const scopes = scopesOf(job, outer).map((scope) => withEnv(scope, job.get("env")));
    if (!start.allowance.permits(job, start.callers.length, scopes.length)) break;
    const events = start.events.filter((event) => scopes.some((scope) => holds(job.get("if"), scope, event) !== false));
    if (job.get("uses").text) jobs.push(...(await readCall(job, { ...start, events, scopes })));
    else jobs.push(await readJob(name, job, workflow, { ...start, events, scopes }));
  }
  return jobs;
}

async function readCall(job: YamlNode, start: Start): Promise<CiJob[]> {
  const { files } = start.allowance;
  const uses = job.get("uses");
  const local = isLocal(uses.text) ? resolve(".", `.${uses.text?.slice(1)}`) : undefined;
  const path = local && files.pick(".", local);
  const callers = [...start.callers, job.file];
  if (!path || callers.includes(path)) {
    // A remote workflow is reported only if a push or a pull request calls it. Others do chores, and run no tests.
    if (local) reportNotFollowed(files, uses, path ? "it is circular" : "there is no such file");
    else if (start.events.length > 0) reportNotFollowed(files, uses, "it is remote");
    return [];
  }
  start.called.add(path);
  const workflow = await locatedYaml(files, path);
  const inputs = workflow.get("on").get("workflow_call").get("inputs");
  const scopes = start.scopes.map((scope): Scope => ({ env: [], inputs, caller: { scope, given: job.get("with") } }));
  return readWorkflow(workflow, { ...start, scopes, callers });
}

async function readJob(name: string, job: YamlNode, workflow: YamlNode, start: Start): Promise<CiJob> {
  const { allowance, events, scopes } = start;
  const first = scopes[0] as Scope;
  const byDefault = (key: string): YamlNode =>
    job.get("defaults").get("run").get(key).or(workflow.get("defaults").get("run").get(key));
  const mayFail = job.get("continue-on-error");
  return {
    name,
    file: job.file,
    line: job.line,
    trigger: events[0] ?? "other",
    deploys: job.get("environment").exists,
    runsOnLinux: first.os === "Linux",
    images: imagesOf(job.get("container"), scopes),
    services: [...job.get("services").fields].flatMap(([host, service]) => servicesOf(host, service, scopes)),
    variables: [workflow.get("env"), job.get("container").get("env"), job.get("env")].flatMap((env) =>
      envOf(env, { ...first, env: first.env.filter((table) => table !== env && table !== job.get("env")) }),
    ),
    steps: await readSteps(job.get("steps"), {
      allowance,
      scopes,
      shell: byDefault("shell"),
      workingDirectory: byDefault("working-directory"),
      checkout: checkoutOf(job, first),
      actions: [],
      variables: [],
      isConditional: false,
      mayFail: mayFail.exists && holds(mayFail, first, "pull-request") === true,
    }),
  };
}

function imagesOf(container: YamlNode, scopes: readonly Scope[]): ImageUse[] {
  if (!container.exists) return [];
  const { file, line } = container.get("image").or(container);
  const images = scopes.map((scope) => {
    const table = resolved(container, scope) ?? container;
    return fill(table.get("image").or(table).text ?? "", scope);
  });
  return [...new Set(images)].flatMap((image) => (image ? [{ image, file, line }] : []));
}

function servicesOf(host: string, service: YamlNode, scopes: readonly Scope[]): CiService[] {
  const first = scopes[0] as Scope;
  const variables = envOf(service.get("env"), first);
  const ports = portsOf(service.get("ports"), (text) => fill(text, first));
  return imagesOf(service, scopes).map((use) => ({ ...use, hosts: [host], variables, ports }));
}

/** The folder of the runner's workspace that the job checks this repository out to. */
function checkoutOf(job: YamlNode, scope: Scope): string {
  const own = job
    .get("steps")
    .items.find(
      (step) => step.get("uses").text?.startsWith("actions/checkout@") && !step.get("with").get("repository").exists,
    );
  return resolve(".", fill(own?.get("with").get("path").text ?? ".", scope)) ?? ".";
}
