// Solidity: Foundry or Hardhat. The package.json beside either brings its tools and npm's contract libraries.
import { defined } from "../../../base/collections.js";
import { folderOf, join, nameOf } from "../../../base/paths.js";
import { compareVersions } from "../../../base/versions.js";
import { lineAt } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { statedToolchain } from "../stated-toolchain.js";
import { manifestText } from "../text.js";
import { readFoundry } from "./foundry.js";

const HARDHAT_CONFIGS = ["ts", "js", "cjs", "mjs", "cts"].map((extension) => `hardhat.config.${extension}`);
/** From 0.4.10 on. The lower numbers in a config are Vyper's. */
const COMPILER_VERSION = /\b(?:solidity|version)["']?\s{0,9}:\s{0,9}["'](0\.(?:4\.\d\d|(?:[5-9]|\d\d)\.\d+))["']/g;

/** A project in another's lib/ or dependencies/ is a copy of a library. */
export function locate(files: Files, { folder }: File): string | undefined {
  const isCopy = enclosingFolders(files, folder).some(
    (at) => /^(?:lib|dependencies)$/.test(nameOf(at)) && files.pick(folderOf(at), "foundry.toml"),
  );
  return isCopy ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const foundryConfig = files.pick(folder, "foundry.toml");
  const hardhatConfig = files.pick(folder, ...HARDHAT_CONFIGS);
  const node = files.pick(folder, "package.json")
    ? await (await import("../node/reader.js")).read(files, folder)
    : undefined;
  const foundry = foundryConfig === undefined ? undefined : await readFoundry(files, folder, foundryConfig);
  // With both, Foundry often only adds fuzz tests to a project that Hardhat builds and tests.
  const isHardhatFirst =
    !foundry || node?.scripts?.some(({ name, command }) => name === "test" && command.includes("hardhat"));
  const own = hardhatConfig && isHardhatFirst ? await readHardhat(files, folder, hardhatConfig, node) : foundry;
  if (!own) return undefined;
  return {
    ...foundry,
    ...own,
    name: node?.name,
    manifests: [foundryConfig, hardhatConfig].filter((file) => file !== undefined),
    dependencies: foundry?.dependencies ?? [],
    scripts: node?.scripts,
    launcher: node?.launcher,
    defaultCommands: defined({ install: node?.defaultCommands.install, ...own.defaultCommands }),
  };
}

async function readHardhat(files: Files, folder: string, file: string, node?: PackageFacts): Promise<PackageFacts> {
  const text = blankComments(await manifestText(files, file), SYNTAX.javascript);
  // The older of several compilers are there for the contracts that the project builds on.
  const [compiler] = [...text.matchAll(COMPILER_VERSION)].sort(([, a = ""], [, b = ""]) => compareVersions(b, a));
  const hardhat = `${node?.launcher ?? "npx"} hardhat`;
  return {
    manager: node?.manager ?? "npm",
    isManagerFixed: node?.isManagerFixed === true,
    manifests: [file],
    toolchains: statedToolchain(
      "solidity",
      { version: compiler?.[1], versionKind: "pinned" },
      file,
      lineAt(text, compiler?.index ?? 0),
    ),
    dependencies: [],
    defaultCommands: defined({
      add: node?.defaultCommands.add,
      build: `${hardhat} compile`,
      test: files.folders.has(join(folder, "test")) ? `${hardhat} test` : undefined,
    }),
  };
}

export * from "./programs.js";
