import { plainVersion } from "../../../base/versions.js";
import type { Dependency } from "../facts.js";
import type { CMakeProject } from "./cmake.js";
import { argumentAfter, type Call } from "./cmake-script.js";

type Named = [name: string | undefined, version?: string];

/** The commands that bring in a library, each with how to read it. */
const READERS = new Map<string, (call: Call) => Named[]>([
  ["find_package", found],
  ["fetchcontent_declare", fetched],
  ["externalproject_add", fetched],
  ["cpmaddpackage", added],
  ["cpmfindpackage", added],
]);

export function cmakeDependencies(project: CMakeProject): Dependency[] {
  return project.calls.flatMap((call) => {
    const read = READERS.get(call.command);
    if (!read) return [];
    const { file, line } = call;
    const scope = /(?:^|\/)(?:unit_?)?test(?:s|ing)?\//i.test(file) ? "development" : "runtime";
    const args = call.args.map((argument) => project.expand(argument) ?? argument);
    return read({ ...call, args }).flatMap(([name = "", version]): Dependency[] => {
      if (!/^[\w.+-]+$/.test(name)) return [];
      return [{ name, version: plainVersion(version), scope: name === project.name ? "local" : scope, file, line }];
    });
  });
}

/** `find_package(QT NAMES Qt6 Qt5)` takes the first that is installed. */
function found(call: Call): Named[] {
  const [name, version] = call.args;
  return [[argumentAfter(call, "NAMES") ?? name, version?.replace(/\.\.\..*/, "")]];
}

function fetched(call: Call): Named[] {
  const tag = argumentAfter(call, "GIT_TAG") ?? argumentAfter(call, "URL")?.replace(/^\w+:\/\/[^/]*/, "");
  return [[call.args[0], versionIn(tag)]];
}

/** CPM takes keywords, or one string: "gh:fmtlib/fmt#10.2.1". */
function added(call: Call): Named[] {
  const name = argumentAfter(call, "NAME");
  if (name) return [[name, argumentAfter(call, "VERSION") ?? versionIn(argumentAfter(call, "GIT_TAG"))]];
  const [, repository, tag] = /\/([\w.-]+)(?:[@#]([^/]*))?$/.exec(call.args[0]?.slice(0, 300) ?? "") ?? [];
  return [[repository?.replace(/\.git$/, ""), versionIn(tag)]];
}

/** The version within a tag or an archive's path: "release-1.12.1". A commit has none. */
function versionIn(text: string | undefined): string | undefined {
  return /(?<![\d.])\d+(?:\.\d+){1,3}/.exec(text ?? "")?.[0];
}
