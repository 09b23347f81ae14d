// When a job runs, by trying its `rules`, `only` and `except` on a few typical pipelines.
import type { YamlNode } from "../../../../formats/yaml-node.js";
import { evaluate, truthOf } from "../expression.js";
import type { CiJob } from "../model.js";

const TOPIC_BRANCH = "topic";
const MAX_CONDITIONS = 50;

/** A typical reason for a pipeline to run, such as a merge request or a push to main. */
interface Occasion {
  trigger: CiJob["trigger"];
  /** The words of `only` and `except` that stand for it. */
  refs: readonly string[];
  variables: ReadonlyMap<string, string | null>;
}

/** `branch` is null for a merge request's own pipeline. A variable that is null is known not to be set. */
function occasion(trigger: CiJob["trigger"], refs: string[], branch: string | null, isChild: boolean): Occasion {
  const request = branch === null ? "1" : null;
  const variables = new Map([
    ["$CI_PIPELINE_SOURCE", isChild ? "parent_pipeline" : request ? "merge_request_event" : "push"],
    ["$CI_MERGE_REQUEST_ID", request],
    ["$CI_MERGE_REQUEST_IID", request],
    ["$CI_COMMIT_BRANCH", branch],
    ["$CI_COMMIT_REF_NAME", branch ?? TOPIC_BRANCH],
    ["$CI_COMMIT_TAG", null],
    ["$CI_DEFAULT_BRANCH", branch === "master" ? branch : "main"],
  ]);
  return { trigger, refs, variables };
}

/** `parent` is the trigger of the job that starts a child pipeline. A child's job runs on no more occasions than that. */
export function triggerOf(job: YamlNode, rules: readonly YamlNode[], parent?: CiJob["trigger"]): CiJob["trigger"] {
  const isChild = parent !== undefined;
  const occasions = [
    occasion("pull-request", ["merge_requests"], null, isChild),
    // A job that runs on every branch also checks the branch of a merge request.
    occasion("pull-request", ["branches", "pushes"], TOPIC_BRANCH, isChild),
    ...["main", "master", "develop"].map((branch) => occasion("push", ["branches", "pushes", branch], branch, isChild)),
  ].filter(({ trigger }) => parent !== "other" && (parent !== "push" || trigger === "push"));
  const runs = (one: Occasion): boolean => (rules.length > 0 ? passesRules(rules, job, one) : passesRefs(job, one));
  return occasions.find(runs)?.trigger ?? "other";
}

/** Rules that can never start a job, an include or a pipeline: each says `when: never`, up to one that always holds. */
export function isSwitchedOff(rules: readonly YamlNode[]): boolean {
  const last = rules.findIndex((rule) => ["if", "changes", "exists"].every((key) => !rule.get(key).exists));
  const reached = last < 0 ? rules : rules.slice(0, last + 1);
  return rules.length > 0 && reached.every((rule) => rule.get("when").text === "never");
}

/**
 * The first rule that holds decides. One whose condition is unknown counts if it starts the job, and not if it stops
 * it.
 */
function passesRules(rules: readonly YamlNode[], job: YamlNode, one: Occasion): boolean {
  for (const rule of rules) {
    const condition = rule.get("if").text;
    const truth = condition ? holds(condition, one) : true;
    if (truth === false) continue;
    if (isAutomatic(rule.get("when").or(job.get("when")))) return true;
    if (truth && !rule.get("changes").exists && !rule.get("exists").exists) return false;
  }
  return false;
}

/**
 * A repository's regular expressions are never run, since one could take for ever. `$NAME =~ /pattern/` is false if the
 * variable is not set or names the topic branch, and unknown otherwise.
 */
function holds(condition: string, { variables }: Occasion): boolean | undefined {
  const withoutPatterns = condition.replace(/(\$\w{1,100}) {0,9}=~ {0,9}\/(?:[^/\\]|\\.){0,500}\/i?/g, (_, name) => {
    const value = variables.get(name);
    return value === null || value === TOPIC_BRANCH ? "false" : "$UNKNOWN";
  });
  return truthOf(evaluate(withoutPatterns, ([name = ""]) => variables.get(name)));
}

function passesRefs(job: YamlNode, one: Occasion): boolean {
  const [only = [], except = []] = ["only", "except"].map((key) => job.get(key).get("refs").or(job.get(key)).texts);
  const names = (listed: string[]): boolean => listed.some((ref) => one.refs.includes(ref.replace(/@.*/, "")));
  const isChosen = names(only.length > 0 ? only : ["branches"]) && !names(except);
  return isAutomatic(job.get("when")) && isChosen && passesVariables(job, one);
}

/** As with rules, an unknown condition counts if it starts the job, and not if it stops it. */
function passesVariables(job: YamlNode, one: Occasion): boolean {
  const [only = [], except = []] = ["only", "except"].map((key) =>
    job
      .get(key)
      .get("variables")
      .texts.slice(0, MAX_CONDITIONS)
      .map((condition) => holds(condition, one)),
  );
  return (only.length === 0 || only.some((truth) => truth !== false)) && !except.includes(true);
}

function isAutomatic({ text }: YamlNode): boolean {
  return text !== "never" && text !== "manual" && text !== "on_failure";
}
