// rebar.config and rebar.lock.

import { shellWord } from "../../../base/quoting.js";
import { atomOf, atomsIn, type Form, stringOf, valueNamed } from "../../../formats/forms.js";
import { oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency, Script } from "../facts.js";
import { readForms } from "../forms.js";
import { requirementOf } from "../requirement.js";
import { TERMS } from "./terms.js";

export interface RebarConfig {
  file: string;
  setting(key: string): Form | undefined;
  dependencies: Dependency[];
  /** The plugins whose commands work without choosing a profile. */
  plugins: string[];
  aliases: Script[];
}

const EXACT = /^(?:== *|v)?\d[\w.+-]*$/;

export const rebarConfigAt = oncePerScan(async (files, folder): Promise<RebarConfig | undefined> => {
  const file = files.pick(folder, "rebar.config");
  if (file === undefined) return undefined;
  const terms = await readForms(files, file, TERMS);
  const listed = (settings: Form[] | undefined, key: string, scope: Dependency["scope"]): Dependency[] =>
    (valueNamed(settings, key)?.items ?? []).flatMap((entry) => dependencyOf(entry, scope, file));
  const pluginsOf = (settings: Form[] | undefined): Dependency[] =>
    ["plugins", "project_plugins"].flatMap((key) => listed(settings, key, "development"));
  const inProfiles = (valueNamed(terms, "profiles")?.items ?? []).flatMap(({ items: [name, settings] }) => [
    ...listed(settings?.items, "deps", name?.text === "prod" ? "runtime" : "development"),
    ...pluginsOf(settings?.items),
  ]);
  const plugins = pluginsOf(terms);
  return {
    file,
    setting: (key) => valueNamed(terms, key),
    dependencies: [...listed(terms, "deps", "runtime"), ...inProfiles, ...plugins],
    plugins: plugins.map(({ name }) => name),
    aliases: (valueNamed(terms, "alias")?.items ?? []).flatMap((alias) => scriptOf(alias, file)),
  };
});

/** `cowboy`, `{cowboy, "2.12.0"}`, `{uuid, "2.0.1", {pkg, uuid_erl}}` or `{jsx, {git, "...", {tag, "v3.1.0"}}}` */
function dependencyOf(entry: Form, scope: Dependency["scope"], file: string): Dependency[] {
  const [first = entry, ...rest] = entry.items;
  const key = atomOf(first);
  if (!key) return [];
  const name = atomOf(valueNamed(rest, "pkg")) ?? key;
  const repository = rest.find(({ items }) => /^(?:git|hg)/.test(items[0]?.text ?? ""));
  // A string before a repository is a pattern that rebar3 ignores.
  const declared = stringOf(repository ? valueNamed(repository.items, "tag") : rest[0]);
  const alias = name === key ? undefined : key;
  return [{ name, alias, ...requirementOf(declared, EXACT), scope, file, line: () => entry.line }];
}

/** `{check, [xref, {ct, "--cover"}]}` */
function scriptOf({ items: [key, tasks], line }: Form, file: string): Script[] {
  const name = atomOf(key);
  if (!name) return [];
  // rebar3 splits a task's arguments itself, so they may hold what a shell would refuse: `--eval app:go().`
  const wordsOf = (task: Form): string[] => atomsIn(task).flatMap(({ text }) => text.match(/\S+/g) ?? []);
  const steps = (tasks?.items ?? []).map((task) => ["rebar3", ...wordsOf(task).map(shellWord)].join(" "));
  return [{ name, command: steps.join(" && "), call: `rebar3 ${shellWord(name)}`, file, line: () => line }];
}

/** By the name of the application, which need not be the package's. */
export const lockedPackages = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const [first] = await readForms(files, file, TERMS, "lock");
  // The list stands alone, or in a tuple after the version of the format.
  const entries = (first?.text === "{" ? first.items[1] : first)?.items ?? [];
  const packages = new Map<string, LockedDependency>();
  for (const { items, line } of entries) {
    const application = stringOf(items[0]);
    const [type, name, version] = (items[1]?.items ?? []).map(atomOf);
    if (!application) continue;
    const release = type === "pkg" && name ? { name, version } : { name: application };
    packages.set(application, { ...release, scope: "runtime", file, line });
  }
  return packages;
});
