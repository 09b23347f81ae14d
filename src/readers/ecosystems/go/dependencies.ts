// go.mod names the exact version of every module in the build, so go.sum is never opened.
import { groupBy } from "../../../base/collections.js";
import { folderOf, resolve } from "../../../base/paths.js";
import { plainVersion } from "../../../base/versions.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, PackageFacts, Source } from "../facts.js";
import { canonicalName } from "../registry.js";
import { type Directives, type Replacement, replacementsIn, valuesOf } from "./directives.js";
import { GO_MODULES, INCOMPATIBLE_MODULES } from "./registry.js";
import type { Workspace } from "./workspace.js";

interface RequiredModule extends Dependency {
  isDirect: boolean;
  /** The module that a `replace` builds in its place. */
  fork?: Source;
}

type ModuleDependencies = Pick<
  PackageFacts,
  "dependencies" | "lockedVersion" | "lockedDependencies" | "sourceOf" | "listsIndirect"
>;

export function readDependencies(file: string, module: Directives, workspace?: Workspace): ModuleDependencies {
  const required = requiredModules(file, module, workspace);
  const forks = new Map(required.map(({ name, fork }) => [name, fork]));
  let byName: Map<string, RequiredModule[]> | undefined;
  return {
    dependencies: required.filter(({ isDirect }) => isDirect),
    async lockedVersion({ name, version, versionKind }) {
      if (version !== undefined) return versionKind === "pinned" ? version : undefined;
      // Until `go mod tidy` is run, a module that the code imports is still marked indirect.
      byName ??= groupBy(required, (one) => canonicalName(GO_MODULES, one.name));
      const same = byName.get(canonicalName(GO_MODULES, name));
      return same?.every(({ isDirect }) => !isDirect) ? same[0]?.version : undefined;
    },
    // Before Go 1.17, go.mod left out the modules that another module's go.mod names.
    listsIndirect: !/^1\.(?:\d|1[0-6])(?!\d)/.test(valuesOf(module, "go")[0] ?? ""),
    sourceOf: async ({ name }) => forks.get(name),
    lockedDependencies: async () =>
      required.flatMap((module) => {
        const { name, registry, version, versionKind, scope, isDirect, file, line } = { ...module, ...module.fork };
        if (isDirect || scope === "local") return [];
        const locked = versionKind === "pinned" ? version : undefined;
        return { name, registry, version: locked, scope: "runtime", file, line: line() };
      }),
  };
}

function requiredModules(file: string, module: Directives, workspace: Workspace | undefined): RequiredModule[] {
  const tools = modulesOfTools(module);
  const tables = [workspace?.replacements, replacementsIn(module, file)];
  return (module.get("require") ?? []).map(({ words: [name = "", declared], line, isIndirect }) => {
    const replacement = tables.map((table) => table?.get(`${name} ${declared}`) ?? table?.get(name)).find(Boolean);
    const required = { name, declared, file, line: () => line, isDirect: !isIndirect || tools.has(name) };
    const local = { ...required, scope: "local", isShipped: !isIndirect } as const;
    if (workspace?.modules.has(name)) return { ...local, folder: workspace.modules.get(name) };
    if (replacement && !replacement.version && isOwnPath(replacement.target)) {
      return { ...local, folder: resolve(folderOf(replacement.file), replacement.target) };
    }
    // A fork or a vendored copy still shows the public module's technology, but is not the release that is required.
    const isFork = replacement !== undefined && replacement.target !== name;
    const written = isFork ? declared : (replacement?.version ?? declared);
    return {
      ...required,
      ...releaseOf(written),
      versionKind: isFork ? "minimum" : "pinned",
      fork: isFork ? forkOf(replacement) : undefined,
      scope: isIndirect ? "development" : "runtime",
      isDownloaded: true,
    };
  });
}

function releaseOf(written: string | undefined): Pick<Dependency, "registry" | "version"> {
  const registry = written?.endsWith("+incompatible") ? INCOMPATIBLE_MODULES : undefined;
  return { registry, version: plainVersion(written?.replace("+incompatible", "")) };
}

/** Undefined for a copy in a folder, which has no name or version of its own. */
function forkOf({ target, version, file, line }: Replacement): Source | undefined {
  if (version === undefined) return undefined;
  return { name: target, declared: version, ...releaseOf(version), versionKind: "pinned", file, line: () => line };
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
