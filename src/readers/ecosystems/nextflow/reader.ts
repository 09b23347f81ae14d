// Nextflow: nextflow.config, the shared modules in modules.json, and the conda environments of the steps.
import { defined } from "../../../base/collections.js";
import { folderOf, join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { manifestIn } from "../keyed-manifest.js";
import { soleManager } from "../manager.js";
import { condaDependencies } from "../pipelines.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { manifestText } from "../text.js";
import { pipelineName, profileNames } from "./config.js";

const EXACT = /^=?\d[\w.-]*$/;
const PLUGIN = /\bid[ \t(]{1,9}["']([\w-]+)(?:@([~\w.-]+))?["']/g;
const REQUIRED_VERSION = /\bnextflowVersion[ \t]{0,40}=[ \t]{0,9}["']!?([^"'\n]{1,40})/;

/** Every module has a main.nf too, so the pipeline is the outermost folder. */
export function locate(files: Files, { folder }: File): string | undefined {
  return enclosingFolders(files, folder).findLast((at) =>
    files.pick(at, "nextflow.config", ...(at === "." ? ["main.nf"] : [])),
  );
}

export async function read(files: Files, folder: string): Promise<PackageFacts> {
  const file = files.pick(folder, "nextflow.config") ?? "";
  const script = files.pick(folder, "main.nf");
  const config = file && blankComments(await manifestText(files, file), SYNTAX.c);
  const lineAt = lineFinder(config);
  const required = REQUIRED_VERSION.exec(config);
  const plugins = [...config.matchAll(PLUGIN)].map(
    ({ 1: name = "", 2: version, index }): Dependency => ({
      name,
      ...requirementOf(version, EXACT),
      scope: "runtime",
      file,
      line: () => lineAt(index),
    }),
  );
  const shared = await sharedModules(files, folder);
  const copies = new Set(shared.map(({ name }) => join(folder, `modules/${name}`)));
  // What a copied module needs is installed for that module, and says little of the pipeline's own code.
  const tools = (await condaDependencies(files, folder)).map(
    (tool): Dependency => (copies.has(folderOf(tool.file)) ? { ...tool, scope: "frozen" } : tool),
  );
  return {
    ...soleManager("nextflow", undefined),
    name: pipelineName(config),
    manifests: [file, script ?? ""].filter(Boolean),
    toolchains: statedToolchain("nextflow", requirementOf(required?.[1], EXACT), file, lineAt(required?.index ?? 0)),
    dependencies: [...plugins, ...shared, ...tools],
    defaultCommands: commandsOf(files, folder, config),
  };
}

/** nf-core copies each module into the pipeline, and notes the commit that it came from. */
async function sharedModules(files: Files, folder: string): Promise<Dependency[]> {
  const file = files.pick(folder, "modules.json");
  if (!file) return [];
  const { data, lineOf } = await manifestIn(files, file);
  const owners = entriesOf(data?.repos).flatMap(([, kinds]) =>
    entriesOf(kinds).flatMap(([, byOwner]) => entriesOf(byOwner)),
  );
  return owners.flatMap(([owner, modules]) =>
    entriesOf(modules).map(([name, module]) => ({
      name: `${owner}/${name}`,
      declared: textAt(module, "git_sha"),
      scope: "runtime",
      file,
      line: () => lineOf(name),
    })),
  );
}

function commandsOf(files: Files, folder: string, config: string): Commands {
  const declared = profileNames(config);
  const hasProfile = (name: string): boolean => declared.includes(name);
  const profiles = ["test", "docker"].filter(hasProfile).join(",");
  const outdir = /\boutdir[ \t]{0,40}=[ \t]{0,9}null/.test(config) ? " --outdir results" : "";
  // Without the inputs of a test profile, a run needs arguments that only its user knows.
  const testRun =
    files.pick(folder, "main.nf") && hasProfile("test") ? `nextflow run . -profile ${profiles}${outdir}` : undefined;
  return defined({
    dev: testRun,
    test: files.pick(folder, "nf-test.config")
      ? `nf-test test${hasProfile("test") ? ` --profile ${profiles}` : ""}`
      : testRun,
    lint: files.pick(folder, ".nf-core.yml") && "nf-core pipelines lint",
  });
}

export * from "./programs.js";
