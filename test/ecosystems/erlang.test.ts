import { expect, test } from "vitest";
import { ERLANG } from "../../src/readers/ecosystems/erlang/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const CONFIG = `{minimum_otp_vsn, "26"}.
{escript_emu_args, "%%! +A0"}.
{deps, [
    % {gun, "2.1.0"},
    cowboy,
    {'uuid', "~> 2.0", {pkg, uuid_erl}},
    {jsx, ".*", {git, "https://user:secret@example.com/jsx.git", {tag, "v3.1.0"}}}
]}.
{profiles, [{test, [{deps, [{meck, "0.9.2"}]}]}]}.
{project_plugins, [erlfmt]}.
{alias, [{check, [xref, {ct, "--cover"}]}]}.
`;
const LOCK = `{"1.2.0",
[{<<"cowlib">>,{pkg,<<"cowlib">>,<<"2.13.0">>},1},
 {<<"uuid">>,{pkg,<<"uuid_erl">>,<<"2.0.7">>},0}]}.
[{pkg_hash,[{<<"uuid">>, <<"AB">>}]}].
`;
const MAKEFILE = "PROJECT = ferry\nDEPS = cowlib \\\n  ranch\nTEST_DEPS = $(if $(CI),ci) gun\ndep_ranch = hex 1.8.1\n";
const application = (name: string, needs = "") => `{application, ${name}, [{applications, [kernel, ${needs}]}]}.`;

test("rebar.config and rebar.lock", async () => {
  expect(await dependenciesOf({ "rebar.config": CONFIG, "rebar.lock": LOCK })).toEqual([
    "cowboy runtime rebar.config:5",
    "erlfmt development rebar.config:10",
    "jsx 3.1.0 pinned runtime rebar.config:7",
    "meck 0.9.2 pinned development rebar.config:9",
    "uuid_erl 2.0.7 locked runtime rebar.config:6",
    "cowlib 2.13.0 locked runtime rebar.lock:2 indirect",
  ]);
});

test("the toolchain, aliases and commands", async () => {
  const facts = await factsOf("Erlang", { "rebar.config": CONFIG, "test/ferry_SUITE.erl": "" });
  expect(facts?.toolchains).toEqual([{ id: "erlang", version: "26", kind: "minimum", file: "rebar.config", line: 1 }]);
  expect(facts?.scripts).toMatchObject([{ call: "rebar3 check", command: "rebar3 xref && rebar3 ct --cover" }]);
  expect(facts?.defaultCommands).toEqual({
    install: "rebar3 get-deps",
    build: "rebar3 compile",
    test: "rebar3 ct",
    format: "rebar3 fmt --write",
  });
});

test("an umbrella's applications use each other, and downloads are no packages", async () => {
  const contents = {
    "rebar.config": "",
    "apps/web/src/web.app.src": application("web", "db, cowboy"),
    "apps/db/src/db.app.src": application("db"),
    "deps/cowboy/rebar.config": "",
  };
  expect(await graphOf("Erlang", contents)).toEqual({ ".": [], "apps/db": [], "apps/web": ["apps/db"] });
});

test("erlang.mk leads where rebar3 has no lock file", async () => {
  const contents = { "erlang.mk": "", Makefile: MAKEFILE, "rebar.config": "" };
  expect(await factsOf("Erlang", contents)).toMatchObject({ name: "ferry", manager: "make" });
  expect(await dependenciesOf(contents)).toEqual([
    "cowlib runtime Makefile:2",
    "gun development Makefile:4",
    "ranch 1.8.1 pinned runtime Makefile:2",
  ]);
});

test("a broken rebar.config is a diagnostic", async () => {
  expect((await scanMemory({ "rebar.config": "{deps, [cowboy}." })).diagnostics).toMatchObject([
    { code: "invalid-file", file: "rebar.config" },
  ]);
});

test("imports", () => {
  const text = 'quote() -> $".\n-include_lib("proper/include/proper.hrl").\n%-include_lib("meck/a.hrl").\n';
  expect(importsOf(ERLANG, text)).toEqual(["proper"]);
});

test.each([
  ["test/ferry_SUITE.erl", "rebar3 ct --suite test/ferry_SUITE.erl"],
  ["test/ferry_tests.erl", "rebar3 eunit --module ferry_tests"],
])("the test of %s", async (path, command) => {
  const contents = { "rebar.config": "{deps, []}.", "test/ferry_SUITE.erl": "", "test/ferry_tests.erl": "" };
  expect((await commandsFor(contents, path))?.test).toBe(command);
});

test("CI's task is understood after a profile", async () => {
  const contents = { "rebar.config": "{deps, []}.", ...ciRunning("rebar3 as ci ct") };
  expect((await scanMemory(contents)).commands.test).toBe("rebar3 as ci ct");
});

test("erlang.mk: what a release includes, and a package that Hex names otherwise", async () => {
  const makefile = "DEPS = uuid\ndep_uuid = hex 2.0.7 uuid_erl\nREL_DEPS = recon\ninclude erlang.mk\n";
  expect(await dependenciesOf({ Makefile: makefile, "erlang.mk": "" })).toEqual([
    "recon runtime Makefile:3",
    "uuid_erl 2.0.7 pinned runtime Makefile:1",
  ]);
});

test.each([
  ["test/ferry_tests.erl", []],
  ["src/ferry_app.erl", ["Cowboy"]],
])("a server is the product's only where the product starts it: %s", async (file, names) => {
  const { technologies } = await scanMemory({
    "rebar.config": '{profiles, [{test, [{deps, [{cowboy, "2.12.0"}]}]}]}.',
    "src/ferry.erl": "-module(ferry).\n% cowboy:start_tls(a)\n",
    [file]: "up() -> cowboy:start_clear(http, [], #{}).\n",
  });
  expect(technologies.map(({ name }) => name)).toEqual(names);
});

parserProperties("rebar.config", CONFIG);
parserProperties("rebar.lock", LOCK, { "rebar.config": CONFIG });
parserProperties("Makefile", MAKEFILE, { "erlang.mk": "" });

test("erlang.mk takes a version from dep_NAME_commit", async () => {
  const Makefile = "DEPS = cowboy\ndep_cowboy_commit = 2.12.0\ninclude erlang.mk\n";
  expect(await dependenciesOf({ Makefile, "erlang.mk": "" })).toEqual(["cowboy 2.12.0 pinned runtime Makefile:1"]);
});

parserProperties("src/ferry.app.src", application("ferry", "'a', cowboy"), { "rebar.config": CONFIG });

test("an alias whose arguments no shell would take is no fault", async () => {
  const report = await scanMemory({ "rebar.config": '{alias, [{live, [{shell, "--eval ferry:go()."}]}]}.\n' });
  expect(report.diagnostics).toEqual([]);
});

test.each([
  ["Erlang", "src/ferry.erl", "lib/ferry.ex"],
  ["Elixir", "lib/ferry.ex", "src/ferry.erl"],
])("beside mix.exs, the language with most code leads: %s", async (ecosystem, large, small) => {
  const manifests = { "rebar.config": CONFIG, "mix.exs": "defmodule Ferry.MixProject do\nend\n" };
  expect((await scanMemory({ ...manifests, [large]: "a.\n".repeat(2000), [small]: "a.\n" })).ecosystem).toBe(ecosystem);
});
