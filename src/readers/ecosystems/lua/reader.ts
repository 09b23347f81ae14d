// Lua: rockspecs and luarocks.lock.

import { defined, groupBy } from "../../../base/collections.js";
import { folderOf, join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { statedToolchain } from "../stated-toolchain.js";
import { lockedRocks, readRockspec } from "./rockspec.js";

export * from "./programs.js";

const INSTALLED = /(?:^|\/)(?:lua_modules|\.luarocks|\.rocks|lib\/luarocks)\//;
const ROCKSPEC_FOLDER = /^\.?(?:rockspecs?|rocks|luarocks)$/i;
const VERSION_AND_REVISION = /(?:-[^-]+-\d+)?\.rockspec$/i;
const UNRELEASED = /-(?:dev|scm|git|cvs|master|main)-\d+\.rockspec$/;
const INTERPRETERS = ["lua", "luajit"];

/** Projects keep the rockspecs of their releases in a folder of their own. */
export function locate(_files: Files, { path, folder, extension }: File): string | undefined {
  if (INSTALLED.test(path) || (extension === "lock" && isLeftoverLock(folder))) return undefined;
  return ROCKSPEC_FOLDER.test(nameOf(folder)) ? folderOf(folder) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts> {
  const lockFile = files.pick(folder, "luarocks.lock");
  const common = {
    ...soleManager("luarocks", lockFile),
    lockedDependencies: async () => (lockFile ? [...(await lockedRocks(files, lockFile)).values()] : []),
  };
  const file = currentRockspec(files, folder);
  if (file === undefined) return { ...common, manifests: [], dependencies: [], defaultCommands: {} };

  const { dependencies, hasTests } = await readRockspec(files, file);
  return {
    ...common,
    name: nameOf(file).replace(VERSION_AND_REVISION, ""),
    manifests: [file],
    // "lua == 5.1" is met by any 5.1.x, and by LuaJIT.
    toolchains: dependencies
      .filter(({ name }) => INTERPRETERS.includes(name))
      .flatMap(({ name, version, line }) => statedToolchain(name, { version }, file, line())),
    dependencies: dependencies.filter(({ name }) => !INTERPRETERS.includes(name)),
    lockedVersion: async ({ name }) =>
      lockFile && (await lockedRocks(files, lockFile)).get(name.toLowerCase())?.version,
    defaultCommands: commandsOf(files, folder, shellWord(files.relative(folder, file)), hasTests),
  };
}

const rockspecsByPackage = oncePerScan((files, _) => groupBy(files.find("*.rockspec"), (file) => locate(files, file)));

/**
 * The main rock's. Its unreleased rockspec (`dev`, `scm`) comes first, then the one nearest the folder, then the
 * newest.
 */
function currentRockspec(files: Files, folder: string): string | undefined {
  const rank = (file: File): number => 2 * Number(UNRELEASED.test(file.name)) + Number(file.folder === folder);
  const nameLength = ({ name }: File): number => name.replace(VERSION_AND_REVISION, "").length;
  const rockspecs = rockspecsByPackage(files, "").get(folder) ?? [];
  // Of several rocks, "ferry" is the main one and "ferry-redis" an addition.
  return rockspecs.toSorted(
    (a, b) => nameLength(a) - nameLength(b) || rank(b) - rank(a) || compareVersions(b.name, a.name),
  )[0]?.path;
}

function commandsOf(files: Files, folder: string, rockspec: string, hasTests: boolean): Commands {
  const hasSpecs =
    files.pick(folder, ".busted") || files.inFolder(join(folder, "spec")).some(({ name }) => name.includes("_spec."));
  const busted = hasSpecs ? "busted" : undefined;
  return defined({
    install: `luarocks install --only-deps ${rockspec}`,
    build: `luarocks make ${rockspec}`,
    test: hasTests ? `luarocks test ${rockspec}` : busted,
  });
}
