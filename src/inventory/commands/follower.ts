// Finds what a command does, by following its launchers and scripts down to the programs that they run.
import type { SimpleCommand } from "../../formats/shell.js";
import { type Inventory, onDemand } from "../inventory.js";
import { Bodies, type Body, type Call } from "./bodies.js";
import { type Effects, noEffects, type Run, type Setting } from "./effects.js";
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

export async function effectsOfCommand(inventory: Inventory, command: SimpleCommand, folder: string): Promise<Effects> {
  const bodies = await bodiesOf(inventory);
  return follow({ body: () => bodies.ofCommand(command, folder), setting: {} });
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
  /** For each body, the ways in which it was reached. One that is harmless for tests may not be so for production. */
  const visited = new Map<Body, string>();
  let calls = 0;

  async function visit({ body: read, script }: Call, setting: Setting, isHook: boolean, depth: number): Promise<void> {
    if (++calls > MOST_CALLS || depth > MOST_DEPTH) {
      effects.flaws.push({ kind: "unfollowed", words: script ? [script.name] : [] });
      calls = Number.POSITIVE_INFINITY;
      return;
    }
    const body = await read();
    const way = `(${setting.aim} ${isHook})`;
    if (visited.get(body)?.includes(way)) return;
    visited.set(body, (visited.get(body) ?? "") + way);
    if (script && !isHook) scripts.add(script);

    for (const run of body.runs.map((own) => within(setting, own))) {
      (isHook ? effects.hookRuns : effects.runs).push(run);
      const harm = harmOfRun(run);
      if (harm) effects.flaws.push(harm);
    }
    const isVague = body.runs.some(({ program }) => !program) || body.runs.length + body.calls.length === 0;
    const byName = script && isVague && harmByName([script.name], setting.aim);
    if (byName) effects.flaws.push(byName);
    for (const flaw of body.flaws)
      if (!isHook || (flaw.kind !== "fails" && flaw.kind !== "only-changes")) effects.flaws.push(flaw);
    if (!isHook) for (const start of body.starts) effects.starts.push(within(setting, start));
    for (const call of body.calls) {
      if (calls === Number.POSITIVE_INFINITY) break;
      await visit(call, within(setting, call.setting), isHook || call.isHook === true, depth + 1);
    }
  }

  await visit(first, first.setting, false, 0);
  return { ...effects, scripts: [...scripts] };
}

function within<Inner extends Setting | Run>(outer: Setting, inner: Inner): Inner {
  return {
    ...inner,
    aim: inner.aim ?? outer.aim,
    isOnPath: inner.isOnPath || outer.isOnPath,
    isElsewhere: inner.isElsewhere || outer.isElsewhere,
    isInOwnEnvironment: inner.isInOwnEnvironment || outer.isInOwnEnvironment,
  };
}
