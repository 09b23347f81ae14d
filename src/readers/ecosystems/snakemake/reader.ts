// Snakemake: the Snakefile with its rules, their wrappers, and the conda environments of the steps.
import { defined } from "../../../base/collections.js";
import { folderOf, isWithin, join, nameOf, resolve } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { soleManager } from "../manager.js";
import { condaDependencies } from "../pipelines.js";
import type { Registry } from "../registry.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { manifestText } from "../text.js";

const WRAPPERS: Registry = { id: "snakemake-wrappers", purlType: "generic" };
const WRAPPER = /\bwrapper:\s{0,40}["']([\w.-]+)\/([\w./-]+)["']/g;
const MIN_VERSION = /\bmin_version\(\s{0,9}["']([\d.]+)/;
const CONFIG_FILE = /^configfile:\s{0,40}["']([^"'\n]{1,200})/m;

/** Snakemake also looks in workflow/. A Snakefile further down is a part of the outermost. */
export function locate(files: Files, { folder }: File): string {
  const outermost = enclosingFolders(files, folder).findLast((at) => snakefileIn(files, at)) ?? folder;
  return nameOf(outermost) === "workflow" ? folderOf(outermost) : outermost;
}

function snakefileIn(files: Files, folder: string): string | undefined {
  return files.pick(folder, "Snakefile") ?? files.pick(join(folder, "workflow"), "Snakefile");
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = snakefileIn(files, folder);
  if (!file) return undefined;
  const codeOf = async (path: string): Promise<string> => blankComments(await manifestText(files, path), SYNTAX.python);
  const code = await codeOf(file);
  const lists = [await condaDependencies(files, folder), wrappersIn(file, code)];
  for (const { path } of files.find("*.smk"))
    if (isWithin(folder, path)) lists.push(wrappersIn(path, await codeOf(path)));
  const minVersion = MIN_VERSION.exec(code);
  const environment = files.pick(folder, "environment.yml", "environment.yaml");
  const dependencies = lists.flat();
  const hasStepEnvironments = dependencies.some((one) => one.file !== environment);
  return {
    ...soleManager("conda", undefined),
    manifests: environment ? [file, environment] : [file],
    toolchains: statedToolchain(
      "snakemake",
      { version: minVersion?.[1] },
      file,
      lineFinder(code)(minVersion?.index ?? 0),
    ),
    dependencies,
    defaultCommands: defined({
      install: environment && `conda env create -f ${nameOf(environment)}`,
      ...commandsOf(files, folder, CONFIG_FILE.exec(code)?.[1], hasStepEnvironments ? " --use-conda" : ""),
    }),
  };
}

/** "v3.3.3/bio/star/align" is the wrapper bio/star/align, at that release of the wrapper repository. */
function wrappersIn(file: string, code: string): Dependency[] {
  const lineAt = lineFinder(code);
  return [...code.matchAll(WRAPPER)].map(({ 0: whole, 1: release, 2: name = "", index }) => ({
    name,
    registry: WRAPPERS,
    ...requirementOf(release, /./),
    scope: "runtime",
    file,
    line: () => lineAt(index + whole.length),
  }));
}

/** The config file is read from the working folder, which for the test data is .test/. */
function commandsOf(files: Files, folder: string, configFile: string | undefined, flags: string): Commands {
  const canRunIn = (at: string): boolean =>
    files.folders.has(at) && (configFile === undefined || files.has(resolve(at, configFile) ?? ""));
  return {
    test: canRunIn(join(folder, ".test")) ? `snakemake --directory .test --cores 1${flags}` : undefined,
    lint: canRunIn(folder) ? "snakemake --lint" : undefined,
    start: canRunIn(folder) ? `snakemake --cores all${flags}` : undefined,
  };
}

export * from "./programs.js";
