import type { Launcher, Program } from "../program.js";
import { withAlias, withKaochaScript, withLeiningen } from "./test-file.js";

const SOURCE = /\.(?:clj[cs]?|edn)$/;
const TEST_FILE = /_test\.cljc?$/;

/** A task may follow `with-profile NAME` or `do`, and then end in a comma. */
function lein(...tasks: string[]): string {
  return `lein ... ${tasks.flatMap((task) => [task, `${task},`]).join("|")}`;
}

export const programs: readonly Program[] = [
  { call: lein("deploy", "release"), job: "deploy" },
  { call: "lein test", job: "test", forFile: "lein test FILE", takes: TEST_FILE },
  { call: lein("kaocha"), flags: ["--watch"], job: "test", note: "watches" },
  { call: lein("test-refresh", ":autotest"), job: "test", note: "watches" },
  { call: "lein kaocha", job: "test", forFile: withLeiningen("kaocha --focus"), takes: TEST_FILE },
  { call: "lein midje", job: "test", forFile: withLeiningen("midje"), takes: TEST_FILE },
  // It runs ClojureScript's tests, and goes on watching unless it is told "once".
  { call: "lein ... doo ... once", job: "test" },
  { call: lein("doo"), job: "test", note: "watches" },
  { call: lein("test", "kaocha", "midje", "bat-test", "eftest", "cloverage"), job: "test" },
  { call: lein("uberjar", "jar", "compile", "javac"), job: "build" },
  { call: lein("eastwood", "clj-kondo", "kibit"), job: "lint" },
  { call: "lein ... cljfmt fix", job: "format", note: "rewrites" },
  { call: "lein ... cljfmt check", job: "check", isMinorLinter: true },
  { call: lein("check"), job: "check" },
  { call: lein("deps"), job: "install" },
  { call: lein("repl"), job: "dev", command: "lein repl", paths: ["project.clj"] },

  { call: "clojure|clj ... *:deploy|deploy|deps-deploy.*", job: "deploy" },
  { call: "clojure|clj", flags: ["-P"], job: "install" },
  { call: "clojure|clj -X:deps prep", job: "install", addsPackages: true },
  { call: "clojure|clj ... kaocha.runner", flags: ["--watch"], job: "test", note: "watches" },
  { call: "clojure|clj ... kaocha.runner*|cognitect.test-runner*", job: "test", forFile: withAlias, takes: TEST_FILE },
  {
    call: "clojure|clj -M*:test|-M*:test:*|-X*:test|-X*:test:*|-M*:kaocha",
    job: "test",
    forFile: withAlias,
    takes: TEST_FILE,
  },
  { call: "clojure|clj -A:dev $", job: "dev" },
  { call: "clojure|clj -T:build test", job: "test" },
  { call: "clojure|clj -T:build uber|uberjar|jar", job: "build" },
  { call: "clojure|clj ... clj-kondo.main|eastwood.lint|-M:clj-kondo|-M:lint|-M:eastwood", job: "lint" },
  { call: "clojure|clj ... cljfmt.main fix", job: "format", note: "rewrites" },

  { call: "kaocha", flags: ["--watch"], job: "test", note: "watches" },
  { call: "kaocha", job: "test", forFile: withKaochaScript, takes: TEST_FILE },
  { call: "clj-kondo", flags: ["--copy-configs", "--dependencies"], job: "generate" },
  { call: "clj-kondo", job: "lint", forFile: "clj-kondo --lint FILE", takes: SOURCE },
  { call: "cljfmt|cljstyle check", job: "check", isMinorLinter: true },
  { call: "cljfmt fix", job: "format", note: "rewrites", forFile: "cljfmt fix FILE", takes: SOURCE },
  { call: "cljstyle fix", job: "format", note: "rewrites", forFile: "cljstyle fix FILE", takes: SOURCE },
  { call: "shadow-cljs watch *test*|karma", job: "test", note: "watches" },
  { call: "shadow-cljs watch", job: "dev", note: "watches" },
  { call: "shadow-cljs compile|release *test*|karma", job: "check" },
  { call: "shadow-cljs release", job: "build" },
];

export const launchers: readonly Launcher[] = [
  { call: "lein", scripts: /project\.clj$/ },
  { call: "bb run", scripts: /bb\.edn$/ },
  { call: "bb", scripts: /bb\.edn$/ },
];
