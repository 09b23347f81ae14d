import { plainVersion } from "../../base/versions.js";
import type { Files } from "../../tree/files.js";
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
  const ownFile = files.pick(folder, ...pins.files);
  // A pin may name its implementation first: "ruby-3.3.0", "temurin-21".
  const own = ownFile && /^(?:[a-z]+-)?(v?\d\S*)/m.exec((await files.text(ownFile)) ?? "")?.[1];
  if (own) return plainVersion(own);
  const sharedFile = files.pick(folder, ".tool-versions", "mise.toml", ".mise.toml");
  if (!sharedFile) return undefined;
  const entries = ((await files.text(sharedFile)) ?? "").matchAll(/^(\w+)[ \t=]+["']?(?:[a-z]+-)?(v?\d[^\s"']*)/gm);
  return plainVersion([...entries].find(([, tool = ""]) => pins.tools.includes(tool))?.[2]);
}
