// The files of settings and the folders that a clone lacks, and that the tests need.

import { defined, unique } from "../../base/collections.js";
import { folderOf, isAbove, join, nameOf, resolve } from "../../base/paths.js";
import { shellPath } from "../../base/quoting.js";
import { isLoopback } from "../../base/secrets.js";
import type { Location, SetupStep } from "../../base/terms.js";
import type { CiCall } from "../../inventory/commands/ci-calls.js";
import { packagesIn } from "../../inventory/commands/scripts.js";
import type { Inventory } from "../../inventory/inventory.js";
import { isFlag } from "../../readers/commands/calls.js";
import { wordsOfName } from "../../readers/commands/names.js";
import { commandFrom } from "../commands/candidate.js";
import type { Plan } from "./plan.js";

/** Each file that an application cannot start without, and the usual names of its template. */
const TEMPLATES = {
  ".env": ["example", "sample", "template", "dist"].flatMap((word) =>
    [".env.*", "*.env", "env.*", ".env-*", ".env_*", "*_env"].map((name) => name.replace("*", word)),
  ),
  "config/database.yml": [
    "database.yml.example",
    "database.yml.sample",
    "database.example.yml",
    "example.database.yml",
  ],
};
/** The words that name a folder for an application's own files. CI's other folders are for its reports and tools. */
const DATA_FOLDERS = ["data", "db", "database", "storage", "media", "uploads"];

/** `file` and `line` are where the need for it shows. */
interface Copy extends Location {
  template: string;
}

export async function settingsSteps({ inventory, before, test, testCall }: Plan): Promise<SetupStep[]> {
  const steps = before.flatMap((call) => folderSteps(inventory, call));
  for (const [target, { template, file, line }] of copiesOf(inventory, before, test?.folder ?? ".")) {
    // CI shows that the tests pass without it.
    if (testCall && file === template && (await namesOtherDatabase(inventory, template))) continue;
    steps.push(defined({ kind: "env", command: `cp -n ${shellPath(template)} ${shellPath(target)}`, file, line }));
    if (nameOf(target) === ".env") steps.push(...(await completingSteps(inventory, template, folderOf(target))));
  }
  return steps;
}

/** One on another machine, or one whose login is still to be filled in. */
async function namesOtherDatabase({ files }: Inventory, template: string): Promise<boolean> {
  const text = (await files.text(template)) ?? "";
  if (/^\w{0,30}(?:DB|DATABASE|PG|POSTGRES|MYSQL)_?(?:USER|HOST)(?:NAME)? ?= ?["']?(?:TODO|<)/m.test(text)) return true;
  const urls = text.match(/^\w+ ?= ?["']?(?:postgres|mysql|maria|mongo|redis|mssql|amqp)[\w+]*:\/\/\S+/gm);
  // A name with no dot is a container's.
  const hosts = urls?.map((url) => /:\/\/(?:.*@)?([^:/?"']*)/.exec(url)?.[1] ?? "") ?? [];
  return hosts.some((host) => host.includes(".") && !isLoopback(host) && !host.endsWith(".internal"));
}

/** By their targets: the files that CI copies into place, and else the usual templates. */
function copiesOf({ files }: Inventory, before: readonly CiCall[], testFolder: string): Map<string, Copy> {
  const copies = new Map<string, Copy>();
  for (const call of before) {
    const [template, target, ...more] = pathsGivenTo("cp", call);
    if (!template || !target || more.length > 0) continue;
    const isNew = !files.has(target) && !files.folders.has(target) && files.folders.has(folderOf(target));
    if (files.has(template) && isNew) copies.set(target, { template, file: call.step.file, line: call.line });
  }
  for (const folder of unique([".", testFolder])) {
    for (const [path, names] of Object.entries(TEMPLATES)) {
      const target = join(folder, path);
      const template = files.pick(folderOf(target), ...names);
      if (template && !files.has(target) && !copies.has(target)) copies.set(target, { template, file: template });
    }
  }
  return copies;
}

async function completingSteps(inventory: Inventory, template: string, folder: string): Promise<SetupStep[]> {
  const steps: SetupStep[] = [];
  for (const { reader, facts } of packagesIn(inventory, folder)) {
    const command = await reader.completeEnv?.({ files: inventory.files, folder, facts }, template);
    if (command) steps.push({ kind: "env", command: commandFrom(".", { command, folder }), file: template });
  }
  return steps;
}

/** Git keeps no empty folder, so CI makes the one in which SQLite puts its file. */
function folderSteps({ files }: Inventory, call: CiCall): SetupStep[] {
  const isLacking = (path: string): boolean =>
    !isAbove(path) && !files.kindOf(path) && wordsOfName(path).every((word) => DATA_FOLDERS.includes(word));
  const paths = pathsGivenTo("mkdir", call).flatMap((path) => (path && isLacking(path) ? shellPath(path) : []));
  if (paths.length === 0 || call.step.isConditional) return [];
  return [defined({ kind: "env", command: `mkdir -p ${paths.join(" ")}`, file: call.step.file, line: call.line })];
}

/** From the scanned folder. There are none if the call is of another program, or may not be printed. */
function pathsGivenTo(program: string, { command, text, folder }: CiCall): (string | undefined)[] {
  const [name, ...operands] = command?.words.filter((word) => !isFlag(word)) ?? [];
  return name === program && text !== undefined ? operands.map((word) => resolve(folder, word)) : [];
}
