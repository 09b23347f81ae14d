// Clues in container images: those of services, of Kubernetes manifests and Helm values, and of other pipelines.

import { folderOf } from "../../../base/paths.js";
import { versionInTag } from "../../../catalog/image-tags.js";
import type { ImageUse } from "../../../readers/automation/ci/model.js";
import { parseImage } from "../../../readers/automation/containers/image.js";
import { imagesInYaml } from "../../../readers/automation/containers/other-yaml.js";
import type { File } from "../../../tree/listing.js";
import { ciJobsOf } from "../../automation/ci.js";
import { composeFilesOf } from "../../automation/containers.js";
import { servicesOf } from "../../automation/services.js";
import type { Inventory } from "../../inventory.js";
import type { Clue } from "../clue.js";
import { ownerOfConfig } from "../owners.js";

/** The clues of the compose files and CI files that are parsed, and the paths of those files. */
export async function parsedImageClues(inventory: Inventory): Promise<{ clues: Clue[]; parsed: Set<string> }> {
  const jobs = await ciJobsOf(inventory);
  const composed = await composeFilesOf(inventory);
  const uses = [...(await servicesOf(inventory)), ...jobs.flatMap(({ images }) => images)];
  const ciFiles = new Set(jobs.map(({ file }) => file));
  return {
    clues: uses.flatMap((use) => cluesOf(inventory, use)).map((clue) => ({ ...clue, isForCi: ciFiles.has(clue.file) })),
    parsed: new Set([...composed.map(({ path }) => path), ...ciFiles]),
  };
}

/** The clues of any other YAML file. */
export function imageClues(inventory: Inventory, file: File, text: string): Clue[] {
  return imagesInYaml(file, text).flatMap((use) => cluesOf(inventory, use));
}

function cluesOf(inventory: Inventory, { image: reference, file, line }: ImageUse): Clue[] {
  const image = parseImage(reference);
  const folder = folderOf(file);
  // An include may lead into a folder that is not listed.
  if (!image || !inventory.files.folders.has(folder)) return [];
  return inventory.catalog.matchImage(image.path).map((signature) => {
    const version = versionInTag(image, signature);
    return {
      signature,
      kind: "config",
      isImage: true,
      file,
      line: () => line,
      detail: `container image ${image.path}`,
      owner: ownerOfConfig(inventory, { folder }, signature),
      zone: inventory.placeOf({ folder }).zone,
      tag: version ? { version, versionKind: "pinned" } : undefined,
    };
  });
}
