// Elixir: mix.exs and mix.lock, alone or in an umbrella.
import { type Files, oncePerScan } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import { folderOf, isWithin, nameOf, resolve } from "../../tree/paths.js";
import { plainVersion } from "../../versions.js";
import type { Dependency, Project } from "../ecosystem.js";
import { lockText } from "../locks.js";
import { chooseManager, locksIn } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsFromScripts } from "../scripts.js";
import { commandsFromTools, type Tool } from "../tools.js";
import { mixfileAt } from "./mixfile.js";

const PINS = { files: [".exenv-version"], tools: ["elixir"] };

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

/** A lock file alone makes a package only at the top: further down it is a leftover. */
export async function read(files: Files, folder: string): Promise<Project | undefined> {
  const mixfile = await mixfileAt(files, folder);
  if (!mixfile && folder !== ".") return undefined;
  const workspace = await umbrellaOf(files, folder);
  const locks = [folder, workspace ?? folder].flatMap((at) => locksIn(files, at, { "mix.lock": "mix" }));
  const choice = chooseManager(files, { locks, usual: "mix" });
  if (!mixfile) return { ...choice, manifests: [], dependencies: [], defaultCommands: {} };

  const { file, dependencies, aliases } = mixfile;
  // A pin names the Erlang release too: "1.17.2-otp-27".
  const pinned = (await pinnedRuntime(files, folder, workspace, PINS))?.replace(/-otp-.*/, "");
  return {
    ...choice,
    name: mixfile.setting("app"),
    manifests: [file],
    runtimeVersion: pinned ?? plainVersion(mixfile.setting("elixir")),
    workspace,
    dependencies,
    lockedVersion: async ({ name, alias = name }) =>
      choice.lockFile === undefined ? undefined : (await lockedVersions(files, choice.lockFile)).get(alias),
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

async function umbrellaOf(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of files.ancestors(folder)) {
    const apps = (await mixfileAt(files, ancestor))?.setting("apps_path");
    if (apps === undefined) continue;
    if (ancestor === folder || resolve(".", apps) === folderOf(files.relative(ancestor, folder))) return ancestor;
  }
  return undefined;
}

/** The tasks of every child's dependencies run at an umbrella's root too. */
async function withChildren(files: Files, root: string): Promise<Dependency[]> {
  const folders = files.find("mix.exs").filter(({ folder }) => isWithin(root, folder));
  const children = folders.map(async ({ folder }) =>
    (await umbrellaOf(files, folder)) === root ? mixfileAt(files, folder) : undefined,
  );
  return (await Promise.all(children)).flatMap((mixfile) => mixfile?.dependencies ?? []);
}

// A git entry has a commit in place of a version.
const ENTRY = /"(\w+)": *\{:hex, *:"?\w+"?, *"([^"\n]+)"/g;

const lockedVersions = oncePerScan(async (files, path): Promise<Map<string, string>> => {
  const text = (await lockText(files, path)) ?? "";
  if (text.trim() !== "" && !text.includes("%{"))
    files.diagnostics.add("invalid-file", path, "it is not an Elixir map");
  return new Map(Array.from(text.matchAll(ENTRY), ([, name = "", version = ""]) => [name, version]));
});
