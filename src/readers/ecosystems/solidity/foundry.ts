// foundry.toml. Libraries are git submodules, locked by foundry.lock, or Soldeer's, locked by soldeer.lock.
import { defined, groupBy, unique } from "../../../base/collections.js";
import { isWithin, join, resolve } from "../../../base/paths.js";
import { lineOf } from "../../../formats/lines.js";
import { asList, asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { gitSource } from "../git-source.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { submodulesOf } from "../submodules.js";
import { CONTRACT_LIBRARIES } from "./registry.js";

const EXACT = /^=?v?\d+\.\d+\.\d+/;
const TEST_LIBRARY = /(?:^|\/)(?:forge-std|ds-test)$/;

/** The submodules by the first `depth` parts of their paths, so that no project has to look through them all. */
const submodulesByFolder = oncePerScan(async (files, depth) =>
  groupBy(await submodulesOf(files, "."), ({ path }) => path.split("/", Number(depth)).join("/") || "."),
);

async function submodulesIn(files: Files, folders: readonly string[]): ReturnType<typeof submodulesOf> {
  const lists = folders.map(async (folder) => {
    const depth = folder === "." ? 0 : folder.split("/").length;
    return (await submodulesByFolder(files, String(depth))).get(folder) ?? [];
  });
  return unique((await Promise.all(lists)).flat()).sort((a, b) => a.line - b.line);
}

export async function readFoundry(files: Files, folder: string, file: string): Promise<PackageFacts> {
  const config = await files.toml(file);
  const text = (await files.text(file)) ?? "";
  const profile = at(config, "profile", "default") ?? at(config, "default");
  const [gitLock, soldeerLock] = ["foundry.lock", "soldeer.lock"].map((name) => files.pick(folder, name));
  const tags = gitLock && (await files.json(gitLock, "lock"));
  const releases = asList(at(soldeerLock && (await files.toml(soldeerLock, "lock")), "dependencies"));
  const locked = new Map(releases.map((release) => [textAt(release, "name"), textAt(release, "version")]));

  const libraryFolders = ["lib", ...asTexts(at(profile, "libs"))].flatMap((name) => resolve(folder, name) ?? []);
  const fromGit: Dependency[] = [];
  for (const { path, url, file, line } of await submodulesIn(files, libraryFolders)) {
    const source = gitSource(url, CONTRACT_LIBRARIES);
    if (!source) continue;
    fromGit.push({ ...source, scope: scopeOf(source.name), file, line: () => line });
    locked.set(source.name, textAt(tags, files.relative(folder, path), "tag", "name"));
  }
  const fromSoldeer = entriesOf(at(config, "dependencies")).map(
    ([name, value]): Dependency => ({
      name,
      ...requirementOf(asText(value) ?? textAt(value, "version"), EXACT),
      scope: scopeOf(name),
      file,
      line: () => lineOf(text, "[dependencies", name),
    }),
  );

  const solc = requirementOf(textAt(profile, "solc") ?? textAt(profile, "solc_version"), EXACT);
  const hasTests =
    files.folders.has(join(folder, textAt(profile, "test") ?? "test")) ||
    files.find("*.t.sol").some(({ path }) => isWithin(folder, path));
  const usesSoldeer = fromSoldeer.length > 0;
  return {
    ...soleManager("foundry", gitLock ?? soldeerLock),
    manifests: [file],
    toolchains: statedToolchain("solidity", solc, file, lineOf(text, /^[ \t]*solc/m)),
    dependencies: [...fromGit, ...fromSoldeer],
    lockedVersion: async ({ name }) => locked.get(name),
    defaultCommands: defined({
      install: usesSoldeer ? "forge soldeer install" : fromGit.length > 0 ? "forge install" : undefined,
      add: usesSoldeer ? "forge soldeer install" : "forge install",
      build: "forge build",
      test: hasTests ? "forge test" : undefined,
      lint: "forge fmt --check",
      format: "forge fmt",
    }),
  };
}

function scopeOf(name: string): Dependency["scope"] {
  return TEST_LIBRARY.test(name) ? "development" : "runtime";
}
