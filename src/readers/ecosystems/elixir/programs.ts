import { join } from "../../../base/paths.js";
import type { Launcher, Program, Workplace } from "../program.js";

const SOURCE = /\.(?:exs?|heex)$/;
const TEST = {
  job: "test",
  forFile: "mix test FILE",
  takesSeveral: true,
  flagsFor: includedTags,
  takes: /_test\.exs$/,
} as const;

const TASKS: readonly Program[] = [
  { call: "mix hex.publish", job: "deploy" },
  { call: "mix deps.get", job: "install" },
  { call: "mix test|coveralls*", flags: ["--partitions", "--only"], job: "check" },
  { call: "mix test", ...TEST, command: "mix test", paths: ["test", "apps"] },
  { call: "mix coveralls*", ...TEST, isExtra: true },
  {
    call: "mix credo",
    job: "lint",
    command: "mix credo",
    packages: ["credo"],
    forFile: "mix credo FILE",
    takes: SOURCE,
  },
  {
    call: "mix format",
    flags: ["--check-formatted"],
    job: "check",
    isMinorLinter: true,
    command: "mix format --check-formatted",
    paths: [".formatter.exs"],
  },
  {
    call: "mix format",
    job: "format",
    note: "rewrites",
    command: "mix format",
    paths: [".formatter.exs"],
    forFile: "mix format FILE",
    takes: SOURCE,
  },
  // This only builds Dialyzer's table of the dependencies.
  { call: "mix dialyzer", flags: ["--plt"], job: "install" },
  { call: "mix dialyzer", job: "typecheck", command: "mix dialyzer", packages: ["dialyxir"] },
  { call: "mix sobelow|deps.audit|hex.audit", job: "check" },
  { call: "mix compile", job: "build", command: "mix compile", paths: ["mix.exs"] },
  {
    call: "mix phx.server",
    job: "dev",
    alsoDoes: "start",
    command: "mix phx.server",
    packages: ["phoenix"],
    paths: ["config/dev.exs"],
  },
  { call: "mix ecto.drop|ecto.reset|ecto.rollback", job: "drop-data" },
  { call: "mix do ... ecto.drop*|ecto.reset*|ecto.rollback*", job: "drop-data" },
  {
    call: "mix ecto.migrate",
    job: "migrate",
    command: "mix ecto.create && mix ecto.migrate",
    packages: ["ecto_sql"],
    paths: ["priv/repo/migrations"],
  },
  { call: "mix ecto.create", job: "migrate", onlyPrepares: true },
];

/** An alias in mix.exs takes the place of the task of its name. */
export const programs: readonly Program[] = TASKS.map((task) => ({ ...task, hooks: task.call.slice(4).split("|") }));

export const launchers: readonly Launcher[] = [
  { call: "mix", scripts: /mix\.exs$/ },
  { call: "iex", startsPrograms: true },
];

export const runsInRoot = true;

/** ExUnit passes where test_helper.exs excludes the tag of a whole module. */
async function includedTags([file, other]: readonly string[], { files, folder }: Workplace): Promise<string[]> {
  const text = file && !other ? await files.glance(join(folder, file)) : "";
  const tags = text.match(/(?<=@moduletag :)\w+|(?<=@moduletag )\w+(?=: true)/g) ?? [];
  const helper = tags.length > 0 ? await files.glance(join(folder, "test/test_helper.exs")) : "";
  const excluded = /\bexclude: ?\[?([^\])]{0,300})/.exec(helper)?.[1]?.split(/\W+/) ?? [];
  return tags.filter((tag) => tag !== "skip" && excluded.includes(tag)).flatMap((tag) => ["--include", tag]);
}
