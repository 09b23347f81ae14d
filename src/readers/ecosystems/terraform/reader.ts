// Terraform and OpenTofu. A folder of .tf files is a module, and so a package.
import { groupBy } from "../../../base/collections.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import { blocksAt } from "../../../formats/hcl.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { LockedDependency, PackageFacts } from "../facts.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { commandsOf } from "./commands.js";
import { EXACT, modulesIn, providerName, providersIn } from "./dependencies.js";
import { type HclFile, parseAll, textOf } from "./hcl-files.js";

const LOCK = ".terraform.lock.hcl";
const USUAL_NAMES = ["main.tf", "versions.tf", "terraform.tf", "providers.tf"];

/** What lies in a module's modules/ folder is a part of it. */
export function locate(files: Files, { folder }: Pick<File, "folder">): string {
  const [, parent = ".", below = ""] = /^(?:(.*?)\/)??modules\/(.+)$/.exec(folder) ?? [];
  const isPart = below !== "" && !/(?:^|\/)(?:examples?|tests?)(?:\/|$)/.test(below);
  return isPart && isModule(files, parent) && !files.pick(folder, LOCK) ? parent : folder;
}

const filesByPackage = oncePerScan((files) =>
  groupBy([...files.find("*.tf"), ...files.find("*.tofu")], (file) => locate(files, file)),
);

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const own = filesByPackage(files, "").get(folder) ?? [];
  if (own.length === 0) return undefined;
  const parsed = await parseAll(
    files,
    own.map(({ path }) => path),
  );
  const has = (...types: string[]): boolean => parsed.some(({ top }) => blocksAt(top, ...types).length > 0);
  const folders = enclosingFolders(files, folder);
  // Inside a module, a folder with no settings, provider or resource holds only snippets to be copied or included.
  const isSnippet = parsed.length === own.length && !has("terraform") && !has("provider") && !has("resource");
  if (isSnippet && folders.slice(1).some((above) => isModule(files, above))) return undefined;

  const lockFile = files.pick(folder, LOCK);
  const locked = (await parseAll(files, lockFile ? [lockFile] : [])).flatMap(lockedProviders);
  const versions = new Map(locked.map(({ name, version }) => [name, version]));
  const isTofu =
    own.some(({ extension }) => extension === "tofu") ||
    nearestFile(files, folders, ".opentofu-version") !== undefined ||
    (lockFile !== undefined && (await files.text(lockFile))?.includes("registry.opentofu.org/") === true);
  const manager = isTofu ? "opentofu" : "terraform";
  const usual = USUAL_NAMES.flatMap((name) => files.pick(folder, name) ?? []);
  const hasBackend = has("terraform", "backend") || has("terraform", "cloud");
  return {
    ...soleManager(manager, lockFile),
    manifests: usual.length > 0 ? usual : own.slice(0, 1).map(({ path }) => path),
    toolchains: parsed.flatMap((one) => requiredVersions(one, manager)).slice(0, 1),
    dependencies: [...providersIn(parsed), ...parsed.flatMap(modulesIn)],
    lockedVersion: async ({ name }) => versions.get(name),
    lockedDependencies: async () => locked,
    defaultCommands: await commandsOf(files, folder, isTofu ? "tofu" : "terraform", hasBackend),
  };
}

function requiredVersions({ file, top }: HclFile, toolchain: string): ToolchainVersion[] {
  return blocksAt(top, "terraform").flatMap(({ attributes }) => {
    const { value, line } = attributes.get("required_version") ?? {};
    return statedToolchain(toolchain, requirementOf(value, EXACT), file, line);
  });
}

function isModule(files: Files, folder: string): boolean {
  return files.inFolder(folder).some(({ extension }) => extension === "tf" || extension === "tofu");
}

function lockedProviders({ file, top }: HclFile): LockedDependency[] {
  return blocksAt(top, "provider").map((block) => ({
    name: providerName(block.labels[0] ?? ""),
    version: textOf(block, "version"),
    scope: "runtime",
    file,
    line: block.line,
  }));
}

export * from "./programs.js";
