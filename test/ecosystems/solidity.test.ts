import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { commandsFor, dependenciesOf, factsOf, purlsOf } from "./reading.js";

const MODULES = `[submodule "lib/forge-std"]
\tpath = lib/forge-std
\turl = https://github.com/foundry-rs/forge-std
[submodule "lib/ropes"]
\tpath = lib/ropes
\turl = https://user:secret@git.example.com/acme/ropes.git
[submodule "theme"]
\tpath = docs/theme
\turl = https://git.example.com/acme/theme
`;
const FOUNDRY = {
  "foundry.toml": '[profile.default]\nsolc = "0.8.26"\n',
  ".gitmodules": MODULES,
  "foundry.lock": '{ "lib/forge-std": { "tag": { "name": "v1.9.7", "rev": "77041d2" } } }',
  "src/Ferry.sol": "contract Ferry {}",
  "test/Ferry.t.sol": "",
};
const HARDHAT = 'export default {\n  // solidity: "0.7.0",\n  solidity: { version: "0.8.24" },\n};\n';

test("Foundry, with submodules", async () => {
  expect(await purlsOf(FOUNDRY)).toEqual(["pkg:generic/ropes", "pkg:github/foundry-rs/forge-std@1.9.7"]);
  const report = await scanMemory({ ...FOUNDRY, "lib/ropes/foundry.toml": "" });
  expect(report).toMatchObject({ ecosystem: "Solidity", packageManager: "foundry", isMonorepo: false });
  expect(report.toolchains).toEqual([
    { id: "solidity", version: "0.8.26", kind: "pinned", scope: "product", file: "foundry.toml", line: 2 },
  ]);
  expect(await commandsFor(FOUNDRY, "test/Ferry.t.sol")).toEqual({
    test: "forge test --match-path test/Ferry.t.sol",
    lint: "forge fmt --check test/Ferry.t.sol",
    format: "forge fmt test/Ferry.t.sol",
  });
});

test("Soldeer", async () => {
  const contents = {
    "foundry.toml": '[dependencies]\nsolady = "^0.1.0"\n',
    "soldeer.lock": '[[dependencies]]\nname = "solady"\nversion = "0.1.9"\n',
  };
  expect(await dependenciesOf(contents)).toEqual(["solady 0.1.9 locked runtime foundry.toml:2"]);
});

test("Hardhat has the manager and scripts of the package.json beside it, but not one that deploys", async () => {
  const scripts = { test: "hardhat test", start: "hardhat run scripts/up.ts --network mainnet" };
  const report = await scanMemory({
    "hardhat.config.ts": HARDHAT,
    "package.json": JSON.stringify({ scripts, devDependencies: { hardhat: "2.22.0" } }),
    "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
    "contracts/Ferry.sol": "contract Ferry {}",
    "test/ferry.ts": "",
    "scripts/up.ts": "deploy();\n".repeat(500),
  });
  expect(report).toMatchObject({ ecosystem: "Solidity", packageManager: "pnpm", isMonorepo: false });
  expect(report.toolchains?.map(({ version, line }) => [version, line])).toEqual([["0.8.24", 3]]);
  expect(report.commands).toEqual({
    install: "pnpm install",
    add: "pnpm add",
    build: "pnpm exec hardhat compile",
    test: "pnpm run test",
  });
});

test.each([
  ["contracts/Ferry.t.sol", "npm test"],
  ["contracts/Dock.sol", undefined],
])("Hardhat's tests may all be in Solidity: with %s, the test is %s", async (file, command) => {
  const { commands } = await scanMemory({
    "hardhat.config.ts": HARDHAT,
    "package.json": JSON.stringify({ scripts: { test: "hardhat test" }, devDependencies: { hardhat: "3.0.0" } }),
    "contracts/Ferry.sol": "contract Ferry {}",
    [file]: "",
  });
  expect(commands.test).toBe(command);
});

test("a broken foundry.toml is named", async () => {
  const { diagnostics } = await scanMemory({ "foundry.toml": "[profile" });
  expect(diagnostics.map(({ code, file }) => [code, file])).toEqual([["invalid-file", "foundry.toml"]]);
});

parserProperties(".gitmodules", MODULES, { "foundry.toml": "" });
parserProperties("hardhat.config.ts", HARDHAT);
parserProperties("src/A.sol", '// a\nimport {B} from "@openzeppelin/contracts/B.sol";\nimport "./C.sol";\n', {
  "foundry.toml": "",
});

test.each([
  ['vyper: { version: "0.3.7" }, solidity: "0.8.20"', "0.8.20"],
  ['solidity: { compilers: [{ version: "0.5.16" }, { version: "0.8.20" }] }', "0.8.20"],
])("Hardhat's compiler in %s is %s", async (settings, version) => {
  const facts = await factsOf("Solidity", {
    "hardhat.config.js": `module.exports = { ${settings} };`,
    "contracts/A.sol": "",
  });
  expect(facts?.toolchains).toMatchObject([{ version }]);
});
