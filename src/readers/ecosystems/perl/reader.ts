// Perl: cpanfile, Makefile.PL, Build.PL and dist.ini, with Carton's snapshot.
import type { ToolchainVersion } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { manifestText } from "../text.js";
import { commandsOf } from "./commands.js";
import { type Declarations, type Prerequisite, parsePerlManifest } from "./declarations.js";
import { parseDistIni } from "./dist-ini.js";
import { CPAN } from "./registry.js";
import { readSnapshot } from "./snapshot.js";

const MANIFESTS = ["cpanfile", "Makefile.PL", "Build.PL", "dist.ini"];

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const manifests = MANIFESTS.flatMap((name) => files.pick(folder, name) ?? []);
  const lockFile = files.pick(folder, "cpanfile.snapshot");
  if (manifests.length === 0 && isLeftoverLock(folder)) return undefined;
  const declared = await Promise.all(manifests.map(async (file) => ({ file, ...(await readManifest(files, file)) })));
  const prerequisites = declared.flatMap(({ file, prerequisites }) => prerequisites.map((one) => ({ ...one, file })));
  const locked = lockFile ? await readSnapshot(files, lockFile) : [];
  const providers = new Map(locked.flatMap((one) => [...one.modules.keys()].map((module) => [module, one] as const)));

  function dependencyOf({ name, declared, isDevelopment, file, line }: Prerequisite & { file: string }): Dependency {
    const provider = providers.get(name);
    return {
      name,
      ...requirementOf(declared, /^\s*==/),
      registry: provider && { ...CPAN, purlPath: () => provider.name },
      scope: isDevelopment ? "development" : "runtime",
      file,
      line: () => line,
    };
  }

  return {
    ...soleManager(lockFile ? "carton" : "cpanm", lockFile),
    name: declared.find(({ name }) => name)?.name,
    manifests,
    toolchains: prerequisites.filter(({ name }) => name === "perl").flatMap(oldestPerl),
    dependencies: prerequisites.filter(({ name }) => name !== "perl").map(dependencyOf),
    lockedVersion: async ({ name }) => providers.get(name)?.version,
    // A bound is on a module, whose version need not be its distribution's.
    whyLockDiffers: async ({ name }, locked) =>
      providers.get(name)?.modules.get(name) === locked ? undefined : "overridden",
    lockedDependencies: async () =>
      locked.map(({ name, version, requirements, line }) => {
        const needs = requirements.flatMap((module) => providers.get(module)?.name ?? []);
        return { name, version, needs, file: lockFile ?? "", line };
      }),
    launcher: lockFile && "carton exec",
    defaultCommands: commandsOf(files, folder, lockFile !== undefined),
  };
}

async function readManifest(files: Files, file: string): Promise<Declarations> {
  const text = await manifestText(files, file);
  if (/\.ini$/i.test(file)) return parseDistIni(text);
  const found = parsePerlManifest(text);
  // Only a cpanfile is checked. The other manifests may hold any Perl, such as a regular expression with one brace.
  if (found.strayBrace && /cpanfile$/i.test(file)) {
    files.diagnostics.add("invalid-file", file, `invalid Perl at line ${found.strayBrace}: a brace has no partner`);
  }
  return found;
}

/** Perl also writes its versions as decimals, with three digits to a part: 5.010001 is 5.10.1. */
function oldestPerl({ declared = "", file, line }: Prerequisite & { file: string }): ToolchainVersion[] {
  const written = /5\.[\d.]+/.exec(declared.replaceAll("_", ""))?.[0];
  if (!written) return [];
  const [, minor, patch] = /^5\.(0\d\d?)(\d{0,3})$/.exec(written) ?? [];
  const parts = [minor, patch].flatMap((part) => (part ? Number(part.padEnd(3, "0")) : []));
  return [{ id: "perl", version: minor ? [5, ...parts].join(".") : written, kind: "minimum", file, line }];
}

export * from "./programs.js";
