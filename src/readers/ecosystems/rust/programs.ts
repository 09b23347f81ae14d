import { shellWord } from "../../../base/quoting.js";
import type { PackageFacts } from "../facts.js";
import type { Launcher, Program } from "../program.js";

const SOURCE = /\.rs$/;
const keeps = ["--features=", "-F=", "--all-features", "--no-default-features"];

export const programs: readonly Program[] = [
  { call: "cargo publish", flags: ["--dry-run"], job: "check" },
  { call: "cargo publish", job: "deploy" },
  { call: "cargo fetch", job: "install" },
  // These run a part of the tests, or need a toolchain or a target that is not installed by default.
  {
    call: "cargo test|build|check|clippy",
    flags: ["--doc", "--no-run", "--target", "--benches", "--examples", "+nightly", "+beta", "-Z"],
    job: "check",
  },
  { call: "cargo test", job: "test", forFile: testsOfFile, takes: SOURCE, keeps },
  { call: "cargo nextest run", job: "test", isExtra: true, forFile: testsOfFile, takes: SOURCE, keeps },
  { call: "cargo clippy", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  // Clippy takes a crate, never one file.
  { call: "cargo clippy", job: "lint", forFile: "cargo clippy", takes: SOURCE, keeps },
  { call: "cargo fmt", flags: ["--check"], job: "check", isMinorLinter: true },
  { call: "cargo fmt", job: "format", note: "rewrites", forFile: "cargo fmt", takes: SOURCE },
  { call: "cargo check", job: "typecheck", keeps },
  { call: "cargo build", job: "build", keeps },
  { call: "cargo run", job: "start", keeps },
  { call: "cargo watch", job: "dev", note: "watches" },
  { call: "cargo deny|audit|doc|machete|udeps|hack|semver-checks", job: "check" },
  { call: "diesel migration run", job: "migrate" },
  { call: "sqlx migrate run", job: "migrate" },
];

export const launchers: readonly Launcher[] = [{ call: "cargo", scripts: /\.cargo\/config/ }];

export function runInMember({ name }: PackageFacts, command: string): string | undefined {
  return name && `${command} -p ${shellWord(name)}`;
}

/** Cargo takes an integration test by its target's name, and unit tests by their module's path. */
function testsOfFile(file: string): string | undefined {
  const target = /^tests\/([^/]+)(?:\.rs|\/main\.rs)$/.exec(file)?.[1];
  if (target) return `cargo test --test ${shellWord(target)}`;
  const module = /^src\/(?!(?:lib|main)\.rs$|bin\/)(.+?)(?:\/mod)?\.rs$/.exec(file)?.[1];
  // A module of tests is run alone. A change to any other may break all the crate's tests.
  return module && /(?:^|[/_])tests?$/.test(module)
    ? `cargo test ${shellWord(`${module.replaceAll("/", "::")}::`)}`
    : "cargo test";
}
