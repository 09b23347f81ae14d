// Chart.yaml and Chart.lock. Charts of the first API version use requirements.yaml and requirements.lock.
import { defined, groupBy } from "../../../base/collections.js";
import { join, resolve } from "../../../base/paths.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { bestVersion } from "../locks.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { yamlIn } from "../yaml-manifest.js";

export const EXACT: RegExp = /^=?v?\d+\.\d+\.\d+(?:[-+][\w.+-]*)?$/;

export async function readChart(files: Files, folder: string, file: string): Promise<PackageFacts> {
  const chart = await yamlIn(files, file);
  const listed = chart
    .get("dependencies")
    .or((await yamlIn(files, files.pick(folder, "requirements.yaml"))).get("dependencies"));
  const lockFile = files.pick(folder, "Chart.lock", "requirements.lock");
  const lockedCharts = (await yamlIn(files, lockFile)).get("dependencies").items;
  const locked = groupBy(lockedCharts, (one) => one.get("name").text);
  const kubeVersion = chart.get("kubeVersion");
  const needsFetching = listed.items.some((one) => one.get("repository").text);
  const hasUnitTests = files.inFolder(join(folder, "tests")).some(({ name }) => name.endsWith("_test.yaml"));
  return {
    ...soleManager("helm", lockFile),
    name: chart.get("name").text,
    version: chart.get("version").text,
    manifests: [file, ...(files.pick(folder, "values.yaml") ? [join(folder, "values.yaml")] : [])],
    // The "-0" in ">=1.25.0-0" is there to admit versions such as 1.25.3-gke.1, and is no part of the version.
    toolchains: statedToolchain(
      "kubernetes",
      requirementOf(kubeVersion.text?.replaceAll("-0", ""), EXACT),
      file,
      kubeVersion.line,
    ),
    dependencies: listed.items.flatMap((one) => dependencyOf(folder, one)),
    lockedVersion: async (dependency) => {
      // Under aliases, one chart may be locked at several versions.
      const versions = locked.get(dependency.name)?.flatMap((one) => one.get("version").text ?? []);
      return bestVersion(versions ?? [], dependency, "helm");
    },
    defaultCommands: defined({
      // `helm dependency build` refuses a repository that has not been added by hand.
      install: needsFetching ? "helm dependency update" : undefined,
      build: "helm package .",
      test: hasUnitTests ? "helm unittest ." : undefined,
      lint: "helm lint .",
    }),
  };
}

/** A chart with no repository lies in charts/. */
function dependencyOf(folder: string, entry: YamlNode): Dependency[] {
  const { text: name, file, line } = entry.get("name");
  if (!name) return [];
  const repository = entry.get("repository").text || `file://charts/${name}`;
  const path = repository.startsWith("file://") ? repository.slice("file://".length) : undefined;
  const place =
    path === undefined ? { scope: "runtime" as const } : { scope: "local" as const, folder: resolve(folder, path) };
  return [{ name, ...requirementOf(entry.get("version").text, EXACT), ...place, file, line: () => line }];
}
