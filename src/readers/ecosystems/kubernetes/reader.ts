// Kubernetes: Helm charts, and repositories of manifests.
import { folderOf, nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { readChart } from "./helm.js";
import { readKustomizations } from "./kustomize.js";

/** A chart in another's charts/ folder is a part of it. Helm takes the name in this letter case only. */
export function locate(files: Files, { folder, path }: File): string | undefined {
  const parent = folderOf(folder);
  const isPart = nameOf(parent) === "charts" && files.pick(folderOf(parent), "Chart.yaml");
  return isPart || nameOf(path) !== "Chart.yaml" ? undefined : folder;
}

export function read(files: Files, folder: string): Promise<PackageFacts> {
  const chart = files.pick(folder, "Chart.yaml");
  return chart ? readChart(files, folder, chart) : readKustomizations(files);
}

export * from "./programs.js";
