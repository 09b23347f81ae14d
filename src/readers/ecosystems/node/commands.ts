import type { Commands } from "../../../base/terms.js";
import { commandsFromScripts } from "../scripts.js";
import type { NodeManager } from "./manager.js";
import { type Manifest, scriptsOf } from "./manifest.js";

// What `npm init` writes, and other scripts that only print something.
const PLACEHOLDER = /^\s*(?:echo\s[^&|;>]*)?(?:(?:&&|;)?\s*exit \d\s*)?$/;

export function declaredCommands(manifest: Manifest, { manager }: NodeManager): Commands {
  const scripts = scriptsOf(manifest).filter(({ command }) => command.length > 200 || !PLACEHOLDER.test(command));
  // `run` is never left out where a manager has a command of the script's name: `bun test` is not `bun run test`.
  const run = (name: string): string =>
    manager === "npm" && (name === "test" || name === "start") ? `npm ${name}` : `${manager} run ${name}`;
  const commands = commandsFromScripts(
    scripts.map(({ name }) => name),
    run,
  );

  // These names mean different things in different projects, so the script itself must show which.
  for (const { name, command } of scripts) {
    // Where both exist, `format` only checks.
    if (/^(?:format|fmt):(?:fix|write)$/.test(name)) commands.format = run(name);
    if (name === "serve" && /\b(?:vue-cli-service|ng|webpack) serve\b/.test(command)) commands.dev ??= run(name);
    if (/^(?:check|types)$/.test(name) && /\b(?:(?:vue-)?tsc|svelte-check|astro check)\b/.test(command)) {
      commands.typecheck ??= run(name);
    }
    if (name === "start" && /^(?:react-scripts start|ng serve|expo start|vite$|nodemon\b)/.test(command)) {
      commands.dev ??= run(name);
    }
  }
  return commands;
}

export function defaultCommands({ manager, isYarnClassic }: NodeManager, hasMembers: boolean): Commands {
  // pnpm and Yarn 1 refuse to add to a workspace's root unless told that it is meant.
  const rootFlag = manager === "pnpm" ? " -w" : isYarnClassic ? " -W" : "";
  return {
    install: `${manager} install`,
    add: manager === "npm" ? "npm install" : `${manager} add${hasMembers ? rootFlag : ""}`,
  };
}

/** How to run a program that is installed in the project. */
export function localRunner({ manager }: NodeManager): string {
  return { pnpm: "pnpm exec", yarn: "yarn run", bun: "bunx" }[manager ?? ""] ?? "npx";
}

/** How to run a program straight from the registry. */
export function remoteRunner({ manager, isYarnClassic }: NodeManager): string {
  return { pnpm: "pnpm dlx", yarn: isYarnClassic ? "npx" : "yarn dlx", bun: "bunx" }[manager ?? ""] ?? "npx";
}
