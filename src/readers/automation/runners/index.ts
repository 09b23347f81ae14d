// The tasks of the runners that any ecosystem may use. A new runner is one file and one line in this list.
import { join } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { MISE_CONFIGS, MISE_TASK_FOLDERS, TASKFILES } from "./places.js";

interface Runner {
  /** The file or folder that holds the tasks of `folder`, if there is one. */
  find(files: Files, folder: string): string | undefined | Promise<string | undefined>;
  load(): Promise<{ readTasks(files: Files, folder: string, file: string): Promise<Script[]> }>;
}

const RUNNERS: readonly Runner[] = [
  { find: firstOf("GNUmakefile", "makefile"), load: () => import("./make/index.js") },
  { find: firstOf("justfile", ".justfile"), load: () => import("./just/index.js") },
  { find: firstOf(...TASKFILES), load: () => import("./taskfile.js") },
  { find: findMise, load: () => import("./mise.js") },
  { find: findTox, load: () => import("./tox/index.js") },
  { find: firstOf("noxfile.py"), load: () => import("./nox.js") },
  { find: firstOf("Rakefile", "Rakefile.rb"), load: () => import("./rake.js") },
  { find: firstOf("Procfile"), load: () => import("./procfile.js") },
];

/** A task's `needs` name tasks of the same runner, which may stand in a file that its own file includes. */
export async function runnerScripts(files: Files, folder: string): Promise<Script[]> {
  const scripts = RUNNERS.map(async ({ find, load }) => {
    const file = await find(files, folder);
    return file === undefined ? [] : (await load()).readTasks(files, folder, file);
  });
  return (await Promise.all(scripts)).flat();
}

function firstOf(...names: string[]): Runner["find"] {
  return (files, folder) => files.pick(folder, ...names);
}

function findMise(files: Files, folder: string): string | undefined {
  const taskFolders = MISE_TASK_FOLDERS.map((name) => join(folder, name));
  return files.pick(folder, ...MISE_CONFIGS) ?? taskFolders.find((path) => files.folders.has(path));
}

/** In the order in which tox looks. Two of the files are shared with other tools. */
async function findTox(files: Files, folder: string): Promise<string | undefined> {
  const holding = async (name: string, section: string): Promise<string | undefined> => {
    const file = files.pick(folder, name);
    return file && (await files.text(file))?.includes(section) ? file : undefined;
  };
  return (
    files.pick(folder, "tox.ini") ??
    (await holding("setup.cfg", "[tox:tox]")) ??
    (await holding("pyproject.toml", "[tool.tox")) ??
    files.pick(folder, "tox.toml")
  );
}
