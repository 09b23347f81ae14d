// Clues in container images: those of services, of Kubernetes manifests and Helm values, and of other pipelines.

import { folderOf } from "../../../base/paths.js";
import { mergeConflict } from "../../../formats/invalid.js";
import { lineCounter } from "../../../formats/lines.js";
import type { ImageUse } from "../../../readers/automation/ci/model.js";
import { parseImage } from "../../../readers/automation/containers/image.js";
import { fillVariables } from "../../../readers/automation/variables.js";
import { reportFault } from "../../../readers/ecosystems/text.js";
import type { File } from "../../../tree/listing.js";
import { ciJobsOf } from "../../ci.js";
import { composeFilesOf } from "../../containers.js";
import type { Inventory } from "../../inventory.js";
import { servicesOf, versionInTag } from "../../services.js";
import type { Clue } from "../clue.js";
import { ownerOfConfig } from "../owners.js";

// Helm's templates are not valid YAML until rendered, so their images are found by pattern.
const IMAGE = /^[ \t-]*["']?(image|imageName|repository)["']?:[ \t]+["']?([\w$][\w./:@${}-]*)/gm;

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

/** Takes the texts of YAML files as they are read for other clues, and gives the clues of all images at the end. */
export class ImageSearch {
  readonly #uses: ImageUse[][] = [];
  readonly #aboutContainers = new RegExp(`^[ \\t-]*(?:[\\w.]+\\.)?(?:${CONTAINER_KEYS.join("|")}):`, "m");

  constructor(readonly inventory: Inventory) {}

  add(file: File, text: string): void {
    if (!text.includes("image")) return;
    const isValues = /(?:^|[._-])values[._-]/.test(file.name);
    if (!isValues && !this.#aboutContainers.test(text)) return;
    const conflict = mergeConflict(text);
    reportFault(this.inventory.files, file.path, conflict);
    if (conflict) return;
    const lineAt = lineCounter(text);
    const matches = [...text.matchAll(IMAGE)].filter(([, key]) => isValues || key !== "repository");
    this.#uses.push(
      matches.map(({ 2: written = "", index }) => ({
        image: fillVariables(written, () => undefined),
        file: file.path,
        line: lineAt(index),
      })),
    );
  }

  async clues(): Promise<Clue[]> {
    const { inventory } = this;
    const composed = (await composeFilesOf(inventory)).map(({ path }) => path);
    const jobs = await ciJobsOf(inventory);
    const parsed = new Set([...composed, ...jobs.map(({ file }) => file)]);
    const uses = [
      ...(await servicesOf(inventory)),
      ...jobs.flatMap(({ images }) => images),
      ...this.#uses.flat().filter(({ file }) => !parsed.has(file)),
    ];
    const firsts = new Map(uses.toReversed().map((use) => [`${use.file}\0${use.image}`, use]));
    return [...firsts.values()].reverse().flatMap((use) => cluesOf(inventory, use));
  }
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
      file,
      line: () => line,
      detail: `container image ${image.path}`,
      owner: ownerOfConfig(inventory, { folder }, signature),
      zone: inventory.placeOf({ folder }).zone,
      tag: version ? { version, versionKind: "pinned" } : undefined,
    };
  });
}
