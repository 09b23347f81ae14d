// Commands that a folder declares for any ecosystem: in a justfile, a Taskfile or a Makefile.

import type { Commands } from "../../base/terms.js";
import { asTable, at } from "../../formats/values.js";
import { commandsFromScripts } from "../../readers/ecosystems/scripts.js";
import type { Files } from "../../tree/files.js";

interface Runner {
  program: string;
  files: string[];
  tasks(files: Files, path: string): Promise<string[]>;
}

/** A later one wins. `install` is never taken from them: `make install` copies a program into the system. */
const RUNNERS: Runner[] = [
  {
    program: "make",
    files: ["GNUmakefile", "Makefile"],
    // `test: CFLAGS = -g` and `test := x` set variables.
    tasks: (files, path) => namesIn(files, path, /^(\w[\w \t./-]{0,200})::?(?![^\n#;]{0,200}=)/gm),
  },
  {
    program: "task",
    files: ["Taskfile.yml", "Taskfile.yaml"],
    tasks: async (files, path) => Object.keys(asTable(at(await files.yaml(path), "tasks"))),
  },
  {
    program: "just",
    files: ["justfile", ".justfile"],
    // Only a recipe that needs no argument works as printed.
    tasks: (files, path) =>
      namesIn(files, path, /^@?([\w-]+)(?: \*\$?\w+| \$?\w+=(?:"[^"\n]*"|'[^'\n]*')){0,9} ?:(?!=)/gm),
  },
];

export async function taskCommands(files: Files, folder: string): Promise<Commands> {
  const commands: Commands = {};
  for (const { program, files: names, tasks } of RUNNERS) {
    const path = files.pick(folder, ...names);
    if (path)
      Object.assign(
        commands,
        commandsFromScripts(await tasks(files, path), (name) => `${program} ${name}`),
      );
  }
  return commands;
}

async function namesIn(files: Files, path: string, pattern: RegExp): Promise<string[]> {
  const text = (await files.text(path)) ?? "";
  return [...text.matchAll(pattern)].flatMap(([, names = ""]) => names.split(/\s+/));
}
