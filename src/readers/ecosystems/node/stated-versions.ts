// The versions of Node.js, Bun and the managers that a package's own files ask for.
import type { ToolchainVersion } from "../../../base/terms.js";
import { asList, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";
import { statedToolchain } from "../stated-toolchain.js";
import { requirementIn } from "./ranges.js";
import { rushAt } from "./rush.js";

const IDS = ["node", "bun", "deno", "npm", "pnpm", "yarn"];

// `yarn set version` saves Yarn itself in the repository, under a name with its version.
const YARN_PATH = /^"?yarn-?path"?:? .*?yarn-(\d+\.\d+\.\d+)\.c?js/im;

/** Node.js comes first. For each toolchain, exact pins such as Volta's come before ranges such as `engines`. */
export async function statedVersions(files: Files, folder: string, manifest?: Manifest): Promise<ToolchainVersion[]> {
  const pnpmFile = files.pick(folder, "pnpm-workspace.yaml");
  const rush = await rushAt(files, folder);
  return [
    ...(pnpmFile ? stated(await manifestIn(files, pnpmFile), "node", ["useNodeVersion"]) : []),
    ...(manifest ? inManifest(manifest) : []),
    ...(rush ? stated(rush, "node", ["nodeSupportedVersionRange"]) : []),
    ...(rush ? stated(rush, rush.manager, [`${rush.manager}Version`]) : []),
    ...(await savedYarn(files, folder)),
  ].sort((a, b) => IDS.indexOf(a.id) - IDS.indexOf(b.id));
}

function inManifest(manifest: Manifest): ToolchainVersion[] {
  const { data } = manifest;
  // A hash may follow the version: "pnpm@10.1.0+sha512.abc".
  const [, manager = "", version] = /^\^?(\w+)@([^+]+)/.exec(textAt(data, "packageManager") ?? "") ?? [];
  const inTable = (key: string): ToolchainVersion[] =>
    at(data, key) ? IDS.flatMap((id) => stated(manifest, id, [key, id])) : [];
  const devEngines = ["runtime", "packageManager"].flatMap((key) =>
    asList(at(data, "devEngines", key)).flatMap((engine) =>
      stated(manifest, textAt(engine, "name") ?? "", ["devEngines", key], textAt(engine, "version")),
    ),
  );
  return [
    ...stated(manifest, manager, ["packageManager"], version),
    ...inTable("volta"),
    ...devEngines,
    ...inTable("engines"),
  ];
}

function stated(
  { file, data, lineOf }: Manifest,
  id: string,
  keys: string[],
  range = textAt(data, ...keys),
): ToolchainVersion[] {
  // A version that no release has, as in `"npm": ">=99999"`, only forbids that manager.
  if (range === undefined || !IDS.includes(id) || /^\D*999/.test(range)) return [];
  return statedToolchain(id, { ...requirementIn(range), declared: range }, file, lineOf(...keys));
}

async function savedYarn(files: Files, folder: string): Promise<ToolchainVersion[]> {
  const file = files.pick(folder, ".yarnrc.yml", ".yarnrc");
  if (file === undefined) return [];
  return ((await files.text(file)) ?? "").split("\n").flatMap((text, index) => {
    const version = YARN_PATH.exec(text)?.[1];
    return version ? { id: "yarn", version, kind: "pinned", file, line: index + 1 } : [];
  });
}
