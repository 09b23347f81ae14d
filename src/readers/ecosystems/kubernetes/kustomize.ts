// A repository of Kubernetes manifests, with or without kustomizations.
import { compareText } from "../../../base/collections.js";
import { depthOf, folderOf, resolve } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { gitSource } from "../git-source.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { yamlIn } from "../yaml-manifest.js";
import { EXACT } from "./helm.js";
import { CHARTS } from "./registry.js";

const REMOTE = /^(?:[a-z]+:\/\/|git@|github\.com\/)/;

export async function readKustomizations(files: Files): Promise<PackageFacts> {
  const paths = [...files.find("kustomization.yaml"), ...files.find("kustomization.yml")]
    .map(({ path }) => path)
    .sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b));
  const all = await Promise.all(paths.map((path) => yamlIn(files, path)));
  const resources = all.flatMap((one) => ["resources", "bases", "components"].flatMap((key) => one.get(key).items));
  const included = new Set(resources.map(({ file, text = "" }) => resolve(folderOf(file), text)));
  const [entry, another] = all.filter(
    (one) => one.get("kind").text !== "Component" && one.exists && !included.has(folderOf(one.file)),
  );
  const charts = all.flatMap((one) => one.get("helmCharts").items).flatMap(chartOf);
  // With several overlays, such as staging and production, there is no single build command.
  const target = entry && !another ? shellPath(folderOf(entry.file)) : undefined;
  return {
    ...soleManager(paths.length > 0 ? "kustomize" : null, undefined),
    manifests: paths,
    dependencies: [...resources.flatMap(remoteResource), ...charts],
    defaultCommands: target ? { build: `kustomize build ${charts.length > 0 ? "--enable-helm " : ""}${target}` } : {},
  };
}

function remoteResource({ text = "", file, line }: YamlNode): Dependency[] {
  const url = text.replace("//raw.githubusercontent.com/", "//github.com/");
  const source = REMOTE.test(url) ? gitSource(url, CHARTS) : undefined;
  const tag = /(?:[?&](?:ref|version)=|\/)(v?\d+\.\d+[\w.-]*)(?:[/&]|$)/.exec(url.slice(0, 500))?.[1];
  return source ? [{ ...source, ...requirementOf(tag, /./), scope: "runtime", file, line: () => line }] : [];
}

function chartOf(entry: YamlNode): Dependency[] {
  const { text: name, file, line } = entry.get("name");
  if (!name || !entry.get("repo").exists) return [];
  return [{ name, ...requirementOf(entry.get("version").text, EXACT), scope: "runtime", file, line: () => line }];
}
