// stackprint.json: a repository's own corrections. Users commit this file, so a key is never renamed or removed.
import { UsageError } from "../base/errors.js";
import { JOBS, type Job, type PackageKind } from "../base/terms.js";
import { at, entriesOf, isTable } from "../formats/values.js";
import { MAX_BYTES } from "../tree/limits.js";
import type { Tree } from "../tree/tree.js";

export interface Overrides {
  exclude: string[];
  /** Glob and kind, in the file's order. */
  kinds: [string, PackageKind][];
  ignore: string[];
  /** The name of the main ecosystem, as its descriptor spells it. */
  ecosystem?: string;
  /** Null takes a job's command away. */
  commands: Partial<Record<Job, string | null>>;
  /** `rules` and `technologies` are not validated here, so that only the commands that use them load that code. */
  rules: unknown[];
  technologies: unknown[];
}

export const OVERRIDES_FILE = "stackprint.json";

export const NO_OVERRIDES: Overrides = {
  exclude: [],
  kinds: [],
  ignore: [],
  commands: {},
  rules: [],
  technologies: [],
};

export const KEYS = ["exclude", "kinds", "ignore", "ecosystem", "commands", "rules", "technologies"];
const KINDS: readonly PackageKind[] = ["main", "support", "docs", "example", "fixture"];

/** Unlike other files, a bad one is an error: a report without its corrections would look right and be wrong. */
export async function readOverrides(tree: Tree): Promise<Overrides> {
  if (!tree.paths.includes(OVERRIDES_FILE)) return NO_OVERRIDES;
  const { parseJsonFile } = await import("../tree/named-file.js");
  const { data } = await parseJsonFile(OVERRIDES_FILE, () => tree.read(OVERRIDES_FILE, MAX_BYTES.manifest));
  return overridesIn(data, OVERRIDES_FILE);
}

export function invalidOverrides(cause: string): UsageError {
  return new UsageError(`${OVERRIDES_FILE}: ${cause}`);
}

/** `file` is the name to show in error messages. */
export async function overridesIn(data: unknown, file: string): Promise<Overrides> {
  const fault = (cause: string): UsageError => new UsageError(`${file}: ${cause}`);
  if (!isTable(data)) throw fault(`expected an object with any of ${KEYS.join(", ")}`);
  const stray = Object.keys(data).find((key) => key !== "$schema" && !KEYS.includes(key));
  if (stray !== undefined) {
    const { offerNearest } = await import("../base/nearest.js");
    throw fault(`unknown key "${stray}"; ${offerNearest(stray, KEYS)}`);
  }
  if (!isTable(data.kinds ?? {})) throw fault('"kinds" must be an object of globs and kinds');

  function listAt<Item>(key: string, what: string, isItem: (item: unknown) => item is Item): Item[] {
    const value = at(data, key) ?? [];
    if (Array.isArray(value) && value.every(isItem)) return value;
    throw fault(`"${key}" must be a list of ${what}`);
  }
  return {
    exclude: listAt("exclude", "globs", isText),
    ignore: listAt("ignore", "technology ids", isText),
    kinds: entriesOf(data.kinds).map(([glob, written]) => {
      const kind = KINDS.find((known) => known === written);
      if (!kind) throw fault(`"kinds"."${glob}" must be one of ${KINDS.join(", ")}`);
      return [glob, kind];
    }),
    ecosystem: await ecosystemIn(data.ecosystem, fault),
    commands: await commandsIn(data.commands, fault),
    rules: listAt("rules", 'objects such as {"forbid": "eol"}', isTable),
    technologies: listAt("technologies", "objects with id, name and category", isTable),
  };
}

type Fault = (cause: string) => UsageError;

async function ecosystemIn(written: unknown, fault: Fault): Promise<string | undefined> {
  if (written === undefined) return undefined;
  if (!isText(written)) throw fault('"ecosystem" must be a name, such as "Python"');
  const { ECOSYSTEMS } = await import("./ecosystems/index.js");
  const names = ECOSYSTEMS.map(({ name }) => name);
  const known = names.find((name) => name.toLowerCase() === written.toLowerCase());
  if (known) return known;
  const { offerNearest } = await import("../base/nearest.js");
  // People also write a registry's name, as in "golang".
  const meant = ECOSYSTEMS.find(({ registry }) => registry.purlType === written.toLowerCase());
  throw fault(`unknown ecosystem "${written}"; ${offerNearest(meant?.name ?? written, names)}`);
}

async function commandsIn(written: unknown, fault: Fault): Promise<Overrides["commands"]> {
  if (!isTable(written ?? {})) throw fault('"commands" must be an object of jobs and commands');
  const commands: Overrides["commands"] = {};
  for (const [name, command] of entriesOf(written)) {
    const job = JOBS.find((known) => known === name);
    if (!job) {
      const { offerNearest } = await import("../base/nearest.js");
      throw fault(`unknown job "${name}" in "commands"; ${offerNearest(name, JOBS)}`);
    }
    if (command !== null && !(isText(command) && command.trim()))
      throw fault(`"commands"."${job}" must be a command, or null for none`);
    commands[job] = command;
  }
  return commands;
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}
