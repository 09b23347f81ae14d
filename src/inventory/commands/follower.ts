// Finds what a command does, by following its launchers and scripts down to the programs that they run.

import type { SimpleCommand } from "../../formats/shell.js";
import { aimOf, makesRepository } from "../../readers/automation/harm/signs.js";
import { type Inventory, onDemand } from "../inventory.js";
import { Bodies, type Body, type Call } from "./bodies.js";
import { type Effects, type Flaw, noEffects, type Setting } from "./effects.js";
import { harmByName, harmOfRun } from "./harm.js";
import type { FolderScript } from "./scripts.js";
import { toolboxOf } from "./toolbox.js";

/** A command that goes beyond these may do anything, and is not offered. */
export const MOST_DEPTH = 32;
export const MOST_CALLS = 20_000;

export const bodiesOf: (inventory: Inventory) => Promise<Bodies> = onDemand(
  async (inventory) => new Bodies(inventory, await toolboxOf(inventory)),
);

export async function effectsOfText(inventory: Inventory, text: string, folder: string): Promise<Effects> {
  const bodies = await bodiesOf(inventory);
  return follow({ body: () => bodies.ofText(text, folder), setting: {} });
}

export async function effectsOfCommand(
  inventory: Inventory,
  command: SimpleCommand,
  folder: string,
  setting: Setting = {},
): Promise<Effects> {
  const bodies = await bodiesOf(inventory);
  return follow({ body: () => bodies.ofCommand(command, folder), setting });
}

/** Its `scripts` are those that it calls, and not itself. */
export async function effectsOfScript(inventory: Inventory, script: FolderScript): Promise<Effects> {
  const effects = await follow((await bodiesOf(inventory)).callOf(script));
  return { ...effects, scripts: effects.scripts.filter((one) => one !== script) };
}

/** All that changes lives in this call, so several commands may be followed at once. */
async function follow(first: Call): Promise<Effects> {
  const effects = noEffects();
  const scripts = new Set<FolderScript>();
  const [visited, visitedAsHook] = [new Set<Body>(), new Set<Body>()];
  let calls = 0;

  async function visit(call: Call, setting: Setting, isHook: boolean, depth: number): Promise<void> {
    const { script } = call;
    if (++calls > MOST_CALLS || depth > MOST_DEPTH) {
      effects.flaws.push({ kind: "unfollowed", words: script ? [script.name] : [] });
      calls = Number.POSITIVE_INFINITY;
      return;
    }
    const body = inSetting(await call.body(), setting, script);
    const seen = isHook ? visitedAsHook : visited;
    if (seen.has(body)) return;
    seen.add(body);
    if (script && !isHook) scripts.add(script);
    for (const run of body.runs) (isHook ? effects.hookRuns : effects.runs).push(run);
    for (const flaw of body.flaws)
      if (!isHook || (flaw.kind !== "fails" && flaw.kind !== "only-changes")) effects.flaws.push(flaw);
    if (!isHook) for (const start of body.starts) effects.starts.push(start);
    for (const inner of body.calls) {
      if (calls === Number.POSITIVE_INFINITY) break;
      await visit(inner, inner.setting, isHook || inner.isHook === true, depth + 1);
    }
  }

  await visit(first, first.setting, false, 0);
  return { ...effects, scripts: [...scripts] };
}

/** A body with its harms, as it runs in a setting. What is harmless for tests may not be so for production. */
function inSetting(body: Body, setting: Setting, script: FolderScript | undefined): Body {
  const { aim, isOnPath, isElsewhere, isInOwnEnvironment, isCiSet } = setting;
  const key = `${aim ?? ""}${isOnPath ? "p" : ""}${isElsewhere ? "e" : ""}${isInOwnEnvironment ? "o" : ""}${isCiSet ? "c" : ""}`;
  const known = body.bySetting[key];
  if (known) return known;
  const within = <Inner extends Setting>(inner: Inner): Inner =>
    key === ""
      ? inner
      : {
          ...inner,
          aim: inner.aim ?? aim,
          isOnPath: inner.isOnPath || isOnPath,
          isElsewhere: inner.isElsewhere || isElsewhere,
          isInOwnEnvironment: inner.isInOwnEnvironment || isInOwnEnvironment,
          isCiSet: inner.isCiSet || isCiSet,
        };
  const runs = body.runs.map(within);
  const isVague = runs.some(({ program }) => !program) || runs.length + body.calls.length === 0;
  const harms = [
    ...runs.map(harmOfRun),
    script && isVague ? harmByName([script.name], aimOf([script.name]) ?? aim) : undefined,
  ];
  // A test may commit to a scratch repository that it has made.
  const isOwnRepository = runs.some(({ words }) => makesRepository(words));
  const flaws = [...harms, ...body.flaws].filter(
    (one): one is Flaw => !!one && !(isOwnRepository && one.kind === "commit"),
  );
  const calls = body.calls.map((call) => ({ ...call, setting: within(call.setting) }));
  body.bySetting[key] = { runs, starts: body.starts.map(within), flaws, calls, bySetting: {} };
  return body.bySetting[key];
}
