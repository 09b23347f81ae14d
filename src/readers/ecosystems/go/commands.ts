import { unique } from "../../../base/collections.js";
import { join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import type { Files } from "../../../tree/files.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { type Directives, valuesOf } from "./directives.js";
import { hasOnePackage, onlyProgram } from "./packages.js";
import type { Workspace } from "./workspace.js";

const LINT_CONFIGS = [".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json"];

/** More modules than this make a command too long to read. */
const MAX_PATTERNS = 8;

export const DEPENDENCY_COMMANDS: Commands = { install: "go mod download", add: "go get" };

export async function moduleCommands(files: Files, folder: string, module: Directives): Promise<Commands> {
  const tools = new Set(valuesOf(module, "tool").map(nameOf));
  const linter = tools.has("golangci-lint") ? "go tool golangci-lint" : "golangci-lint";
  const isLinted = nearestFile(files, enclosingFolders(files, folder), ...LINT_CONFIGS) !== undefined;
  const program = await onlyProgram(files, folder, lastNameOf(valuesOf(module, "module")[0] ?? ""));
  const start = program && (await startCommand(files, folder, program));
  return {
    ...DEPENDENCY_COMMANDS,
    ...(tools.has("air") && { dev: "go tool air" }),
    ...commandsFor("./..."),
    ...(isLinted && { lint: `${linter} run` }),
    ...(program && outputClashesWithFolder(files, folder, module, program) && { build: "go build -o bin/ ./..." }),
    ...(start && { start }),
  };
}

const SERVER_FILE = /^(?:serve|server|run|start)(?:_cmd)?\.go$/;

/**
 * Without its subcommand, a server that is built on Cobra only prints its usage. There is no command where that
 * subcommand has others below it, or takes arguments.
 */
async function startCommand(files: Files, folder: string, program: string): Promise<string | undefined> {
  const run = `go run ${program === folder ? "." : shellWord(`./${files.relative(folder, program)}`)}`;
  const homes = [program, join(program, "cmd"), ...["cmd", "cli", "internal/cmd"].map((name) => join(folder, name))];
  for (const { name, path } of unique(homes).flatMap((home) => files.inFolder(home))) {
    const text = SERVER_FILE.test(name) ? await files.glance(path) : "";
    if (!text.includes("cobra.Command{") || !/^serve|ListenAndServe|\b[Ss]erver\b/.test(name + text)) continue;
    const [use = "", ...others] = Array.from(text.matchAll(/\bUse: +"([^"]*)"/g), ([, words]) => words);
    if (!/^(?:serve|server|run|start)\b/.test(use)) continue;
    return others.length === 0 && /^\w+$/.test(use) && /\bRunE?:/.test(text) ? `${run} ${use}` : undefined;
  }
  return run;
}

/** Where go.work has no module beside it, "./..." matches nothing. The pattern "work" came with Go 1.25. */
export function workspaceCommands({ uses, directives }: Workspace): Commands {
  const [version = ""] = valuesOf(directives, "go");
  const patterns = [...uses].map((used) => shellWord(`./${used}/...`));
  const isShort = patterns.length > 0 && patterns.length <= MAX_PATTERNS;
  const packages = compareVersions(version, "1.25") >= 0 ? "work" : isShort && patterns.join(" ");
  return { install: "go mod download", ...(packages && commandsFor(packages)), format: "gofmt -w ." };
}

/** Under a go.work that does not list it, a module builds only with the workspace turned off. */
export function withoutWorkspace(commands: Commands): Commands {
  return Object.fromEntries(Object.entries(commands).map(([job, command]) => [job, `GOWORK=off ${command}`]));
}

function commandsFor(packages: string): Commands {
  return {
    build: `go build ${packages}`,
    test: `go test ${packages}`,
    lint: `go vet ${packages}`,
    format: `go fmt ${packages}`,
  };
}

/**
 * If "./..." matches one program, `go build` writes a file named after it. That fails if a folder has the same name.
 */
function outputClashesWithFolder(files: Files, folder: string, module: Directives, program: string): boolean {
  const path = program === folder ? (valuesOf(module, "module")[0] ?? "") : program;
  return hasOnePackage(files, folder) && files.folders.has(join(folder, lastNameOf(path)));
}

/** "ferry" for example.com/ferry/v2. */
function lastNameOf(path: string): string {
  return nameOf(path.replace(/\/v\d+$/, ""));
}
