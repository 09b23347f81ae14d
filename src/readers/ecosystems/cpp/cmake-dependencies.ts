import { folderOf, isWithin, nameOf } from "../../../base/paths.js";
import { plainVersion } from "../../../base/versions.js";
import type { Dependency, Requirement } from "../facts.js";
import { requirementOfTag } from "../tags.js";
import { library } from "./build.js";
import type { CMakeProject } from "./cmake.js";
import { argumentAfter, type Call } from "./cmake-script.js";
import { testOnlyCalls } from "./cmake-test-only.js";
import { pkgConfigModules } from "./pkg-config.js";

/** The commands that bring in a library, each with how to read it. */
const READERS = new Map<string, (call: Call) => Dependency[]>([
  ["find_package", foundPackage],
  ["fetchcontent_declare", fetchedProject],
  ["externalproject_add", fetchedProject],
  ["cpmaddpackage", cpmPackage],
  ["cpmfindpackage", cpmPackage],
  ["pkg_check_modules", checkedModules],
]);

/** `find_package` also finds programs that only the build runs. */
const BUILD_TOOLS = new Set(["pkgconfig", "git", "doxygen", "bison", "flex", "perl", "pythoninterp", "sphinx"]);

export function cmakeDependencies(project: CMakeProject): Dependency[] {
  const forTests = testOnlyCalls(project);
  // Scripts reuse a name such as VERSION for one library after another. So a variable has the first value that its own
  // file gave it since the library before. A second value in between is usually for one platform.
  const own = new Map<string, string>();
  const setSinceLibrary = new Set<string>();
  const libraries = project.calls.flatMap((call) => {
    const [variable, value] = call.command === "set" ? call.args : [];
    const key = `${call.file} ${variable}`;
    if (value !== undefined && !setSinceLibrary.has(key)) {
      own.set(key, value);
      setSinceLibrary.add(key);
    }
    const read = READERS.get(call.command);
    if (!read) return [];
    setSinceLibrary.clear();
    const args = call.args.map((text) => project.expand(text, (name) => own.get(`${call.file} ${name}`)) ?? text);
    const found = read({ ...call, args });
    return forTests.has(call) ? found.map((one): Dependency => ({ ...one, scope: "development" })) : found;
  });
  const scopeOf = ({ name, scope }: Dependency): Dependency["scope"] =>
    name === project.name ? "local" : BUILD_TOOLS.has(name.toLowerCase()) ? "development" : scope;
  // A folder that it adds from outside its own, such as ../common, is another project.
  const siblings = [...project.folders].filter(([folder]) => !isWithin(folderOf(project.file), folder));
  return [
    ...libraries.map((one) => ({ ...one, scope: scopeOf(one) })),
    ...siblings.map(
      ([folder, { file, line }]): Dependency => ({ name: nameOf(folder), scope: "local", folder, file, line }),
    ),
  ];
}

/** `find_package(QT NAMES Qt6 Qt5)` takes the first that is installed. */
function foundPackage(call: Call): Dependency[] {
  const [name, declared] = call.args;
  const version = plainVersion(declared?.replace(/\.\.\..*/, ""));
  const versionKind = call.args.includes("EXACT") ? "pinned" : "minimum";
  const requirement: Requirement = version ? { declared, version, versionKind } : {};
  return library(argumentAfter(call, "NAMES") ?? name, requirement, call.file, call.line);
}

function fetchedProject(call: Call): Dependency[] {
  const tag = argumentAfter(call, "GIT_TAG") ?? argumentAfter(call, "URL");
  return library(call.args[0], requirementOfTag(tag), call.file, call.line);
}

/** CPM takes keywords, or one string: "gh:fmtlib/fmt#10.2.1". */
function cpmPackage(call: Call): Dependency[] {
  const [, repository, short] = /\/([\w.-]+)(?:[@#]([^/]*))?$/.exec(call.args[0]?.slice(0, 300) ?? "") ?? [];
  const tag = argumentAfter(call, "VERSION") ?? argumentAfter(call, "GIT_TAG") ?? short;
  const name = argumentAfter(call, "NAME") ?? repository?.replace(/\.git$/, "");
  return library(name, requirementOfTag(tag), call.file, call.line);
}

/** `pkg_check_modules(PREFIX REQUIRED glib-2.0)`: a prefix for its variables, options in capitals, and the modules. */
function checkedModules({ args, file, line }: Call): Dependency[] {
  const modules = args.slice(1).filter((argument) => !/^[A-Z_]+$/.test(argument));
  return pkgConfigModules(modules.join(" "), file, line);
}
