// What pyproject.toml, Pipfile, pixi.toml and hatch.toml share: lists and tables of dependencies, and tasks.

import { shellWord } from "../../../base/quoting.js";
import { escapeRegExp, lineOf } from "../../../formats/lines.js";
import { asTable, asTexts, at, entriesOf, type Table } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { type Declared, declare, type Group, NOT_INSTALLED, type Task } from "./manifest.js";
import { parseRequirement, requirementOfEntry } from "./requirement.js";

type Scope = Declared["scope"];

export class TomlManifest {
  constructor(
    readonly file: string,
    /** Undefined if the file is broken. */
    readonly table: Table | undefined,
    private readonly text: string,
  ) {}

  static async open(files: Files, folder: string, name: string): Promise<TomlManifest | undefined> {
    const file = files.pick(folder, name);
    if (file === undefined) return undefined;
    return new TomlManifest(file, await files.toml(file), (await files.text(file)) ?? "");
  }

  at(...keys: string[]): unknown {
    return at(this.table, ...keys);
  }

  keys(...keys: string[]): string[] {
    return Object.keys(asTable(this.at(...keys)));
  }

  /** The dependencies in a list of PEP 508 strings. */
  list(keys: string[], scope: Scope, group: Group): Declared[] {
    return asTexts(this.at(...keys)).flatMap((written) => {
      const requirement = parseRequirement(written);
      if (!requirement) return [];
      // Quotes in a marker may be escaped in the file, and a line that starts with "#" is a comment.
      const start = escapeRegExp(written.slice(0, 200).split(/["']/, 1)[0] ?? "");
      const line = (): number | undefined => this.#lineOf(keys, `["']${start}["'\\\\](?<!#[^\\n]{0,300})`);
      return declare(requirement, { file: this.file, scope, group }, line);
    });
  }

  /** The dependencies in a table of name to version. */
  entries(keys: string[], scope: Scope, group: Group, parse = requirementOfEntry): Declared[] {
    return entriesOf(this.at(...keys)).flatMap(([name, value]) => {
      const place = at(value, "optional") === true ? NOT_INSTALLED : { scope, group };
      return declare(parse(name, value), { file: this.file, ...place }, () => this.#lineOfKey(keys, name));
    });
  }

  /** The tasks in a table of name to command. `words` turns a quoted name into what follows `run`. */
  tasks(keys: string[], runner: Task["runner"], words = (name: string): string => name): Task[] {
    return entriesOf(this.at(...keys)).map(([name, value]) => {
      const parts = [value, at(value, "cmd"), at(value, "shell"), at(value, "composite")].flatMap(asTexts);
      const line = (): number | undefined => this.#lineOfKey(keys, name);
      return { name, command: parts.join(" ; "), file: this.file, line, runner, words: words(shellWord(name)) };
    });
  }

  #lineOfKey(keys: string[], key: string): number | undefined {
    return this.#lineOf(
      keys,
      `^(?:[ \\t]*|\\[[\\w.-]{1,200}\\.)["']?${escapeRegExp(key.slice(0, 200))}["']?[ \\t]*[=.\\]]`,
    );
  }

  /** Keys may be spelled in other ways than they are parsed, so the search falls back to the whole file. */
  #lineOf(keys: string[], source: string): number | undefined {
    const pattern = new RegExp(source, "m");
    return lineOf(this.text, ...keys, pattern) ?? lineOf(this.text, pattern);
  }
}
