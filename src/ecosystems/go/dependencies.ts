import { folderOf } from "../../tree/paths.js";
import { isOwnPath } from "../../tree/vendored.js";
import { plainVersion } from "../../versions.js";
import type { Dependency } from "../ecosystem.js";
import { type Directives, replacementsIn, valuesOf } from "./directives.js";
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
    const version = plainVersion((target === name ? pinned : declared)?.replace("+incompatible", ""));
    const scope = isOwnFolder || workspace?.modules.has(name) ? "local" : isIndirect ? "development" : "runtime";
    return [{ name, version, scope, file, line: () => line }];
  });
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
