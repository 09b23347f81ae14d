// The commands for one test file. Clojure's test runners take its namespace, not its path.

import { join } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { atomOf, valueNamed } from "../../../formats/forms.js";
import type { Workplace } from "../program.js";
import { readClojure } from "./forms.js";

type ForFile = (file: string, place: Workplace) => Promise<string | undefined>;

async function namespaceOf(file: string, { files, folder }: Workplace): Promise<string | undefined> {
  const path = join(folder, file);
  const name = files.has(path) ? atomOf(valueNamed(await readClojure(files, path), "ns")) : undefined;
  return name && /^\w[\w.-]*$/.test(name) ? name : undefined;
}

export function withLeiningen(task: string): ForFile {
  return async (file, place) => {
    const namespace = await namespaceOf(file, place);
    return namespace && `lein ${task} ${namespace}`;
  };
}

/** Kaocha's manual has each project write this script. */
export async function withKaochaScript(file: string, place: Workplace): Promise<string | undefined> {
  const namespace = await namespaceOf(file, place);
  return namespace && place.files.pick(place.folder, "bin/kaocha") && `bin/kaocha --focus ${namespace}`;
}

/** Through the alias of deps.edn that runs the tests. */
export async function withAlias(file: string, place: Workplace): Promise<string | undefined> {
  const { scripts, defaultCommands } = place.facts;
  const alias = scripts?.find(({ call }) => call !== undefined && call === defaultCommands.test);
  const namespace = await namespaceOf(file, place);
  if (!alias || !namespace) return undefined;
  const words = alias.command.split(" ");
  if (words.includes("kaocha.runner")) return `${alias.call} --focus ${namespace}`;
  if (words.includes("cognitect.test-runner")) return `${alias.call} --namespace ${namespace}`;
  const isFunction = words.includes("cognitect.test-runner.api/test");
  return isFunction ? `${alias.call} :nses ${shellWord(`[${namespace}]`)}` : undefined;
}
