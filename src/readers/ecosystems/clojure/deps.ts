// deps.edn, which the `clojure` command reads.

import { defined } from "../../../base/collections.js";
import { resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { atomsIn, type Form, listsNamed, stringOf } from "../../../formats/forms.js";
import type { Files } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Script } from "../facts.js";
import { pairsOf, readClojure, valueOfKey } from "./forms.js";
import { dependencyOf, type Manifest } from "./manifest.js";

type Aliases = ReadonlyMap<string, Form>;

const DEPENDENCY_KEYS = [":deps", ":extra-deps", ":replace-deps"];
// `#:mvn{:version "1.0"}` is another way to write `{:mvn/version "1.0"}`.
const VERSION_KEYS = [":mvn/version", ":version", ":git/tag", ":tag"];
const TEST_RUNNERS = [":test", ":runner", ":test-runner", ":kaocha", ":run-tests"];
const BUILD_TASKS = ["uber", "uberjar", "jar"];

export async function readDepsEdn(files: Files, folder: string): Promise<Manifest | undefined> {
  const file = files.pick(folder, "deps.edn");
  if (file === undefined) return undefined;
  const [top] = await readClojure(files, file);
  const aliases = new Map(pairsOf(valueOfKey(top, ":aliases")?.items).map(([{ text }, alias]) => [text, alias]));
  const listed = (holder: Form | undefined, scope: Dependency["scope"]): Dependency[] =>
    DEPENDENCY_KEYS.flatMap((key) => pairsOf(valueOfKey(holder, key)?.items)).flatMap(([symbol, source]) => {
      const path = stringOf(valueOfKey(source, ":local/root"));
      const version = VERSION_KEYS.map((key) => stringOf(valueOfKey(source, key))).find(Boolean);
      const found = dependencyOf(symbol, version, scope, file);
      if (!path || !isOwnPath(path) || path.endsWith(".jar")) return found;
      return found.map((dependency) => ({
        ...dependency,
        scope: "local",
        isShipped: scope === "runtime",
        folder: resolve(folder, path),
      }));
    });
  const scripts = [...aliases].flatMap(([name, alias]) => scriptOf(name, alias, aliases, file));
  const callOf = (name: string): string | undefined => scripts.find((script) => `:${script.name}` === name)?.call;
  return {
    file,
    dependencies: [
      ...listed(top, "runtime"),
      ...[...aliases.values()].flatMap((alias) => listed(alias, "development")),
    ],
    scripts,
    commands: defined({
      install: "clojure -P",
      build: await buildCommand(files, folder, aliases),
      test: TEST_RUNNERS.map(callOf).find(Boolean),
    }),
  };
}

/** An alias can be run if it names a main namespace or a function. */
function scriptOf(key: string, alias: Form, aliases: Aliases, file: string): Script[] {
  const options = atomsIn(valueOfKey(alias, ":main-opts")).map(({ text }) => shellWord(text));
  const called = valueOfKey(alias, ":exec-fn")?.text;
  if (options.length === 0 && !called) return [];
  const chosen = TEST_RUNNERS.includes(key) ? withTestPaths(key, aliases) : key;
  const call = `clojure ${shellWord(`${options.length > 0 ? "-M" : "-X"}${chosen}`)}`;
  const command = `clojure ${options.length > 0 ? options.join(" ") : `-X ${shellWord(called ?? "")}`}`;
  return [{ name: key.slice(1), command, call, file, line: () => alias.line }];
}

/** One alias often brings the test runner, and another puts the tests on the class path. */
function withTestPaths(runner: string, aliases: Aliases): string {
  const hasTestPaths = (key: string): boolean =>
    atomsIn(valueOfKey(aliases.get(key), ":extra-paths")).some(({ text }) => text.includes("test"));
  const holder = [runner, ":test", ":dev"].find(hasTestPaths) ?? runner;
  return holder === runner ? runner : `${holder}${runner}`;
}

/** With tools.build, each task is a function of build.clj. */
async function buildCommand(files: Files, folder: string, aliases: Aliases): Promise<string | undefined> {
  const file = files.pick(folder, "build.clj");
  if (!file || valueOfKey(aliases.get(":build"), ":ns-default")?.text !== "build") return undefined;
  const functions = listsNamed(await readClojure(files, file), "defn").map(({ items }) => items[1]?.text);
  const task = BUILD_TASKS.find((name) => functions.includes(name));
  return task && `clojure -T:build ${task}`;
}
