import { expect, test } from "vitest";
import { HASKELL } from "../../src/readers/ecosystems/haskell/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const CABAL = `cabal-version: 3.0
Name:          ferry
tested-with:   GHC ==9.8.2 || ==9.6.6, GHCJS ==8.6
description:
  build-depends: yesod

common shared
  build-depends: base >=4.18 && <5

common testing
  build-depends: hspec

library core
  import: shared
  Build-Depends:
    -- , scotty
    , warp ^>= 3.3
    , amazonka:{core, s3} == 2.0
  if os(windows)
    build-depends: Win32 <3

executable ferry
  build-depends: ferry, core

test-suite spec
  import: shared, testing
  build-tool-depends: hspec-discover:hspec-discover == 2.*
`;
const PACKAGE_YAML = `name: ferry
dependencies:
  - base >= 4.18
library:
  dependencies:
    warp: 3.3.1
  when:
    - condition: os(windows)
      dependencies: Win32
tests:
  spec:
    dependencies:
      - ferry
      - name: hspec
        version: ">= 2.11"
`;
const FREEZE = "constraints: any.warp ==3.3.31,\n             warp +x509,\n             any.wai ==3.2.4\n";
const SOURCE = { "src/Ferry.hs": "module Ferry where\n" };

test("a .cabal file gives the dependencies of every section, and not its own libraries", async () => {
  expect(await dependenciesOf({ "ferry.cabal": CABAL, "cabal.project.freeze": FREEZE })).toEqual([
    "Win32 runtime ferry.cabal:20",
    "amazonka 2.0 pinned runtime ferry.cabal:18",
    "base 4.18 minimum runtime ferry.cabal:8",
    "hspec development ferry.cabal:11",
    "hspec-discover 2 minimum development ferry.cabal:27",
    "warp 3.3.31 locked runtime ferry.cabal:17",
    "wai 3.2.4 locked runtime cabal.project.freeze:3 indirect",
  ]);
});

test("Cabal's compiler and commands", async () => {
  const facts = await factsOf("Haskell", { "ferry.cabal": CABAL, "cabal.project": "with-compiler: ghc-9.8.2\n" });
  expect(facts?.toolchains).toEqual([
    { id: "ghc", version: "9.8.2", kind: "pinned", file: "cabal.project", line: 1 },
    { id: "ghc", version: "9.6.6", kind: "minimum", file: "ferry.cabal", line: 3 },
  ]);
  expect(facts?.defaultCommands).toEqual({
    install: "cabal update && cabal build all --only-dependencies --enable-tests",
    build: "cabal build all",
    test: "cabal test all",
    start: "cabal run exe:ferry",
  });
});

test("package.yaml is built by Stack, whose lock file holds the extra dependencies", async () => {
  const lock = "packages:\n- completed:\n    hackage: warp-3.3.1@sha256:ab,12\n";
  const contents = { ...SOURCE, "package.yaml": PACKAGE_YAML, "stack.yaml.lock": lock };
  expect(await dependenciesOf(contents)).toEqual([
    "Win32 runtime package.yaml:9",
    "base 4.18 minimum runtime package.yaml:3",
    "hspec 2.11 minimum development package.yaml:14",
    "warp 3.3.1 locked runtime package.yaml:6",
  ]);
  expect(await factsOf("Haskell", contents)).toMatchObject({
    manager: "stack",
    defaultCommands: { test: "stack test" },
  });
});

test.each([
  [{ "stack.yaml": "resolver: lts-22.1\n" }, "stack"],
  [{ "stack.yaml": "resolver: lts-22.1\n", "cabal.project": "packages: .\n" }, "cabal"],
  [{ "stack.yaml": "provider:\n  name: openfaas\n" }, "cabal"],
])("the manager beside %j is %s", async (beside, manager) => {
  expect((await factsOf("Haskell", { ...SOURCE, "ferry.cabal": CABAL, ...beside }))?.manager).toBe(manager);
});

test("a package.yaml or stack.yaml with no Haskell beside it is another tool's", async () => {
  expect(await graphOf("Haskell", { "package.yaml": "name: web\n", "stack.yaml": "resolver: dns\n" })).toEqual({});
});

test("a project's members use each other and its root", async () => {
  const contents = {
    "cabal.project": "packages:\n  ./\n  libs/*/*.cabal\n",
    "ferry.cabal": "name: ferry\n",
    "libs/web/web.cabal": "name: web\nlibrary\n  build-depends: ferry, db\n",
    "libs/db/db.cabal": "name: db\ntest-suite spec\n",
  };
  expect(await graphOf("Haskell", contents)).toEqual({ ".": [], "libs/db": [], "libs/web": [".", "libs/db"] });
  expect((await factsOf("Haskell", contents))?.defaultCommands.test).toBe("cabal test all");
  expect((await factsOf("Haskell", contents, "libs/db"))?.defaultCommands.test).toBe("cabal test");
  expect((await factsOf("Haskell", contents, "libs/web"))?.defaultCommands.test).toBeUndefined();
});

test("a .cabal file that is none is a diagnostic", async () => {
  expect((await scanMemory({ "ferry.cabal": "<html>" })).diagnostics).toEqual([
    { code: "invalid-file", file: "ferry.cabal", message: "invalid Cabal file: it has no name field" },
  ]);
});

test("imports", () => {
  const text = "{-# LANGUAGE CPP #-}\nimport qualified Data.Aeson as A\n{-\nimport Yesod\n-}\nimport Servant\n";
  expect(importsOf(HASKELL, text)).toEqual(["Data.Aeson", "Servant"]);
});

test("one file is linted and formatted alone, and tested with its package", async () => {
  const contents = {
    "ferry.cabal": "name: ferry\n",
    "fourmolu.yaml": "",
    ...ciRunning("cabal v2-test all", "hlint --hint=style.yaml src", "fourmolu --mode check src"),
  };
  expect(await commandsFor(contents, "src/Ferry.hs")).toEqual({
    test: "cabal v2-test all",
    lint: "hlint --hint=style.yaml src/Ferry.hs",
    format: "fourmolu --mode inplace src/Ferry.hs",
  });
});

test("a dry run builds nothing, and so is no step before the tests", async () => {
  const { setup, commands } = await scanMemory({
    "ferry.cabal": "name: ferry\ntest-suite spec\n  build-depends: base\n",
    ...ciRunning("cabal build all --dry-run", "cabal test all"),
  });
  expect(commands.build).toBe("cabal build all");
  expect(setup?.map(({ command }) => command).filter((command) => command.includes("--dry-run"))).toEqual([]);
});

parserProperties("ferry.cabal", CABAL);
parserProperties("cabal.project", 'packages: ./ "libs/*/*.cabal"\nwith-compiler: ghc-9.8.2\n', {
  "ferry.cabal": CABAL,
});

test("a .hlint.yaml makes HLint the linter", async () => {
  expect((await scanMemory({ "ferry.cabal": CABAL, ".hlint.yaml": "" })).commands.lint).toBe("hlint .");
});

parserProperties(
  "package.yaml",
  "name: ferry\ntested-with: GHC == 9.8.2\ndependencies:\n- servant:{a, b} ^>= 0.20 && < 1\n",
  {
    "Main.hs": "",
  },
);
parserProperties("cabal.project.freeze", "constraints: any.servant ==0.20.1,\n  aeson +ordered-keymap\n", {
  "ferry.cabal": "name: ferry\nlibrary\n  build-depends: servant, servant-server\n",
});
