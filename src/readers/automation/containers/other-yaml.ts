// The images that YAML names outside compose files and CI: Kubernetes manifests, Helm values and other pipelines.
import { lineFinder } from "../../../formats/lines.js";
import type { File } from "../../../tree/listing.js";
import type { ImageUse } from "../ci/model.js";
import { fillVariables } from "../variables.js";

// Helm's templates are not valid YAML until rendered, so their images are found by pattern.
const IMAGE =
  /(?:^[ \t-]*|[{,](?<!#.{0,200}) ?)["']?(image|imageName|repository)["']?:[ \t]+["']?((?=[\w$])(?:[\w./:@-]|\$\{[\w:./@${}-]*\}|\$)+)/gm;

/** Keys that show a file to be about containers. Anywhere else, `image` is a picture. */
const CONTAINER_KEYS = [
  "apiVersion",
  "containers",
  "jobs",
  "steps",
  "pipelines",
  "docker_container",
  "accessories",
  "ports",
];
const CONTAINER_KEY = new RegExp(`^[ \\t-]*(?:[\\w.]+\\.)?(?:${CONTAINER_KEYS.join("|")}):`, "m");
const HELM_VALUES = /(?:^|[._-])values[._-]/;

const WORKLOAD = /^kind: *["']?(?:Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob)\b/m;

/** A Kubernetes manifest that runs containers, and that is no template. */
export function isWorkload(text: string): boolean {
  return WORKLOAD.test(text) && !/\{[{%]|<%/.test(text);
}

export function imagesInYaml(file: File, text: string): ImageUse[] {
  if (!text.includes("image")) return [];
  const isValues = HELM_VALUES.test(file.name);
  if (!isValues && !CONTAINER_KEY.test(text)) return [];
  const lineAt = lineFinder(text);
  const firstLines = new Map<string, number>();
  for (const { 1: key, 2: written = "", index } of text.matchAll(IMAGE)) {
    if ((isValues || key !== "repository") && !firstLines.has(written)) firstLines.set(written, lineAt(index));
  }
  return [...firstLines].map(([written, line]) => ({
    image: fillVariables(written, () => undefined),
    file: file.path,
    line,
  }));
}
