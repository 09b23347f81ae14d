import { defined } from "../../../base/collections.js";
import { isWithin, join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";

const BUILD_COMMANDS = { "Makefile.PL": "perl Makefile.PL && make", "Build.PL": "perl Build.PL && ./Build" };

export function commandsOf(files: Files, folder: string, isCarton: boolean): Commands {
  const has = (...names: string[]): boolean => files.pick(folder, ...names) !== undefined;
  const holds = (inner: string, pattern: string): boolean =>
    files.find(pattern).some(({ path }) => isWithin(inner, path));
  const run = (command: string): string => (isCarton ? `carton exec ${command}` : command);
  const install = has("cpanfile", "Makefile.PL", "Build.PL")
    ? "cpanm --installdeps ."
    : "dzil authordeps --missing | cpanm && dzil listdeps --missing | cpanm";
  const build = Object.entries(BUILD_COMMANDS).find(([manifest]) => has(manifest))?.[1];
  const buildAndTest = build ? `${build} test` : "dzil test";
  // XS is C, which must be compiled before a test can load it.
  const test = holds(folder, "*.xs") ? buildAndTest : run("prove -lr t");
  return defined({
    install: isCarton ? "carton install" : install,
    build: build ?? (has("dist.ini") ? "dzil build" : undefined),
    test: holds(join(folder, "t"), "*.t") ? test : undefined,
    lint: has(".perlcriticrc") && files.folders.has(join(folder, "lib")) ? run("perlcritic lib") : undefined,
    start: has("app.psgi") ? run("plackup app.psgi") : undefined,
  });
}
