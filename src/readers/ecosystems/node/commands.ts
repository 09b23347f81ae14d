import { shellPath, shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { asList, asText, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { callOf } from "../script-call.js";
import type { NodeManager } from "./manager.js";

// What `npm init` writes, and other scripts that only print something.
const PLACEHOLDER = /^\s*(?:echo\s[^&|;>]*)?(?:(?:&&|;)?\s*exit \d\s*)?$/;

/** `runner` is "pnpm run" or the like. `run` is not left out, because `bun test` is not `bun run test`. */
export function scriptsOf({ file, data, lineOf }: Manifest, runner: string, runsPreScripts: boolean): Script[] {
  return entriesOf(at(data, "scripts")).flatMap(([name, command]) => {
    if (typeof command !== "string") return [];
    const isPlaceholder = command.length <= 200 && PLACEHOLDER.test(command);
    const around = (other: string): string[] | undefined =>
      runsPreScripts && at(data, "scripts", other) ? [other] : undefined;
    const hasShortForm = runner === "npm run" && (name === "test" || name === "start");
    const wireit = command === "wireit" ? at(data, "wireit", name) : undefined;
    return {
      name,
      command: textAt(wireit, "command") ?? command,
      sideCommands: wireit ? asList(at(wireit, "dependencies")).flatMap(wireitCall) : undefined,
      call: isPlaceholder ? undefined : callOf(hasShortForm ? "npm" : runner, name),
      needs: around(`pre${name}`),
      followedBy: around(`post${name}`),
      file,
      line: () => lineOf("scripts", name),
    };
  });
}

/** Wireit names a script of the same package, or of another as "../parser:build". */
function wireitCall(dependency: unknown): string[] {
  const written = asText(dependency) ?? textAt(dependency, "script") ?? "";
  const [, folder = ".", name] = /^(?:(\.[^:]*):)?(.+)/.exec(written) ?? [];
  return name ? [`cd ${shellPath(folder)} && npm run ${shellWord(name)}`] : [];
}

export function defaultCommands({ manager }: NodeManager, rootFlag: string): Commands {
  return { install: `${manager} install`, add: manager === "npm" ? "npm install" : `${manager} add${rootFlag}` };
}

/** pnpm and Yarn 1 refuse to add to a workspace's root without a flag, and refuse that flag where they see no workspace. */
export async function rootFlagOf(
  files: Files,
  folder: string,
  manager: NodeManager,
  manifest?: Manifest,
): Promise<string> {
  if (manager.isYarnClassic) return at(manifest?.data, "workspaces") ? " -W" : "";
  const file = manager.manager === "pnpm" && files.pick(folder, "pnpm-workspace.yaml");
  // Since pnpm 10, the file may hold only settings.
  return file && at(await files.yaml(file), "packages") ? " -w" : "";
}

export function isYarnBerry({ manager, isYarnClassic }: NodeManager): boolean {
  return manager === "yarn" && !isYarnClassic;
}

/** How to run a program that is installed in the project. */
export function localRunner({ manager }: NodeManager): string {
  return { pnpm: "pnpm exec", yarn: "yarn run", bun: "bunx" }[manager ?? ""] ?? "npx";
}

/** How to run a program straight from the registry. */
export function remoteRunner({ manager, isYarnClassic }: NodeManager): string {
  return { pnpm: "pnpm dlx", yarn: isYarnClassic ? "npx" : "yarn dlx", bun: "bunx" }[manager ?? ""] ?? "npx";
}
