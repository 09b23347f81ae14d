// One table for a whole pipeline: its includes merged, and its `extends` and `!reference` followed on request.
import { isAbove, resolve } from "../../../../base/paths.js";
import { compileGlobs } from "../../../../formats/glob.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { reportNotFollowed } from "../../files.js";
import type { Reading } from "../reading.js";
import { withInputs } from "./inputs.js";
import { isSwitchedOff } from "./trigger.js";

/** A component of this very project, which lies in templates/. */
const OWN_COMPONENT = /\/\$\{?CI_PROJECT_PATH\}?\/([\w.-]+)@/;

export class Pipeline {
  root = ABSENT;
  readonly #included = new Set<string>();
  readonly #extended = new Map<string, YamlNode>();

  constructor(readonly reading: Reading) {}

  /** A file's own keys override those of the files that it includes. */
  async include(path: string, inputs = ABSENT, includers: readonly string[] = []): Promise<void> {
    this.#included.add(path);
    const own = await withInputs(this.reading, path, inputs);
    await this.includeAll(own.get("include"), [...includers, path]);
    if (own.exists) this.root = this.#merge(this.root, own);
  }

  /** The entries of an `include`, at the top of a file or under a job's `trigger`. */
  async includeAll(list: YamlNode, includers: readonly string[]): Promise<void> {
    for (const entry of list.items) {
      if (!this.reading.permits(entry, includers.length - 1)) break;
      if (isSwitchedOff(entry.get("rules").items)) continue;
      const inputs = entry.get("inputs");
      for (const found of await this.#filesOf(entry)) {
        if (includers.includes(found)) reportNotFollowed(this.reading.files, entry, "it is circular");
        // With other inputs, one file gives other jobs.
        else if (inputs.exists || !this.#included.has(found)) await this.include(found, inputs, includers);
      }
    }
  }

  /** A job or template, with all that it extends. */
  entry(name: string, extenders: readonly string[] = []): YamlNode {
    const known = this.#extended.get(name);
    if (known) return known;
    const own = this.root.get(name);
    let inherited = ABSENT;
    const chain = [...extenders, name];
    for (const parent of own.get("extends").items) {
      if (chain.includes(parent.text ?? "")) reportNotFollowed(this.reading.files, parent, "it is circular");
      else if (this.reading.permits(own, extenders.length)) {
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
    if (!list.exists || !this.reading.permits(list, depth)) return [];
    if (list.tag === "!reference") return this.flatten(this.target(list), depth + 1);
    return Array.isArray(list.value) ? list.value.flatMap((item) => this.flatten(item, depth + 1)) : [list];
  }

  async #filesOf(entry: YamlNode): Promise<string[]> {
    const { files } = this.reading;
    // An artifact is a pipeline that an earlier job writes.
    if (entry.get("artifact").exists) return [];
    const component = OWN_COMPONENT.exec(entry.get("component").text ?? "")?.[1];
    const written = component
      ? files.pick("templates", `${component}.yml`, `${component}/template.yml`)
      : entry.get("local").or(entry).text;
    const path = written && resolve(".", written.replace(/^\//, ""));
    if (!path) {
      const names = [entry, ...entry.fields.values()].flatMap(({ texts }) => texts).join(" ");
      this.reading.remoteIncludes.push({ at: entry, names });
      return [];
    }
    if (isAbove(path)) {
      reportNotFollowed(files, entry, "it lies outside the repository");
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
    if (base.fields.size === 0 || over.fields.size === 0 || !this.reading.permits(over, depth)) return over.or(base);
    const fields = new Map(base.fields);
    for (const [key, value] of over.fields) fields.set(key, this.#merge(base.get(key), value, depth + 1));
    return over.with(fields);
  }
}
