// GitHub Actions: the jobs of each workflow, with those of local reusable workflows in place of their call.
import { nameOf, resolve } from "../../../../base/paths.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { portsOf } from "../../containers/ports.js";
import { locatedYaml, reportNotFollowed, settledText } from "../../files.js";
import type { CiJob, CiService, ImageUse } from "../model.js";
import type { Reading } from "../reading.js";
import { imageUses } from "../step.js";
import { scopesOf } from "./matrix.js";
import { type Event, fill, filledAtVersion, holds, isSwitchedOff, resolved, type Scope, withEnv } from "./scope.js";
import { envOf, isLocal, readSteps } from "./steps.js";
import { eventsOf, isOnlyCalled } from "./trigger.js";

// Parsing is the costly part, and many workflows only label issues or greet newcomers. A workflow is parsed only if it
// runs a script, starts a container, installs something, or uses a local action or another workflow.
const WORTH_PARSING = /\b(?:run|container|services)["']? *:|setup|toolchain|install|[.$]\/|\/\.github\/workflows\//i;

/** One start of a workflow: by its own events, or by another's job. */
interface Start {
  reading: Reading;
  events: readonly Event[];
  /** A scope for each combination of the caller's matrix. */
  scopes: readonly Scope[];
  /** The files of the workflows that lead here. */
  callers: readonly string[];
  /** Gathers the workflows that any other one calls. */
  called: Set<string>;
}

export async function readJobs(reading: Reading, paths: readonly string[]): Promise<CiJob[]> {
  const { files } = reading;
  const workflows = await Promise.all(
    paths.map(async (path) =>
      WORTH_PARSING.test((await settledText(files, path)) ?? "") ? locatedYaml(files, path) : ABSENT,
    ),
  );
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
    jobs.push(await readWorkflow(workflow, { reading, events, scopes: [{ env: [], inputs }], callers: [], called }));
  }
  return jobs.flat();
}

async function readWorkflow(workflow: YamlNode, start: Start): Promise<CiJob[]> {
  const jobs: CiJob[] = [];
  const outer = start.scopes.map((scope) => withEnv(scope, workflow.get("env")));
  const skipped = new Set<string>();
  for (const [name, job] of workflow.get("jobs").fields) {
    // A job that needs a skipped one is skipped too, unless its condition says otherwise.
    const needsSkipped = job.get("needs").texts.some((needed) => skipped.has(needed));
    if (isSwitchedOff(job) || (needsSkipped && !/always|cancelled|failure/.test(job.get("if").text ?? ""))) {
      skipped.add(name);
      // A reusable workflow that only this job calls is off with it.
      start.called.add(localPath(job.get("uses")) ?? "");
      continue;
    }
    const scopes = scopesOf(job, outer).map((scope) => withEnv(scope, job.get("env")));
    if (!start.reading.permits(job, start.callers.length, scopes.length)) break;
    const events = start.events.filter((event) => scopes.some((scope) => holds(job.get("if"), scope, event) !== false));
    if (job.get("uses").text) jobs.push(...(await readCall(name, job, { ...start, events, scopes })));
    else jobs.push(await readJob(name, job, workflow, { ...start, events, scopes }));
  }
  return jobs;
}

async function readCall(name: string, job: YamlNode, start: Start): Promise<CiJob[]> {
  const { files } = start.reading;
  const uses = job.get("uses");
  const local = localPath(uses);
  const path = local && files.pick(".", local);
  const callers = [...start.callers, job.file];
  if (!path || callers.includes(path)) {
    if (local) reportNotFollowed(files, uses, path ? "it is circular" : "there is no such file");
    // A workflow that no push or pull request calls runs no tests.
    else if (start.events.length > 0)
      start.reading.remoteIncludes.push({ at: uses, names: `${name} ${nameOf(uses.text?.split("@")[0] ?? "")}` });
    return [];
  }
  start.called.add(path);
  const workflow = await locatedYaml(files, path);
  const inputs = workflow.get("on").get("workflow_call").get("inputs");
  const scopes = start.scopes.map((scope): Scope => ({ env: [], inputs, caller: { scope, given: job.get("with") } }));
  return readWorkflow(workflow, { ...start, scopes, callers });
}

function localPath({ text }: YamlNode): string | undefined {
  return isLocal(text) ? resolve(".", `.${text?.slice(1)}`) : undefined;
}

async function readJob(name: string, job: YamlNode, workflow: YamlNode, start: Start): Promise<CiJob> {
  const { reading, events, scopes } = start;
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
      reading,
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
  const images = scopes.map((scope) => {
    const table = resolved(container, scope) ?? container;
    return filledAtVersion(table.get("image").or(table), scope);
  });
  return imageUses(images);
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
