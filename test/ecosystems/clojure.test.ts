import { expect, test } from "vitest";
import { CLOJURE } from "../../src/readers/ecosystems/clojure/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const PROJECT = `(def ring-version "1.12.1")
(defproject acme/ferry "0.1.0"
  :description "Needs [pedestal \\"1\\"] ; or not"
  :managed-dependencies [[hiccup "2.0.0"]]
  :dependencies [[org.clojure/clojure "1.12.0"]
                 ; [compojure "1.7.1"]
                 #_[aleph "0.8.0"]
                 [ring/ring-core ~ring-version :exclusions [commons-io]]
                 [hiccup]
                 [midje "1.10.9" :scope "test"]]
  :main ^:skip-aot ferry.core
  :profiles {:dev [:base {:jvm-opts ^:replace ["-server"] :plugins [[lein-cljfmt "0.9.2"]]}]}
  :aliases {"all" ["with-profile" "dev,ci"]
            "ci" ^{:doc "x"} ["with-profile" "+ci" "do" "clean," ["cljfmt" "check"] ["test"]]})
`;
const DEPS = `{:deps {org.postgresql/postgresql ^:antq/exclude {:mvn/version "42.7.3"}
        #_#_aleph/aleph {:mvn/version "0.8.0"}
        hiccup/hiccup #:mvn{:version "2.0.0"}
        acme/db {:local/root "db"}}
 :aliases {:dev {:extra-paths ["dev" "test"]}
           :build {:deps {io.github.clojure/tools.build {:git/tag "v0.10.5" :git/sha "2a21b7a"}} :ns-default build}
           :test {:main-opts ["-m" "kaocha.runner"]}}}
`;
const TASKS = `{:tasks {:requires ([babashka.fs :as fs])
  -prepare (shell "mkdir out")
  lint {:depends [-prepare] :task (do (shell {:dir "."} "clj-kondo --lint src") (clojure "-M:eastwood"))}}}
`;

test("project.clj gives its literal dependencies, by their Maven names", async () => {
  expect(await dependenciesOf({ "project.clj": PROJECT })).toEqual([
    "hiccup:hiccup 2.0.0 pinned runtime project.clj:9",
    "lein-cljfmt:lein-cljfmt 0.9.2 pinned development project.clj:12",
    "midje:midje 1.10.9 pinned development project.clj:10",
    "org.clojure:clojure 1.12.0 pinned runtime project.clj:5",
    "ring:ring-core 1.12.1 pinned runtime project.clj:8",
  ]);
});

test("Leiningen's aliases and commands", async () => {
  const facts = await factsOf("Clojure", { "project.clj": PROJECT, "test/core_test.clj": "" });
  expect(facts?.scripts?.map(({ call, command }) => [call, command])).toEqual([
    [undefined, ""],
    ["lein ci", "lein clean && lein cljfmt check && lein test"],
  ]);
  expect(facts?.defaultCommands).toEqual({
    install: "lein deps",
    build: "lein uberjar",
    test: "lein test",
    start: "lein run",
  });
});

test("deps.edn gives dependencies, local packages, and commands from its aliases", async () => {
  const contents = { "deps.edn": DEPS, "db/deps.edn": "{}", "build.clj": "(defn jar [_]) (defn uber [_] \\))" };
  expect(await dependenciesOf(contents)).toEqual([
    "hiccup:hiccup 2.0.0 pinned runtime deps.edn:3",
    "io.github.clojure:tools.build 0.10.5 pinned development deps.edn:6",
    "org.postgresql:postgresql 42.7.3 pinned runtime deps.edn:1",
  ]);
  expect(await graphOf("Clojure", contents)).toEqual({ ".": ["db"], db: [] });
  expect((await factsOf("Clojure", contents))?.defaultCommands).toEqual({
    install: "clojure -P",
    build: "clojure -T:build uber",
    test: "clojure -M:dev:test",
  });
});

test.each([
  ["{:deps {}}", "leiningen"],
  [DEPS, "clojure"],
])("beside project.clj, deps.edn leads only if it can test or build (%#)", async (deps, manager) => {
  expect((await factsOf("Clojure", { "project.clj": PROJECT, "deps.edn": deps }))?.manager).toBe(manager);
});

test("a pom.xml beside the manifest is no package", async () => {
  const { packages } = await scanMemory({
    "deps.edn": "{}",
    "pom.xml": "<project><artifactId>a</artifactId></project>",
  });
  expect(packages.map(({ ecosystem }) => ecosystem)).toEqual(["Clojure"]);
});

test("modules use each other, and take versions from their parent", async () => {
  const parent = ':parent-project {:path "../project.clj"}';
  const contents = {
    "project.clj": '(defproject all "1" :managed-dependencies [[hiccup "2.0.0"]])',
    "web/project.clj": `(defproject web "1" ${parent} :dependencies [[db] [hiccup]])`,
    "db/project.clj": `(defproject db "1" ${parent})`,
    "db/src/db/project.clj": "(ns db.project)",
  };
  expect(await graphOf("Clojure", contents)).toEqual({ ".": [], db: [], web: ["db"] });
  expect(await dependenciesOf(contents)).toEqual(["hiccup:hiccup 2.0.0 pinned runtime web/project.clj:1"]);
});

test("Babashka's tasks are scripts", async () => {
  expect((await factsOf("Clojure", { "deps.edn": "{}", "bb.edn": TASKS }))?.scripts).toMatchObject([
    { name: "-prepare", call: undefined },
    { name: "lint", call: "bb lint", command: "clj-kondo --lint src && clojure -M:eastwood", needs: ["-prepare"] },
  ]);
});

test.each([
  ["{:deps\n {", "invalid Clojure at line 2: a bracket is never closed"],
  ["{:deps\n\n]", "invalid Clojure at line 3: unmatched bracket"],
  ["[".repeat(300), "invalid Clojure at line 1: nested deeper than 200"],
  ["{\n<<<<<<< HEAD\n=======\n>>>>>>> b\n}", "unresolved merge conflict at line 2"],
])("a broken deps.edn is a diagnostic (%#)", async (text, message) => {
  expect((await scanMemory({ "deps.edn": text })).diagnostics).toEqual([
    { code: "invalid-file", file: "deps.edn", message },
  ]);
});

test("imports", () => {
  const text =
    "(ns a (:require [ring.util :as u]\n ; [aleph.http :as h]\n #_[yada.yada :as y] [hiccup.core :refer [html]]))";
  expect(importsOf(CLOJURE, text)).toEqual(["ring.util", "hiccup.core"]);
});

const testAlias = (runner: string) => ({ "deps.edn": `{:aliases {:test {:extra-paths ["test"] ${runner}}}}` });

test.each([
  ["lein test test/ferry/core_test.clj", { "project.clj": '(defproject ferry "1")' }],
  ["clojure -M:test --focus ferry.core-test", testAlias(':main-opts ["-m" "kaocha.runner"]')],
  ["clojure -M:test --namespace ferry.core-test", testAlias(':main-opts ["-m" "cognitect.test-runner"]')],
  ["clojure -X:test :nses '[ferry.core-test]'", testAlias(":exec-fn cognitect.test-runner.api/test")],
  ["clojure -M:test", testAlias(':main-opts ["-m" "ferry.runner"]')],
  ["bin/kaocha --focus ferry.core-test", { "deps.edn": "{}", "bin/kaocha": "", ...ciRunning("bin/kaocha") }],
])("one test file: %s", async (command, contents) => {
  const path = "test/ferry/core_test.clj";
  expect((await commandsFor({ ...contents, [path]: "(ns ^:slow ferry.core-test)" }, path))?.test).toBe(command);
});

test("the REPL is the dev command", async () => {
  expect((await scanMemory({ "project.clj": '(defproject ferry "1")' })).commands.dev).toBe("lein repl");
  expect((await scanMemory({ "deps.edn": "{}", Makefile: "repl:\n\tclj -A:dev\n" })).commands.dev).toBe("make repl");
});

test("a project with no source has no jar, and an alias may start with another", async () => {
  const project = `(defproject ferry "1"
    :profiles {:dev {:dependencies [[org.clojure/clojure "1.12.0"]]}}
    :aliases {"all" ["with-profile" "dev"] "verify" ["all" "do" ["test"] ["check"]]})`;
  const facts = await factsOf("Clojure", { "project.clj": project });
  expect(facts?.defaultCommands).toEqual({ install: "lein deps" });
  expect(facts?.scripts?.map(({ command }) => command)).toEqual(["", "lein test && lein check"]);
  expect(facts?.toolchains).toMatchObject([{ id: "clojure", version: "1.12.0" }]);
});

test("a project of the repository is local at its own version, with no workspace", async () => {
  const contents = {
    "ropes/project.clj": '(defproject acme/ropes "2.0.0")',
    "ferry/project.clj": '(defproject acme/ferry "2.0.0" :dependencies [[acme/ropes "2.0.0"]])',
    "barge/project.clj": '(defproject acme/barge "2.0.0" :dependencies [[acme/ropes "1.0.0"]])',
  };
  expect(await graphOf("Clojure", contents)).toEqual({ barge: [], ferry: ["ropes"], ropes: [] });
  expect(await dependenciesOf(contents)).toEqual(["acme:ropes 1.0.0 pinned runtime barge/project.clj:1"]);
});

test("`:main nil` leaves nothing to start", async () => {
  const facts = await factsOf("Clojure", { "project.clj": '(defproject a "1" :main nil)', "src/a.clj": "" });
  expect(facts?.defaultCommands).toEqual({ install: "lein deps", build: "lein jar" });
});

test("a template among a project's resources is no part of the product", async () => {
  const { packages } = await scanMemory({
    "project.clj": '(defproject ferry/lein-template "1")',
    "resources/leiningen/new/ferry/project.clj": '(defproject {{name}} "1" :dependencies [[ring "1.9.0"]])',
  });
  expect(packages.map(({ kind }) => kind)).toEqual(["main", "fixture"]);
});

parserProperties("project.clj", PROJECT);
parserProperties("deps.edn", DEPS);
parserProperties("bb.edn", TASKS, { "deps.edn": "{}" });
