// The version of Node.js, Python, Go and so on that one package asks for.
import { pinnedRuntime } from "../readers/ecosystems/runtime.js";
import type { Files } from "../tree/files.js";
import type { AnalysedPackage } from "./package.js";
import type { KnownVersion } from "./versions.js";

/** The nearest version file's, else the one that its manifests state. */
export async function runtimeOf(
  files: Files,
  { path, ecosystem, facts }: AnalysedPackage,
): Promise<KnownVersion | undefined> {
  const [runtime] = ecosystem.toolchains;
  if (!runtime) return undefined;
  if (facts.runtimeVersion) return { version: facts.runtimeVersion, versionKind: "minimum" };
  const pins = { files: runtime.versionFiles ?? [], tools: [runtime.id, ...(runtime.aliases ?? [])] };
  const pinned = await pinnedRuntime(files, path, facts.workspace, pins);
  if (pinned) return { version: pinned, versionKind: "pinned" };
  const stated = facts.toolchains?.find(({ id }) => id === runtime.id);
  return stated && { version: stated.version, versionKind: stated.kind === "minimum" ? "minimum" : "pinned" };
}
