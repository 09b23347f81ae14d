// What pyproject.toml, Pipfile, pixi.toml and hatch.toml share: lists and tables of dependencies.

import type { ToolchainVersion } from "../../../base/terms.js";
import type { KeyLines } from "../../../formats/key-lines.js";
import { tomlKeyLines } from "../../../formats/toml-key-lines.js";
import { asTable, asText, asTexts, at, entriesOf, type Table } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { type Declared, declare, type Group, NOT_INSTALLED, toolchainOf } from "./manifest.js";
import { isExtraForDevelopment } from "./names.js";
import { pypiName, requirementsOfEntry } from "./requirement.js";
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
    this.lineOf = tomlKeyLines(text);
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
      const isOptional = at(value, "optional") === true;
      const isOffered = isOptional && scope === "runtime" && !this.isOnlyInExtrasForDevelopment(name);
      const place = { file: this.file, isOffered, ...(isOptional ? NOT_INSTALLED : { scope, group }) };
      return parse(name, value).map((requirement) => declare(requirement, place, () => this.lineOf(...keys, name)));
    });
  }

  /** Poetry lists its optional dependencies by name, under each extra that installs them. */
  private isOnlyInExtrasForDevelopment(name: string): boolean {
    const extras = entriesOf(this.at("tool", "poetry", "extras")).filter(([, names]) =>
      asTexts(names).map(pypiName).includes(pypiName(name)),
    );
    return extras.length > 0 && extras.every(([extra]) => isExtraForDevelopment(extra));
  }

  /** The version of Python or a manager that a key asks for. */
  toolchain(id: string, ...keys: string[]): ToolchainVersion[] {
    return toolchainOf(id, asText(this.at(...keys)), this.file, () => this.lineOf(...keys));
  }
}
