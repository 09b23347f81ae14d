import type { Launcher, Program } from "../program.js";

const SOURCE = /\.m?[jt]sx?$/;

export const programs: readonly Program[] = [
  { call: "deno publish|deploy", job: "deploy" },
  { call: "deno install $", job: "install" },
  { call: "deno test", flags: ["--watch"], job: "test", note: "watches" },
  {
    call: "deno test",
    job: "test",
    forFile: "deno test -A FILE",
    takes: /(?:^|[/._])test\.m?[jt]sx?$/,
    keeps: ["--unstable-kv"],
  },
  { call: "deno lint", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  { call: "deno lint", job: "lint", forFile: "deno lint FILE", takes: SOURCE },
  { call: "deno fmt", flags: ["--check"], job: "check", isMinorLinter: true },
  { call: "deno fmt", job: "format", note: "rewrites", forFile: "deno fmt FILE", takes: SOURCE },
  { call: "deno check", job: "typecheck" },
  { call: "deno compile", job: "build" },
  { call: "deno run|serve", flags: ["--watch"], job: "dev", note: "watches" },
];

export const launchers: readonly Launcher[] = [
  {
    call: "deno task",
    scripts: /\.jsonc?$/,
    folderFlags: ["--cwd"],
    inMembers: ["-r", "--recursive", "-f", "--filter"],
  },
];
