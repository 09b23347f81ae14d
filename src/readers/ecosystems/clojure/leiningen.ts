// project.clj is a program. Only its literal parts are read, and the strings that a `def` names.

import { defined } from "../../../base/collections.js";
import { folderOf, join, resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { atomsIn, type Form, formAfter, listsNamed, stringOf } from "../../../formats/forms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, Script } from "../facts.js";
import { isInReach } from "../included.js";
import { pairsOf, readClojure, valueOfKey } from "./forms.js";
import { dependencyOf, type Manifest, mavenName } from "./manifest.js";

interface Project extends Manifest {
  version?: string;
  /** The folders that lein-sub, lein-modules or lein-monolith builds with it, as globs. */
  members: string[];
  /** The folder of the project that it inherits from through lein-parent. */
  parent?: string;
  managed: Dependency[];
}

const SHIPPED_PROFILES = [":provided", ":uberjar", ":prod", ":production"];

export const projectAt = oncePerScan(async (files, folder): Promise<Project | undefined> => {
  const file = files.pick(folder, "project.clj");
  if (file === undefined) return undefined;
  const forms = await readClojure(files, file);
  const constants = new Map(listsNamed(forms, "def").map(({ items }) => [items[1]?.text, stringOf(items.at(-1))]));
  // It may stand in a `let`.
  const [definition] = listsNamed([...forms, ...forms.flatMap(({ items }) => items)], "defproject");
  const setting = (key: string): Form | undefined => formAfter(definition?.items, key);

  const listed = (list: Form | undefined, scope: Dependency["scope"]): Dependency[] =>
    (list?.items ?? []).flatMap(({ text, items }) => {
      const version = stringOf(items[1]) ?? constants.get(items[1]?.text);
      const isForTests = stringOf(formAfter(items, ":scope")) === "test";
      return text === "[" ? dependencyOf(items[0], version, isForTests ? "development" : scope, file) : [];
    });
  const plugins = listed(setting(":plugins"), "development");
  const inProfiles = pairsOf(setting(":profiles")?.items).flatMap(([name, profile]) =>
    // A profile is a map, or a vector of maps and of other profiles' names.
    (profile.text === "[" ? profile.items : [profile]).flatMap((map) => [
      ...listed(valueOfKey(map, ":dependencies"), SHIPPED_PROFILES.includes(name.text) ? "runtime" : "development"),
      ...listed(valueOfKey(map, ":plugins"), "development"),
    ]),
  );
  const dependencies = [...listed(setting(":dependencies"), "runtime"), ...inProfiles, ...plugins];
  const members = [
    setting(":sub"),
    valueOfKey(setting(":modules"), ":dirs"),
    valueOfKey(setting(":monolith"), ":project-dirs"),
  ];
  const parentFile = stringOf(valueOfKey(setting(":parent-project"), ":path"));
  const parentPath = parentFile && resolve(folder, parentFile);
  return {
    file,
    name: mavenName(definition?.items[1]),
    version: stringOf(definition?.items[2]),
    dependencies,
    managed: listed(setting(":managed-dependencies"), "runtime"),
    members: members.flatMap(atomsIn).map(({ text }) => text),
    parent: parentPath ? folderOf(parentPath) : undefined,
    scripts: pairsOf(setting(":aliases")?.items).map(([name, tasks]) => aliasOf(name, tasks, file)),
    commands: commandsOf(files, folder, setting, dependencies),
  };
});

/** A dependency with no version takes it from `:managed-dependencies`, the project's own or its parent's. */
export async function withManagedVersions(files: Files, project: Project, root: string): Promise<Project> {
  const parent =
    project.parent && isInReach(`${project.parent}/`, root) ? await projectAt(files, project.parent) : undefined;
  const managed = new Map([...(parent?.managed ?? []), ...project.managed].map((one) => [one.name, one]));
  const dependencies = project.dependencies.map((dependency) => {
    const { declared, version, versionKind } = dependency.declared
      ? dependency
      : (managed.get(dependency.name) ?? dependency);
    return { ...dependency, declared, version, versionKind };
  });
  return { ...project, dependencies };
}

/** `"check-all" ["with-profile" "+ci" "do" ["test"] ["check"]]` runs `lein test && lein check`. */
function aliasOf(name: Form, tasks: Form, file: string): Script {
  const written = tasks.kind === "list" ? tasks.items : [tasks];
  // Before the task may stand "with-profile" and its profiles, or an alias for the two.
  const isAfterAlias = written[1]?.text === "do";
  const task = written.slice(/^with-profiles?$/.test(written[0]?.text ?? "") ? 2 : Number(isAfterAlias));
  const wordsOf = (form: Form): string =>
    atomsIn(form)
      .map(({ text }) => text)
      .join(" ");
  // After "do", a task is a vector, or words that end in a comma.
  const steps =
    task[0]?.text === "do"
      ? task
          .slice(1)
          .map((step) => (step.kind === "list" ? `${wordsOf(step)},` : step.text))
          .join(" ")
          .split(/,(?= |$)/)
      : [task.map(wordsOf).join(" ")];
  const commands = steps.filter((step) => step.trim() !== "").map((step) => `lein ${step.trim()}`);
  // An alias that only chooses profiles needs a task after it.
  const call = commands.length > 0 ? `lein ${shellWord(name.text)}` : undefined;
  return { name: name.text, command: commands.join(" && "), call, file, line: () => name.line };
}

function commandsOf(
  files: Files,
  folder: string,
  setting: (key: string) => Form | undefined,
  dependencies: Dependency[],
): Commands {
  const has = (name: string): boolean => dependencies.some((dependency) => dependency.name === name);
  const hasTests = setting(":test-paths") !== undefined || files.folders.has(join(folder, "test"));
  const ownTests = hasTests ? `lein ${has("lein-midje:lein-midje") ? "midje" : "test"}` : undefined;
  const isSubmodules = setting(":sub") !== undefined && has("lein-sub:lein-sub");
  const hasSource = setting(":source-paths") !== undefined || files.folders.has(join(folder, "src"));
  const hasMain = (setting(":main")?.text ?? "nil") !== "nil";
  const library = hasSource ? "lein jar" : undefined;
  return defined({
    // Modules find each other in the local Maven repository.
    install: isSubmodules ? "lein sub install" : "lein deps",
    build: hasMain || setting(":uberjar-name") ? "lein uberjar" : library,
    test: ownTests ?? (isSubmodules ? "lein sub test" : undefined),
    start: hasMain ? "lein run" : undefined,
  });
}
