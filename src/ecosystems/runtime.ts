import type { Files } from "../tree/files.js";
import { plainVersion } from "../versions.js";
import { enclosingFolders } from "./folders.js";

interface RuntimePins {
  /** Files that hold only the version, such as .nvmrc. */
  files: readonly string[];
  /** The runtime's names in .tool-versions and mise.toml. */
  tools: readonly string[];
}

/** The runtime version that the nearest version manager's file pins, looking no higher than the workspace. */
export async function pinnedRuntime(
  files: Files,
  folder: string,
  workspace: string | undefined,
  pins: RuntimePins,
): Promise<string | undefined> {
  for (const ancestor of enclosingFolders(files, folder, workspace)) {
    const version = await pinIn(files, ancestor, pins);
    if (version !== undefined) return version;
  }
  return undefined;
}

async function pinIn(files: Files, folder: string, pins: RuntimePins): Promise<string | undefined> {
  const read = async (...names: string[]): Promise<string> => {
    const path = files.pick(folder, ...names);
    return (path && (await files.text(path))) ?? "";
  };
  // A pin may name its implementation first: "ruby-3.3.0", "temurin-21".
  const own = /^(?:[a-z]+-)?(v?\d\S*)/m.exec(await read(...pins.files))?.[1];
  const shared = await read(".tool-versions", "mise.toml", ".mise.toml");
  const entries = [...shared.matchAll(/^(\w+)[ \t=]+["']?(?:[a-z]+-)?(v?\d[^\s"']*)/gm)];
  return plainVersion(own ?? entries.find(([, tool = ""]) => pins.tools.includes(tool))?.[2]);
}
