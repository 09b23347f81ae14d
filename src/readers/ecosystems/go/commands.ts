import { groupBy } from "../../../base/collections.js";
import { folderOf, join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { type Directives, valuesOf } from "./directives.js";
import type { Workspace } from "./workspace.js";

const LINT_CONFIGS = [".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json"];

/** More modules than this make a command too long to read. */
const MAX_PATTERNS = 8;

export async function moduleCommands(files: Files, folder: string, module: Directives): Promise<Commands> {
  const tools = new Set(valuesOf(module, "tool").map(nameOf));
  const linter = tools.has("golangci-lint") ? "go tool golangci-lint" : "golangci-lint";
  const isLinted = nearestFile(files, enclosingFolders(files, folder), ...LINT_CONFIGS) !== undefined;
  const program = await onlyProgram(files, folder);
  return {
    install: "go mod download",
    add: "go get",
    ...(tools.has("air") && { dev: "go tool air" }),
    ...commandsFor("./..."),
    ...(isLinted && { lint: `${linter} run` }),
    ...(program && { start: `go run ${shellWord(program)}` }),
  };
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

const mainFilesByParent = oncePerScan((files) => groupBy(files.find("main.go"), (file) => folderOf(file.folder)));

/** The module's own folder if that is a program, else the only program in cmd/. */
async function onlyProgram(files: Files, folder: string): Promise<string | undefined> {
  const isSource = ({ name }: { name: string }): boolean => name.endsWith(".go") && !name.endsWith("_test.go");
  const own = files.pick(folder, "main.go") ?? files.inFolder(folder).find(isSource)?.path;
  if (await isProgram(files, own)) return ".";
  const programs = join(folder, "cmd");
  const nested = mainFilesByParent(files, "").get(programs) ?? [];
  const [only, another] = [...nested, ...files.inFolder(programs).filter((file) => file.name === "main.go")];
  return only && !another && (await isProgram(files, only.path))
    ? `./${files.relative(folder, only.folder)}`
    : undefined;
}

/** A build constraint may keep a file out of the package, as it does for generators. */
async function isProgram(files: Files, path: string | undefined): Promise<boolean> {
  const text = (path && (await files.source(path))) ?? "";
  return /^package main\b/m.test(text) && !/^\/\/(?:go:| \+)build /m.test(text);
}
