import { expect, test } from "vitest";
import { parserProperties } from "../properties.js";
import { ids, kinds, scan, technology, versions } from "../support.js";
import { dependenciesOf, factsOf } from "./reading.js";

const mixfile = (deps: string, settings = "app: :ferry") =>
  `defmodule Ferry.MixProject do\n  def project, do: [${settings}, deps: [${deps}]]\nend\n`;

const MIX_EXS = `defmodule Ferry.MixProject do
  @moduledoc """
  Add {:oban, "~> 2.0"} to your deps.
  """
  @app :ferry
  @ecto "3.12"

  def project do
    [app: @app, elixir: "~> 1.17", deps: deps(), aliases: aliases()]
  end

  defp deps do
    [
      # {:absinthe, "~> 1.7"},
      {:web, "~> 1.7.14", hex: :phoenix},
      {:ecto, "~> #{@ecto}"},
      {:postgrex,
       ">= 0.0.0"},
      {:credo, github: "forks/credo", tag: "v1.7.5", only: [:dev, :test]}
    ]
  end

  defp aliases do
    [setup: ["deps.get"], lint: ["format --check-formatted", "credo"]]
  end

  defp docs, do: [build: "other"]
end
`;

const MIX_LOCK = `%{
  "credo": {:git, "https://example.com/credo.git", "1a2b3c", [tag: "v1.7.5"]},
  "ecto": {:hex, :ecto, "3.12.5", "aa", [:mix], [{:oban, "~> 2.0", [hex: :oban]}], "hexpm", "bb"},
  "oban": {:hex, :oban, "2.19.0", "aa", [:mix], [], "hexpm", "bb"},
  "web": {:hex, :phoenix, "1.7.21", "aa", [:mix], [], "hexpm", "bb"},
}
`;

test("reads dependencies, through aliases and attributes", async () => {
  const report = await scan({ "mix.exs": MIX_EXS });
  expect(versions(report)).toEqual({ phoenix: "1.7.14", ecto: "3.12", postgresql: null, credo: "1.7.5" });
  expect(technology(report, "phoenix")?.evidence[0]?.line).toBe(15);
  expect(report.packages).toMatchObject([{ name: "ferry", runtimeVersion: "1.17" }]);
});

test("takes only versions from the lock file", async () => {
  const report = await scan({ "mix.exs": MIX_EXS, "mix.lock": MIX_LOCK, ".tool-versions": "elixir 1.18.2-otp-27\n" });
  expect(versions(report)).toEqual({ phoenix: "1.7.21", ecto: "3.12.5", postgresql: null, credo: "1.7.5" });
  expect(report.packages[0]?.runtimeVersion).toBe("1.18.2");
});

test.each([
  ['{:ecto, path: "../ecto"}', []],
  ["{:ecto, in_umbrella: true}", []],
  ['{:ecto, "not a requirement"}', []],
  ['{:ecto, path: "vendor/ecto"}', ["ecto"]],
  ['if(dev, do: {:ecto, path: dev}, else: {:ecto, "~> 3.0"})', ["ecto"]],
])("only the public package counts: %s", async (deps, expected) => {
  expect(ids(await scan({ "mix.exs": mixfile(deps) }))).toEqual(expected);
});

test("commands come from aliases, then from the tools present", async () => {
  const report = await scan({ "mix.exs": MIX_EXS, "config/dev.exs": "", "test/a_test.exs": "", ".formatter.exs": "" });
  expect(report.commands).toEqual({
    install: "mix deps.get",
    dev: "mix phx.server",
    start: "mix phx.server",
    build: "mix compile",
    test: "mix test",
    lint: "mix lint",
    format: "mix format",
  });
});

test("an umbrella shares its lock file, and runs its children's tasks", async () => {
  const report = await scan({
    "mix.exs": mixfile("", 'apps_path: "apps"'),
    "mix.lock": MIX_LOCK,
    "config/dev.exs": "",
    "apps/site/mix.exs": mixfile('{:web, "~> 1.7", hex: :phoenix}'),
    "deps/oban/mix.exs": mixfile('{:ecto, "~> 3.0"}'),
  });
  expect(kinds(report)).toEqual({ ".": "main", "apps/site": "main" });
  expect([versions(report), report.commands.dev]).toEqual([{ phoenix: "1.7.21" }, "mix phx.server"]);
});

test("a lock file with a merge conflict leaves the declared version", async () => {
  const report = await scan({ "mix.exs": mixfile('{:ecto, "~> 3.0"}'), "mix.lock": `<<<<<<< HEAD\n${MIX_LOCK}` });
  expect(versions(report)).toEqual({ ecto: "3.0" });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "mix.lock" }]);
});

test("the public package outranks a folder that a variable names", async () => {
  const mixfile = `defp driver do
    if path = System.get_env("DRIVER") do
      {:postgrex, path: path}
    else
      {:postgrex, "~> 0.19", optional: true}
    end
  end`;
  expect(await dependenciesOf({ "mix.exs": mixfile })).toEqual(["postgrex 0.19 minimum development mix.exs:5"]);
});

test("the flags of `mix cmd` are no part of the program that it runs", async () => {
  const mixfile = 'defp aliases do\n  [js: ["cmd --cd assets --shell npm test"]]\nend';
  expect((await factsOf("Elixir", { "mix.exs": mixfile }))?.scripts?.map(({ command }) => command)).toEqual([
    "npm test",
  ]);
});

parserProperties("mix.exs", MIX_EXS);
parserProperties("mix.lock", MIX_LOCK, { "mix.exs": MIX_EXS });

test("what a helper function returns is no dependency", async () => {
  const code = `defp deps, do: [{:ecto, "~> 3.12"}]
defp version(path), do: if(File.exists?(path), do: {:ok, read(path)}, else: {:error, "#{path} is missing"})`;
  expect(await dependenciesOf({ "mix.exs": code })).toEqual(["ecto 3.12 minimum runtime mix.exs:1"]);
});

parserProperties("lib/a.ex", 'defmodule A do\n  @doc """\n  use B\n  """\n  use Ecto.Schema # c\nend\n', {
  "mix.exs": "",
});
