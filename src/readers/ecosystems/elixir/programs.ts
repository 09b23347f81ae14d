import type { Launcher, Program } from "../program.js";

const SOURCE = /\.(?:exs?|heex)$/;

export const programs: readonly Program[] = [
  { call: "mix hex.publish", job: "deploy" },
  { call: "mix deps.get", job: "install" },
  { call: "mix test|coveralls*", job: "test", forFile: "mix test FILE", takes: /_test\.exs$/ },
  { call: "mix credo", job: "lint", forFile: "mix credo FILE", takes: SOURCE },
  { call: "mix format", flags: ["--check-formatted"], job: "check" },
  { call: "mix format", job: "format", note: "rewrites", forFile: "mix format FILE", takes: SOURCE },
  { call: "mix dialyzer", job: "typecheck" },
  { call: "mix sobelow|deps.audit|hex.audit", job: "check" },
  { call: "mix compile", job: "build" },
  { call: "mix phx.server", job: "dev" },
  { call: "mix ecto.drop|ecto.reset", job: "drop-data" },
  { call: "mix ecto.create|ecto.migrate", job: "migrate" },
];

export const launchers: readonly Launcher[] = [
  { call: "mix", scripts: /mix\.exs$/ },
  { call: "iex", startsPrograms: true },
];
