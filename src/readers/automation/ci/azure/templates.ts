// Templates of the repository, put in the place of their use.
import { folderOf, isAbove, resolve } from "../../../../base/paths.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { locatedYaml, reportNotFollowed } from "../../files.js";
import type { Reading } from "../reading.js";
import { expand } from "./expand.js";
import type { Values } from "./expressions.js";

export class Templates {
  /** The files that have been used as a template, and so are no pipelines of their own. */
  readonly used = new Set<string>();

  constructor(readonly reading: Reading) {}

  /** A pipeline's file with its expressions filled in, and with the template that it extends. */
  async pipeline(file: YamlNode): Promise<YamlNode> {
    const own = await this.#expandFile(file, ABSENT, new Map(), [file.file]);
    const use = own.get("extends");
    if (!use.exists) return own;
    const base = await this.#load(use, await this.variables(own), [file.file]);
    // The stages that are passed to a remote template are still written here.
    const added = base.exists ? base.fields : use.get("parameters").fields;
    return own.with(new Map([...added, ...own.fields]));
  }

  /** The stages, jobs, steps or variables under a key, with those of templates in place of their use. */
  async items(owner: YamlNode, key: string, variables: Values, users: readonly string[] = []): Promise<YamlNode[]> {
    const items: YamlNode[][] = [];
    for (const item of owner.get(key).items) {
      if (!this.reading.permits(item, users.length)) break;
      const template = item.get("template").exists ? await this.#load(item, variables, users) : undefined;
      const inner = template && (await this.items(template, key, variables, [...users, template.file]));
      const condition = item.get("condition");
      const withCondition = (one: YamlNode): YamlNode => one.with(new Map([["condition", condition], ...one.fields]));
      items.push(inner ? (condition.exists ? inner.map(withCondition) : inner) : [item]);
    }
    return items.flat();
  }

  /** Variables as they are spelled. They are written as a table, or as a list of names with values, and templates. */
  async declared(owner: YamlNode, outer: Values, users: readonly string[] = []): Promise<[string, YamlNode][]> {
    return (await this.items(owner, "variables", outer, users)).flatMap((item): [string, YamlNode][] => {
      const [name, value] = [item.get("name").text, item.get("value")];
      if (name && value.exists) return item.get("condition").exists ? [] : [[name, value]];
      return item.get("group").exists ? [] : [...item.fields];
    });
  }

  /** The outer variables, and over them those that a pipeline, stage or job declares. */
  async variables(owner: YamlNode, outer: Values = new Map(), users?: readonly string[]): Promise<Values> {
    return withVariables(outer, await this.declared(owner, outer, users));
  }

  async #load(use: YamlNode, variables: Values, users: readonly string[]): Promise<YamlNode> {
    const { files } = this.reading;
    const [written = "", repository = "self"] = (use.get("template").text ?? "").split("@");
    if (repository !== "self") {
      this.reading.remoteIncludes.push({ at: use, names: written });
      return ABSENT;
    }
    const relative = written.replaceAll("\\", "/");
    const path = relative.startsWith("/") ? resolve(".", relative.slice(1)) : resolve(folderOf(use.file), relative);
    if (!path || isAbove(path) || files.kindOf(path) !== "file" || users.includes(path)) {
      reportNotFollowed(files, use, path && users.includes(path) ? "it is circular" : "there is no such file");
      return ABSENT;
    }
    this.used.add(path);
    return this.#expandFile(await locatedYaml(files, path), use.get("parameters"), variables, [...users, path]);
  }

  /** A file's variables are expanded first, since the rest of it may use them. */
  async #expandFile(file: YamlNode, given: YamlNode, outer: Values, users: readonly string[]): Promise<YamlNode> {
    if (!this.reading.permits(file, users.length, outer.size + 1)) return ABSENT;
    const names = new Map([
      ["parameters", file.with(new Map([...defaultsOf(file.get("parameters")), ...given.fields]))],
    ]);
    const own = expand(file.get("variables"), { names, variables: outer }, this.reading);
    const variables = await this.variables(file.with(new Map([["variables", own]])), outer, users);
    const body = file.with(new Map([...file.fields].filter(([key]) => key !== "parameters")));
    return expand(body, { names, variables }, this.reading);
  }
}

export function withVariables(outer: Values, own: Iterable<readonly [string, YamlNode]>): Values {
  return new Map([...outer, ...[...own].map(([name, value]) => [name.toLowerCase(), value] as const)]);
}

/** Parameters are declared as a list of names with defaults, or as a table of defaults. */
function defaultsOf(parameters: YamlNode): Iterable<[string, YamlNode]> {
  if (!Array.isArray(parameters.value)) return parameters.fields;
  return parameters.value.map((one) => [one.get("name").text ?? "", one.get("default")]);
}
