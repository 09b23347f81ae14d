import { folderOf } from "../../../base/paths.js";
import { plainVersion } from "../../../base/versions.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency } from "../facts.js";
import { canonicalName } from "../registry.js";
import { type Directives, replacementsIn, valuesOf } from "./directives.js";
import { GO_MODULES } from "./registry.js";
import type { Workspace } from "./workspace.js";

/** go.mod names the exact versions, so go.sum is never opened. */
export function readDependencies(file: string, module: Directives, workspace: Workspace | undefined): Dependency[] {
  const required = module.get("require") ?? [];
  const tools = modulesOfTools(module);
  const tables = [workspace?.replacements, replacementsIn(module)];
  return required.flatMap(({ words: [name = "", declared], line, isIndirect }) => {
    if (isIndirect && !tools.has(name)) return [];
    const [target = "", pinned] =
      tables.map((table) => table?.get(`${name} ${declared}`) ?? table?.get(name)).find(Boolean) ?? [];
    // A fork or a vendored copy is still the public module, but a fork's version numbers are its own.
    const isOwnFolder = target !== "" && !pinned && isOwnPath(target);
    const version = versionOf(target === name ? pinned : declared);
    const scope = isOwnFolder || workspace?.modules.has(name) ? "local" : isIndirect ? "development" : "runtime";
    return [{ name, version, scope, file, line: () => line }];
  });
}

/** Until `go mod tidy` is run, a module that the code imports is still marked indirect. */
export function indirectVersion(module: Directives, name: string): string | undefined {
  const isNamed = (path = ""): boolean => canonicalName(GO_MODULES, path) === name;
  const required = module.get("require")?.filter(({ words }) => isNamed(words[0])) ?? [];
  return required.every(({ isIndirect }) => isIndirect) ? versionOf(required[0]?.words[1]) : undefined;
}

function versionOf(written: string | undefined): string | undefined {
  return plainVersion(written?.replace("+incompatible", ""));
}

/** The module of a `tool` is marked indirect, though the project asks for it by name. */
function modulesOfTools(module: Directives): Set<string> {
  const required = new Set(valuesOf(module, "require"));
  const modules = new Set<string>();
  for (const tool of valuesOf(module, "tool")) {
    let path = tool;
    while (path !== "." && !required.has(path)) path = folderOf(path);
    modules.add(path);
  }
  return modules;
}
