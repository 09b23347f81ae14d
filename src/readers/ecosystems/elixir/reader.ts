// Elixir: mix.exs and mix.lock, alone or in an umbrella.

import { folderOf, nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { nearestFile } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsFromScripts } from "../scripts.js";
import { commandsFromTools, type Tool } from "../tools.js";
import { lockedDependencies, readLock } from "./lock.js";
import { mixfileAt } from "./mixfile.js";
import { withChildren, workspaceOf } from "./workspace.js";

// Mix has no command that adds a dependency.
const TOOLS: readonly Tool[] = [
  { job: "install", command: "mix deps.get" },
  { job: "dev", command: "mix phx.server", packages: ["phoenix"], paths: ["config/dev.exs"] },
  { job: "build", command: "mix compile" },
  { job: "test", command: "mix test", paths: ["test", "apps"] },
  { job: "lint", command: "mix credo", packages: ["credo"] },
  { job: "format", command: "mix format", paths: [".formatter.exs"] },
  { job: "typecheck", command: "mix dialyzer", packages: ["dialyxir"] },
];

/** Mix downloads other people's projects into deps/. */
export function locate(files: Files, { folder }: File): string | undefined {
  const isDownloaded = (at: string): boolean => nameOf(at) === "deps" && !!files.pick(folderOf(at), "mix.exs");
  return files.ancestors(folder).some(isDownloaded) ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const mixfile = await mixfileAt(files, folder);
  if (!mixfile && isLeftoverLock(folder)) return undefined;
  const workspace = await workspaceOf(files, folder);
  const lockFile = nearestFile(files, [folder, workspace], "mix.lock");
  const locked = {
    ...soleManager("mix", lockFile),
    lockedDependencies: async () => (lockFile ? lockedDependencies(lockFile, await readLock(files, lockFile)) : []),
  };
  if (!mixfile) return { ...locked, manifests: [], dependencies: [], defaultCommands: { install: "mix deps.get" } };

  const { file, toolchains, dependencies, aliases } = mixfile;
  // A pin may name the Erlang release too: "1.17.2-otp-27".
  const pinned = await pinnedRuntime(files, folder, workspace, { files: [".exenv-version"], tools: ["elixir"] });
  return {
    ...locked,
    runtimeVersion: /^(.+)-otp-/.exec(pinned ?? "")?.[1],
    name: mixfile.setting("app"),
    manifests: [file],
    toolchains,
    workspace,
    dependencies,
    lockedVersion: async ({ name, alias = name }) => lockFile && (await readLock(files, lockFile)).get(alias)?.version,
    scripts: aliases,
    declaredCommands: commandsFromScripts(
      aliases.map(({ name }) => name),
      (name) => `mix ${name}`,
    ),
    defaultCommands: commandsFromTools(
      files,
      folder,
      workspace === folder ? await withChildren(files, folder) : dependencies,
      TOOLS,
    ),
  };
}
export * from "./programs.js";
