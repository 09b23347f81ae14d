// An Nx workspace may have one package.json, and a project.json for each of its projects.

import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { asTable, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { commandsFromScripts } from "../scripts.js";
import { localRunner } from "./commands.js";
import type { NodeManager } from "./manager.js";

export interface NxProject {
  file: string;
  /** The folder of nx.json. */
  root: string;
  name: string | undefined;
  commands(manager: NodeManager): Commands;
}

export async function readNxProject(files: Files, folder: string): Promise<NxProject | undefined> {
  const file = files.pick(folder, "project.json");
  // Other tools have a project.json too.
  const root = file && files.ancestors(folder).find((ancestor) => files.pick(ancestor, "nx.json"));
  if (!file || !root) return undefined;
  const data = await files.json(file);
  const name = textAt(data, "name");
  const targets = Object.keys(asTable(at(data, "targets")));
  return {
    file,
    root,
    name,
    commands(manager) {
      if (!name || name.startsWith("-")) return {};
      const run = (target: string): string => `${localRunner(manager)} nx run ${shellWord(`${name}:${target}`)}`;
      return { ...(targets.includes("serve") && { dev: run("serve") }), ...commandsFromScripts(targets, run) };
    },
  };
}
