import { shellWord } from "../../../base/quoting.js";
import type { Step } from "../../automation/ci/model.js";
import type { PackageFacts } from "../facts.js";
import type { Launcher, Program, Tools } from "../program.js";
import { cargoTests } from "./test-files.js";

export { frameworksOf } from "./test-files.js";

const SOURCE = /\.rs$/;
/**
 * A crate may need these to compile at all, and a feature may exclude a default one. `--all-features` only makes the
 * tests reach more code.
 */
const NAMED_FEATURES = ["--features=", "-F=", "--no-default-features"];
/** What the commands that compile have in common. */
const BUILDING: Partial<Program> = {
  keeps: [...NAMED_FEATURES, "--all-features"],
  dependsOnStep: setsUpNightly,
  picksPart: (words) => words.filter((word) => /^(?:-p|--package(?:=.*)?)$/.test(word)).length === 1,
  // A library's CI may write the lock file in an earlier step.
  worksIn: ({ files, folder }, words) =>
    !words.includes("--locked") || files.ancestors(folder).some((above) => files.pick(above, "Cargo.lock")),
};

export const programs: readonly Program[] = [
  { call: "cargo publish", flags: ["--dry-run"], job: "check" },
  { call: "cargo publish", job: "deploy" },
  { call: "cargo fetch", job: "install" },
  // These run a part of the tests, or need a toolchain or a target that is not installed by default.
  {
    call: "cargo test|build|check|clippy",
    flags: ["--doc", "--no-run", "--target", "--benches", "--examples", "+nightly", "+beta", "-Z"],
    job: "check",
    dependsOnStep: setsUpNightly,
  },
  { call: "cargo +1.*|+nightly-* test|build|check|clippy", job: "check" },
  {
    call: "cargo test",
    job: "test",
    keepsForHarness: ["--test-threads="],
    forTests: cargoTests,
    takes: SOURCE,
    ...BUILDING,
  },
  { call: "cargo insta test", flags: ["--accept", "--force-update-snapshots"], job: "check", note: "rewrites" },
  { call: "cargo insta test", job: "test", isExtra: true, forTests: cargoTests, takes: SOURCE, ...BUILDING },
  { call: "cargo nextest run", job: "test", isExtra: true, forTests: cargoTests, takes: SOURCE, ...BUILDING },
  { call: "cargo llvm-cov report|clean|show-env", job: "check" },
  { call: "cargo llvm-cov|tarpaulin", job: "test", isExtra: true, ...BUILDING },
  { call: "cargo clippy", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  // Clippy takes a crate, never one file.
  { call: "cargo clippy", job: "lint", forFile: "cargo clippy", takes: SOURCE, ...BUILDING },
  { call: "cargo fmt", flags: ["--check"], job: "check", isMinorLinter: true },
  { call: "cargo fmt", job: "format", note: "rewrites", forFile: "cargo fmt", takes: SOURCE },
  { call: "cargo check", job: "typecheck", ...BUILDING },
  { call: "cargo build", job: "build", ...BUILDING, keeps: NAMED_FEATURES },
  { call: "trunk serve", job: "dev", note: "watches", command: "trunk serve", paths: ["Trunk.toml"], isExtra: true },
  { call: "cargo run", job: "start", alsoDoes: "dev", ...BUILDING, keeps: NAMED_FEATURES },
  { call: "cargo watch", job: "dev", note: "watches" },
  { call: "cargo deny|audit|doc|machete|udeps|hack|semver-checks", job: "check" },
  { call: "diesel|sqlx database|db reset|drop", job: "drop-data" },
  { call: "diesel migration run", job: "migrate" },
  { call: "sqlx migrate run", flags: ["--dry-run"], job: "check" },
  { call: "sqlx migrate run", job: "migrate" },
];

export const launchers: readonly Launcher[] = [{ call: "cargo", scripts: /\.cargo\/config/ }];

/** A code block in a doc comment is a test too. */
export const tests: Tools["tests"] = {
  path: /(?:^|\/)tests?[/.]/,
  text: /#\[(?:\w+::)*\w*test\b|cfg\(.{0,40}\btest\b|^ *\/\/[/!] *```|#!\[doc *= *include_str/m,
};

/** The steps of such a job may name features that no stable compiler accepts. */
function setsUpNightly({ action, actionVersion, inputs }: Step): boolean {
  const toolchain = inputs.get("toolchain")?.[0]?.text ?? actionVersion;
  return Boolean(action?.endsWith("toolchain") && toolchain?.startsWith("nightly"));
}

export function runInMember({ name }: PackageFacts, command: string): string | undefined {
  return name && command.replace(/ -- .*|$/, (forProgram) => ` -p ${shellWord(name)}${forProgram}`);
}
