// The containers that compose files, CI jobs and dev containers start, apart from those built from the repository.
import { defined } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import type { Service } from "../../base/terms.js";
import { isNamedFor, versionInTag } from "../../catalog/image-tags.js";
import type { Signature } from "../../catalog/signature.js";
import type { ImageUse } from "../../readers/automation/ci/model.js";
import { parseImage } from "../../readers/automation/containers/image.js";
import { type Inventory, onDemand } from "../inventory.js";
import { ciJobsOf } from "./ci.js";
import { composeFilesOf, workContainersOf } from "./containers.js";
import { isOwnRelease, publishedParts } from "./own-images.js";

/** Compose files from the top down, then CI. An image is listed once for each file. */
export const servicesOf: (inventory: Inventory) => Promise<Service[]> = onDemand(async (inventory) => {
  const services = new Map<string, Service>();
  const started = await startedImages(inventory);
  const parts = await publishedParts(inventory, started);
  for (const { image: reference, file, line } of started) {
    const image = parseImage(reference);
    const key = `${file}\0${reference}`;
    if (!image || services.has(key) || parts.has(image.path)) continue;
    const signature = technologyOfImage(inventory, reference);
    if (!signature && (await isOwnRelease(inventory, image))) continue;
    const id = signature?.id ?? nameOf(image.path);
    services.set(key, defined({ id, version: versionInTag(image, signature), image: reference, file, line }));
  }
  return [...services.values()];
});

export function technologyOfImage({ catalog }: Inventory, reference: string): Signature | undefined {
  const image = parseImage(reference);
  const matches = image ? catalog.matchImage(image.path) : [];
  // The image of an extension, such as pgvector, runs the server that it extends.
  const server = matches.find(({ id }) => matches.some(({ implies }) => implies?.includes(id)));
  return server ?? matches.find((one) => image && isNamedFor(one, image)) ?? matches[0];
}

async function startedImages(inventory: Inventory): Promise<ImageUse[]> {
  const composed = (await composeFilesOf(inventory)).flatMap(({ services }) => services);
  const workContainers = await workContainersOf(inventory);
  // One service often builds an image that others, such as its workers, only name.
  const builtHere = new Set(composed.flatMap(({ image, isBuilt }) => (isBuilt && image ? [image.image] : [])));
  const ofJobs = (await ciJobsOf(inventory)).flatMap(({ services }) => services);
  return [...composed.flatMap(({ image }) => image ?? []), ...ofJobs].filter(
    (use) => !builtHere.has(use.image) && !workContainers.includes(use),
  );
}
