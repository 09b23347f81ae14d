// What pyproject.toml, Pipfile, pixi.toml and hatch.toml share: lists and tables of dependencies.

import type { ToolchainVersion } from "../../../base/terms.js";
import { type KeyLines, keyLinesOf } from "../../../formats/toml-key-lines.js";
import { asTable, asText, asTexts, at, entriesOf, type Table } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { type Declared, declare, type Group, NOT_INSTALLED, toolchainOf } from "./manifest.js";
import { requirementsOfEntry } from "./requirement.js";
import { parseInstallable } from "./requirement-location.js";

type Scope = Declared["scope"];

export class TomlManifest {
  readonly lineOf: KeyLines;

  constructor(
    readonly file: string,
    /** Undefined if the file is broken. */
    readonly table: Table | undefined,
    text: string,
  ) {
    this.lineOf = keyLinesOf(text);
  }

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
      const requirement = parseInstallable(written);
      const line = (): number | undefined => this.lineOf(...keys, written) ?? this.lineOf(...keys);
      return requirement ? declare(requirement, { file: this.file, scope, group }, line) : [];
    });
  }

  /** The dependencies in a table of name to version. */
  entries(keys: string[], scope: Scope, group: Group, parse = requirementsOfEntry): Declared[] {
    return entriesOf(this.at(...keys)).flatMap(([name, value]) => {
      const place = { file: this.file, ...(at(value, "optional") === true ? NOT_INSTALLED : { scope, group }) };
      return parse(name, value).map((requirement) => declare(requirement, place, () => this.lineOf(...keys, name)));
    });
  }

  /** The version of Python or a manager that a key asks for. */
  toolchain(id: string, ...keys: string[]): ToolchainVersion[] {
    return toolchainOf(id, asText(this.at(...keys)), this.file, () => this.lineOf(...keys));
  }
}
