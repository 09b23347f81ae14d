// One table for a whole pipeline: its includes merged, and its `extends` and `!reference` followed on request.
import { isAbove, resolve } from "../../../../base/paths.js";
import { compileGlobs } from "../../../../formats/glob.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { locatedYaml, reportNotFollowed } from "../../files.js";
import type { Allowance } from "../limits.js";

export class Pipeline {
  root = ABSENT;
  readonly #included = new Set<string>();
  readonly #extended = new Map<string, YamlNode>();

  constructor(readonly allowance: Allowance) {}

  /** A file's own keys override those of the files that it includes. */
  async include(path: string, includers: readonly string[] = []): Promise<void> {
    const { files } = this.allowance;
    this.#included.add(path);
    const own = await locatedYaml(files, path);
    const chain = [...includers, path];
    for (const entry of own.get("include").items) {
      if (!this.allowance.permits(entry, includers.length)) break;
      for (const found of await this.#filesOf(entry)) {
        if (chain.includes(found)) reportNotFollowed(files, entry, "it is circular");
        else if (!this.#included.has(found)) await this.include(found, chain);
      }
    }
    if (own.exists) this.root = this.#merge(this.root, own);
  }

  /** A job or template, with all that it extends. */
  entry(name: string, extenders: readonly string[] = []): YamlNode {
    const known = this.#extended.get(name);
    if (known) return known;
    const own = this.root.get(name);
    let inherited = ABSENT;
    const chain = [...extenders, name];
    for (const parent of own.get("extends").items) {
      if (chain.includes(parent.text ?? "")) reportNotFollowed(this.allowance.files, parent, "it is circular");
      else if (this.allowance.permits(own, extenders.length)) {
        inherited = this.#merge(inherited, this.entry(parent.text ?? "", chain));
      }
    }
    const merged = this.#merge(inherited, own);
    this.#extended.set(name, merged);
    return merged;
  }

  /** What `!reference [.setup, script]` points to. Any other value is itself. */
  target(node: YamlNode): YamlNode {
    if (node.tag !== "!reference") return node;
    const [name = "", ...keys] = node.texts;
    return keys.reduce((parent, key) => parent.get(key), this.entry(name));
  }

  /** The items of a list, which may hold further lists and references to them. */
  flatten(list: YamlNode, depth = 0): YamlNode[] {
    if (!list.exists || !this.allowance.permits(list, depth)) return [];
    if (list.tag === "!reference") return this.flatten(this.target(list), depth + 1);
    return Array.isArray(list.value) ? list.value.flatMap((item) => this.flatten(item, depth + 1)) : [list];
  }

  async #filesOf(entry: YamlNode): Promise<string[]> {
    const { files } = this.allowance;
    const written = entry.get("local").or(entry).text;
    const path = written && resolve(".", written.replace(/^\//, ""));
    if (!path || isAbove(path)) {
      reportNotFollowed(files, entry, path ? "it lies outside the repository" : "it is remote");
      return [];
    }
    if (path.includes("*")) {
      // To GitLab, "**.yml" is any such file at any depth.
      const matches = await compileGlobs([path.replace(/\*\*(?=[^/])/, "**/*")]);
      return [...files.find("*.yml"), ...files.find("*.yaml")].map((file) => file.path).filter(matches);
    }
    if (files.kindOf(path) === "file") return [path];
    reportNotFollowed(files, entry, "there is no such file");
    return [];
  }

  /** Tables merge key by key. Anything else, a list too, replaces what was there. */
  #merge(base: YamlNode, over: YamlNode, depth = 0): YamlNode {
    if (base.fields.size === 0 || over.fields.size === 0 || !this.allowance.permits(over, depth)) return over.or(base);
    const fields = new Map(base.fields);
    for (const [key, value] of over.fields) fields.set(key, this.#merge(base.get(key), value, depth + 1));
    return over.with(fields);
  }
}
