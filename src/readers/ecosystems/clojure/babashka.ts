// The tasks of bb.edn.

import { shellWord } from "../../../base/quoting.js";
import { atomsIn, type Form, stringOf } from "../../../formats/forms.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../facts.js";
import { pairsOf, readClojure, valueOfKey } from "./forms.js";

export async function readTasks(files: Files, folder: string): Promise<Script[]> {
  const file = files.pick(folder, "bb.edn");
  if (file === undefined) return [];
  const [top] = await readClojure(files, file);
  // A keyword, such as :requires, is a setting for all tasks.
  const tasks = pairsOf(valueOfKey(top, ":tasks")?.items).filter(([key]) => key.kind === "word" && key.text[0] !== ":");
  return tasks.map(([{ text: name, line }, task]) => ({
    name,
    command: programsRunBy(task).join(" && "),
    // A leading hyphen makes a task private.
    call: name.startsWith("-") ? undefined : `bb ${shellWord(name)}`,
    needs: atomsIn(valueOfKey(task, ":depends")).map(({ text }) => text),
    file,
    line: () => line,
  }));
}

/** What the task passes to `shell` and `clojure`, as far as that is literal text. */
function programsRunBy({ items }: Form): string[] {
  const called = items[0]?.text;
  if (called !== "shell" && called !== "clojure") return items.flatMap(programsRunBy);
  const words = items.flatMap((item) => stringOf(item) ?? []);
  return words.length > 0 ? [`${called === "clojure" ? "clojure " : ""}${words.join(" ")}`] : [];
}
