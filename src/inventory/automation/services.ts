// The containers that compose files, CI jobs and dev containers start, apart from those built from the repository.
import { defined } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import type { Service } from "../../base/terms.js";
import type { Signature } from "../../catalog/signature.js";
import type { ImageUse } from "../../readers/automation/ci/model.js";
import { type Image, parseImage, versionAfter } from "../../readers/automation/containers/image.js";
import { type Inventory, onDemand } from "../inventory.js";
import { ciJobsOf } from "./ci.js";
import { composeFilesOf, workContainersOf } from "./containers.js";
import { isOwnRelease, publishedParts } from "./own-images.js";

/** A date, such as 2025-08-13, is no version. */
const TAG_VERSION = /^v?(?!\d{4}-\d\d-\d\d)(\d{1,4}(?:\.\d+)*)(?:$|[-_])/;

/**
 * Images with a name of their own whose tag still starts with the technology's version: postgis:16-3.4 holds PostgreSQL
 * 16.
 */
const TAGGED_BY_TECHNOLOGY = ["postgis", "pgautoupgrade", "percona-server"];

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

/** The version that a tag gives to the technology in an image. Confluent's cp-kafka:7.6 holds Kafka 3.6, so it gives none. */
export function versionInTag(image: Image, signature: Signature | undefined): string | undefined {
  const { tag = "", path } = image;
  // postgis:16-3.4 holds PostgreSQL 16 and PostGIS 3.4.
  if (signature?.implies?.length && TAGGED_BY_TECHNOLOGY.includes(signature.id))
    return /^\d[\d.]*-(\d+\.[\d.]*\d)/.exec(tag)?.[1];
  if (!signature || isNamedFor(signature, image) || TAGGED_BY_TECHNOLOGY.includes(nameOf(path)))
    return TAG_VERSION.exec(tag)?.[1];
  // Extensions of PostgreSQL are tagged like "0.8.0-pg17".
  return signature.id === "postgresql" ? versionAfter(["pg"], tag) : undefined;
}

/** "mongodb-community-server" is named for MongoDB, whose first image is "mongo". */
function isNamedFor({ id, images = [] }: Signature, { path }: Image): boolean {
  return [id, images[0] ?? id].some((name) => nameOf(path).startsWith(nameOf(name)));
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
