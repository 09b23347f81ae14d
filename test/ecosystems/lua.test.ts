import { expect, test } from "vitest";
import { LUA } from "../../src/readers/ecosystems/lua/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const ROCKSPEC = `rockspec_format = "3.0"
description = { detailed = [==[ Needs ]] dependencies = { "x" ]==] }
--[[ dependencies = { "lpeg" } ]]
dependencies = {
  "lua >= 5.1, < 5.5",
  'leafo/lapis ~> 1.16', -- "pegasus"
  "lua-cjson == 2.1.0",
  platforms = { unix = { "luaposix" } },
}
test_dependencies = { "busted" }
test = { type = "busted" }
`;
const LOCK =
  'return {\n  dependencies = {\n    lapis = "1.16.0-1",\n    lua = "5.4-1",\n    ["lua-term"] = "0.8-1",\n  },\n}\n';

test("a rockspec and luarocks.lock", async () => {
  expect(await dependenciesOf({ "ferry-dev-1.rockspec": ROCKSPEC, "luarocks.lock": LOCK })).toEqual([
    "busted development ferry-dev-1.rockspec:10",
    "lapis 1.16.0-1 locked runtime ferry-dev-1.rockspec:6",
    "lua-cjson 2.1.0 pinned runtime ferry-dev-1.rockspec:7",
    "luaposix runtime ferry-dev-1.rockspec:8",
    "lua-term 0.8-1 locked runtime luarocks.lock:5 indirect",
  ]);
});

test("the interpreter and commands", async () => {
  const facts = await factsOf("Lua", { "lua-ferry-dev-1.rockspec": ROCKSPEC });
  expect(facts).toMatchObject({
    name: "lua-ferry",
    toolchains: [{ id: "lua", version: "5.1", kind: "minimum", line: 5 }],
  });
  expect(facts?.defaultCommands).toEqual({
    install: "luarocks install --only-deps lua-ferry-dev-1.rockspec",
    build: "luarocks make lua-ferry-dev-1.rockspec",
    test: "luarocks test lua-ferry-dev-1.rockspec",
  });
});

test("a linter and a formatter are offered where they have a config file", async () => {
  const { commands } = await scanMemory({ "ferry-dev-1.rockspec": ROCKSPEC, ".luacheckrc": "", ".stylua.toml": "" });
  expect(commands).toMatchObject({ lint: "luacheck .", format: "stylua ." });
});

test.each([
  [["rockspecs/ferry-0.10.0-1.rockspec", "rockspecs/ferry-0.9.0-1.rockspec"]],
  [["ferry-scm-1.rockspec", "ferry-1.0-1.rockspec", "ferry-redis-scm-1.rockspec"]],
])("of %j, the first is read", async (paths) => {
  const contents = Object.fromEntries(paths.map((path) => [path, ROCKSPEC]));
  expect(await graphOf("Lua", contents)).toEqual({ ".": [] });
  expect((await factsOf("Lua", contents))?.manifests).toEqual([paths[0]]);
});

test("a broken rockspec is a diagnostic", async () => {
  expect((await scanMemory({ "ferry-1.0-1.rockspec": "dependencies = {" })).diagnostics).toMatchObject([
    { code: "invalid-file", file: "ferry-1.0-1.rockspec" },
  ]);
});

test("imports", () => {
  const text =
    'local a = require "lapis.db"\n--[[\nrequire("lpeg")\n]]\n-- require "x"\nlocal b = require(\'cjson\')\n';
  expect(importsOf(LUA, text)).toEqual(["lapis.db", "cjson"]);
});

test("the rocks that CI installs are part of the setup, and one spec can be run alone", async () => {
  const contents = {
    "ferry-dev-1.rockspec": 'package = "ferry"\n',
    "spec/ferry_spec.lua": "",
    ...ciRunning("luarocks install busted", "busted --lua=luajit"),
  };
  expect((await scanMemory(contents)).setup.map(({ command }) => command)).toEqual([
    "luarocks install --only-deps ferry-dev-1.rockspec",
    "luarocks install busted",
  ]);
  expect((await commandsFor(contents, "spec/ferry_spec.lua"))?.test).toBe("busted --lua=luajit spec/ferry_spec.lua");
});

test("a rock's Makefile and its little C make no second package", async () => {
  const { packages } = await scanMemory({
    "ferry-dev-1.rockspec": 'package = "ferry"',
    Makefile: "core.so:\n\t$(CC) -shared core.c\n",
    "core.c": "int a;",
    "src/ferry.lua": "return {}",
    "src/ropes.lua": "return {}",
  });
  expect(packages.map(({ ecosystem }) => ecosystem)).toEqual(["Lua"]);
});

parserProperties("ferry-dev-1.rockspec", ROCKSPEC);
parserProperties("luarocks.lock", LOCK, { "ferry-dev-1.rockspec": ROCKSPEC });
