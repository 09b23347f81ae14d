import type { Program } from "../program.js";

const SOURCE = /\.(?:clj[cs]?|edn)$/;
const TEST = /_test\.cljc?$/;

export const PROGRAMS: readonly Program[] = [
  { call: "lein deps", job: "install" },
  { call: "lein test", job: "test", forFile: "lein test FILE", takes: TEST },
  { call: "lein kaocha", flags: ["--watch"], job: "test", note: "watches" },
  { call: "lein test-refresh", job: "test", note: "watches" },
  { call: "lein kaocha", job: "test" },
  { call: "lein midje", job: "test" },
  { call: "lein bat-test", job: "test" },
  { call: "lein eftest", job: "test" },
  { call: "lein uberjar", job: "build" },
  { call: "lein jar", job: "build" },
  { call: "lein compile", job: "build" },
  { call: "lein check", job: "check" },
  { call: "lein eastwood", job: "lint" },
  { call: "lein clj-kondo", job: "lint" },
  { call: "lein cljfmt check", job: "lint" },
  { call: "lein cljfmt fix", job: "format" },
  { call: "clojure", flags: ["-P"], job: "install" },
  { call: "clojure", flags: ["-M:test", "-X:test", "-M:dev:test", "-X:dev:test", "-M:test:runner"], job: "test" },
  { call: "clojure kaocha.runner", job: "test" },
  { call: "clojure cognitect.test-runner", job: "test" },
  { call: "clojure clj-kondo.main", job: "lint" },
  { call: "kaocha", flags: ["--watch"], job: "test", note: "watches" },
  { call: "kaocha", job: "test" },
  { call: "clj-kondo", flags: ["--copy-configs", "--dependencies"], job: "generate" },
  { call: "clj-kondo", job: "lint", forFile: "clj-kondo --lint FILE", takes: SOURCE },
  { call: "cljfmt check", job: "lint", forFile: "cljfmt check FILE", takes: SOURCE },
  { call: "cljfmt fix", job: "format", forFile: "cljfmt fix FILE", takes: SOURCE },
  { call: "cljstyle check", job: "lint", forFile: "cljstyle check FILE", takes: SOURCE },
  { call: "cljstyle fix", job: "format", forFile: "cljstyle fix FILE", takes: SOURCE },
  { call: "shadow-cljs watch", job: "dev" },
  { call: "shadow-cljs release", job: "build" },
];
