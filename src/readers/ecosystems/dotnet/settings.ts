// What the dotnet command reads from the folders above a project: global.json, and the manifest of local tools.
import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { lineOf } from "../../../formats/lines.js";
import { at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, Feature } from "../facts.js";
import { nearestFile } from "../folders.js";
import { nugetRequirement } from "./dependencies.js";

export interface Settings {
  sdk?: ToolchainVersion;
  /** Present where it is the runner of `dotnet test`. */
  testingPlatform?: Feature;
  /** The versions of the local tools, by lower-case id. */
  tools: Map<string, string | undefined>;
}

export const TESTING_PLATFORM = "Microsoft.Testing.Platform";

const TOOL_MANIFESTS = [".config/dotnet-tools.json", "dotnet-tools.json"];

export async function settingsOf(files: Files, folder: string): Promise<Settings> {
  const file = nearestFile(files, files.ancestors(folder), "global.json");
  const global = file && (await files.json(file));
  const manifest = nearestFile(files, files.ancestors(folder), ...TOOL_MANIFESTS);
  const tools = entriesOf(at(manifest && (await files.json(manifest)), "tools"));
  const text = (file && (await files.text(file))) ?? "";
  const runner = textAt(global, "test", "runner");
  return {
    sdk: file ? sdkIn(file, text, global) : undefined,
    testingPlatform:
      file && runner === TESTING_PLATFORM
        ? { name: runner, kind: "switch", scope: "development", file, line: () => lineOf(text, '"runner"') }
        : undefined,
    tools: new Map(tools.map(([name, entry]) => [name.toLowerCase(), textAt(entry, "version")])),
  };
}

function sdkIn(file: string, text: string, global: unknown): ToolchainVersion | undefined {
  const version = plainVersion(textAt(global, "sdk", "version"));
  // The other policies stay within the release: 9.0.100 may become 9.0.305, and never 10.
  const kind = /major/i.test(textAt(global, "sdk", "rollForward") ?? "") ? "minimum" : "pinned";
  return version ? { id: "dotnet", version, kind, file, line: lineOf(text, '"sdk"', '"version"') } : undefined;
}

/** The local tools that a folder declares itself, without those of the folders above. */
export async function toolsIn(files: Files, folder: string): Promise<Dependency[]> {
  const file = files.pick(folder, ...TOOL_MANIFESTS);
  if (!file) return [];
  const text = (await files.text(file)) ?? "";
  return entriesOf(at(await files.json(file), "tools")).map(([name, entry]) => ({
    name,
    ...nugetRequirement(textAt(entry, "version")),
    scope: "development",
    file,
    line: () => lineOf(text, `"${name}"`),
  }));
}
