import { textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

/** A setting of pnpm: `linkWorkspacePackages` in pnpm-workspace.yaml, or `link-workspace-packages` in .npmrc. */
export async function pnpmSetting(files: Files, root: string, name: string): Promise<string | undefined> {
  const file = files.pick(root, "pnpm-workspace.yaml");
  const dashed = name.replace(/[A-Z]/g, "-$&").toLowerCase();
  return textAt(file && (await files.yaml(file)), name) ?? (await npmrcAt(files, root)).get(dashed);
}

const npmrcAt = oncePerScan(async (files, folder): Promise<Map<string, string>> => {
  const file = files.pick(folder, ".npmrc");
  const text = (file && (await files.text(file))) ?? "";
  const settings = text.matchAll(/^([\w-]+)[ \t]*=[ \t]*"?([\w.]+)/gm);
  return new Map(Array.from(settings, ([, name = "", value = ""]) => [name, value]));
});

/** A setting of Yarn 2 and later. Few files have those that matter here, so most are not parsed. */
export async function yarnSetting(files: Files, root: string, name: string): Promise<unknown> {
  const file = files.pick(root, ".yarnrc.yml");
  return file && (await files.text(file))?.includes(name) ? (await files.yaml(file))?.[name] : undefined;
}
