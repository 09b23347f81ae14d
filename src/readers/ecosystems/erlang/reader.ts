// Erlang: rebar3 projects, alone or as an umbrella of applications, and projects that erlang.mk builds.

import { folderOf, join, nameOf } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { atomOf, atomsIn, listsNamed, stringOf, valueNamed } from "../../../formats/forms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { readForms } from "../forms.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { compileMembership, placeInWorkspace } from "../membership.js";
import { statedToolchain } from "../stated-toolchain.js";
import { rebarCommands } from "./commands.js";
import { readMakefile } from "./makefile.js";
import { lockedPackages, rebarConfigAt } from "./rebar.js";
import { TERMS } from "./terms.js";

export * from "./programs.js";

const APPLICATION_FOLDERS = ["apps", "lib"];

export function locate(files: Files, { folder, name, extension }: File): string | undefined {
  // Mix and rebar 2 download other people's projects into deps/, and Gleam into build/packages/.
  const isDownloads = (at: string): boolean =>
    nameOf(at) === "_checkouts" ||
    `/${at}`.endsWith("/build/packages") ||
    (nameOf(at) === "deps" && !!files.pick(folderOf(at), "mix.exs", "rebar.config"));
  if (files.ancestors(folder).some(isDownloads) || (name === "rebar.lock" && isLeftoverLock(folder))) return undefined;
  return extension === "src" ? folderOf(folder) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const makefile = files.pick(folder, "erlang.mk") && files.pick(folder, "Makefile");
  // erlang.mk can write a rebar.config for the package's users, which lacks what its tests need.
  if (makefile && !files.pick(folder, "rebar.lock")) return readMakefile(files, makefile);

  const config = await rebarConfigAt(files, folder);
  const workspace = (await placeInWorkspace(files, folder, umbrellaAt)).workspace?.root;
  const isMember = workspace !== undefined && workspace !== folder;
  const lockFile = files.pick(workspace ?? folder, "rebar.lock");
  // Other build tools read an .app.src too, so alone it makes a package only at the top, and not beside their
  // manifests.
  const mayUseOtherTool = folder !== "." || files.pick(folder, "mix.exs", "gleam.toml");
  if (!config && !lockFile && !isMember && mayUseOtherTool) return undefined;

  const application = await readApplication(files, folder, workspace ?? folder);
  const otp = config?.setting("minimum_otp_vsn");
  const version = /^(?:R|OTP-)?(\d[\d.]*)/.exec(stringOf(otp) ?? "")?.[1];
  const manifests = [config?.file, application?.file].filter((file) => file !== undefined);
  return {
    ...soleManager("rebar3", lockFile),
    name: application?.name,
    manifests,
    toolchains: config && statedToolchain("erlang", { version }, config.file, otp?.line),
    workspace,
    dependencies: [...(config?.dependencies ?? []), ...(application?.siblings ?? [])],
    lockedVersion: async ({ name, alias = name }) =>
      lockFile && (await lockedPackages(files, lockFile)).get(alias)?.version,
    // Only the default profile is locked.
    whyLockDiffers: async ({ scope }) => (scope === "development" ? "unrelated" : undefined),
    lockedDependencies: async () => (lockFile ? [...(await lockedPackages(files, lockFile)).values()] : []),
    scripts: isMember ? [] : config?.aliases,
    // rebar3 finds an umbrella's settings only from its root.
    defaultCommands: isMember || manifests.length === 0 ? {} : rebarCommands(files, folder, config),
  };
}

/** An application's priv/ holds its data, and NAME_SUITE_data/ that of a Common Test suite. */
export function kindBySurroundings(_files: Files, folder: string): PackageKind | undefined {
  return /(?:^|\/)priv\/|_SUITE_data(?:\/|$)/.test(folder) ? "fixture" : undefined;
}

const umbrellaAt = oncePerScan(async (files, root) => {
  const config = await rebarConfigAt(files, root);
  if (!config) return undefined;
  const listed = atomsIn(config.setting("project_app_dirs")).map(({ text }) => text);
  const usual = APPLICATION_FOLDERS.filter((name) => files.kindOf(join(root, name)) === "folder");
  const globs = listed.length > 0 ? listed : usual.map((name) => `${name}/*`);
  return globs.length > 0 ? { root, membership: await compileMembership(globs) } : undefined;
});

interface Application {
  file: string;
  name?: string;
  /** The applications of the same umbrella that it starts. */
  siblings: Dependency[];
}

async function readApplication(files: Files, folder: string, root: string): Promise<Application | undefined> {
  const file = files.inFolder(join(folder, "src")).find(({ name }) => name.endsWith(".app.src"))?.path;
  if (file === undefined) return undefined;
  const [, name, settings] = listsNamed(await readForms(files, file, TERMS), "application")[0]?.items ?? [];
  const homes = [folderOf(folder), ...APPLICATION_FOLDERS.map((home) => join(root, home))];
  const siblings = atomsIn(valueNamed(settings?.items, "applications")).flatMap(({ text, line }): Dependency[] => {
    const sibling = homes.map((home) => join(home, text)).find((path) => files.pick(path, `src/${text}.app.src`));
    return sibling ? [{ name: text, scope: "local", isShipped: true, folder: sibling, file, line: () => line }] : [];
  });
  return { file, name: atomOf(name), siblings };
}
