// OCaml: a folder's dune-project and opam files. However many opam packages they define, the folder is one package.

import { defined, groupBy } from "../../../base/collections.js";
import { folderOf, nameOf } from "../../../base/paths.js";
import type { Commands, PackageKind } from "../../../base/terms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, LockedDependency, ManagerChoice, PackageFacts } from "../facts.js";
import { chooseManager } from "../manager.js";
import { statedToolchain } from "../stated-toolchain.js";
import { duneProjectAt } from "./dune.js";
import { lockedPackages, lockOf } from "./lock.js";
import { readOpamFile } from "./opam.js";
import { isSetAside } from "./set-aside.js";

export * from "./programs.js";

const DOWNLOADS = /(?:^|\/)(?:_opam|_esy|duniverse|(?:esy|dune)\.lock)\//;
const COMPILERS = ["ocaml", "ocaml-base-compiler"];

export function locate(files: Files, { path, folder, name }: File): string | undefined {
  if (DOWNLOADS.test(path)) return undefined;
  // A repository of packages has a file called "opam" for each release, and a script may have that name too.
  if (name === "opam" && folder !== "." && !files.pick(folder, "dune", "dune-project")) return undefined;
  return nameOf(folder) === "opam" && name !== "dune-project" ? folderOf(folder) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts> {
  const project = await duneProjectAt(files, folder);
  const opamFiles = opamFilesOf(files, folder);
  // Dune builds all that lies under the outermost project.
  const root = files.ancestors(folder).findLast((at) => files.pick(at, "dune-workspace", "dune-project"));
  const choice = managerOf(files, folder, root, opamFiles);
  const lockFiles = choice.manager === "dune" ? [choice.lockFile] : opamFiles.map((file) => lockOf(files, file));
  const locks = (): Promise<Map<string, LockedDependency>[]> =>
    Promise.all(lockFiles.flatMap((file) => (file ? lockedPackages(files, file) : [])));

  // Where Dune generates the opam files, dune-project is the file that people edit.
  const isSource = project && (opamFiles.length === 0 || (project.generatesOpamFiles && project.packages.length > 0));
  const declared = isSource
    ? project.dependencies
    : (await Promise.all(opamFiles.map((file) => readOpamFile(files, file)))).flat();
  const names = await packageNames(files, folder);
  const rootNames = root ? await packageNames(files, root) : new Set();
  const isThirdParty = ({ name }: { name: string }): boolean => !names.has(name) && !COMPILERS.includes(name);
  const markOwn = (dependency: Dependency): Dependency =>
    rootNames.has(dependency.name) ? { ...dependency, scope: "local", folder: root } : dependency;
  const compiler = declared.find(({ name, version }) => COMPILERS.includes(name) && version);
  const launcher = choice.manager === "opam" ? "opam exec --" : undefined;
  return {
    ...choice,
    name: project?.name ?? [...names][0],
    manifests: project ? [project.file, ...opamFiles.slice(0, 1)] : opamFiles.slice(0, 1),
    toolchains: [
      ...(compiler ? statedToolchain("ocaml", compiler, compiler.file, compiler.line()) : []),
      ...(project?.toolchains ?? []),
    ],
    workspace: root,
    kind: (await isSetAside(files, folder)) ? "fixture" : undefined,
    dependencies: declared.filter(isThirdParty).map(markOwn),
    lockedVersion: async ({ name }) => (await locks()).find((lock) => lock.has(name))?.get(name)?.version,
    lockedDependencies: async () => (await locks()).flatMap((lock) => [...lock.values()].filter(isThirdParty)),
    launcher,
    defaultCommands: {
      ...(launcher &&
        opamFiles.length > 0 && {
          install: `opam install . --deps-only --with-test${choice.lockFile ? " --locked" : ""} -y`,
        }),
      ...(root && duneCommands(files, [folder, root], launcher)),
    },
  };
}

/** A folder called NAME.t is a cram test. */
export function kindBySurroundings(_files: Files, folder: string): PackageKind | undefined {
  return /\.t(?:\/|$)/.test(folder) ? "fixture" : undefined;
}

const opamFilesByPackage = oncePerScan((files, _) =>
  groupBy([...files.find("*.opam"), ...files.find("opam")], (file) => locate(files, file)),
);

/** The shortest name first: "ferry" is the main package, and "ferry-lwt" an addition. */
function opamFilesOf(files: Files, folder: string): string[] {
  const paths = (opamFilesByPackage(files, "").get(folder) ?? []).map(({ path }) => path);
  return paths.sort((a, b) => a.length - b.length);
}

const packageNames = oncePerScan(async (files, folder): Promise<Set<string>> => {
  const named = opamFilesOf(files, folder).map((file) => nameOf(file).slice(0, -".opam".length));
  return new Set([...named.filter(Boolean), ...((await duneProjectAt(files, folder))?.packages ?? [])]);
});

function managerOf(files: Files, folder: string, root: string | undefined, opamFiles: string[]): ManagerChoice {
  const locks = [
    { manager: "dune", file: files.pick(root ?? folder, "dune.lock/lock.dune") },
    { manager: "opam", file: opamFiles.map((file) => lockOf(files, file)).find(Boolean) },
  ].flatMap(({ manager, file }) => (file ? [{ manager, file }] : []));
  const hasOpamFiles = opamFiles.length > 0 || opamFilesOf(files, root ?? folder).length > 0;
  return chooseManager(files, { locks, usual: hasOpamFiles ? "opam" : "dune" });
}

function duneCommands(files: Files, folders: string[], launcher: string | undefined): Commands {
  const dune = launcher ? `${launcher} dune` : "dune";
  return defined({
    build: `${dune} build`,
    test: `${dune} runtest`,
    format: folders.some((folder) => files.pick(folder, ".ocamlformat")) ? `${dune} fmt` : undefined,
  });
}
