// What the name and tag of a container image say of the technology in it.
import { nameOf } from "../base/paths.js";
import { type Image, versionAfter } from "../readers/automation/containers/image.js";
import type { Signature } from "./signature.js";

/** A date, such as 2025-08-13, is no version. */
const TAG_VERSION = /^v?(?!\d{4}-\d\d-\d\d)(\d{1,4}(?:\.\d+)*)(?:$|[-_])/;

/**
 * Images with a name of their own whose tag still starts with the technology's version: postgis:16-3.4 holds PostgreSQL
 * 16.
 */
const TAGGED_BY_TECHNOLOGY = ["postgis", "pgautoupgrade", "percona-server"];

/** It is named for a technology, and has releases of its own. */
const COMPANION_IMAGE = /-(?:collector|exporter|operator)(?:-contrib)?$/;

/** The version that a tag gives to the technology in an image. Confluent's cp-kafka:7.6 holds Kafka 3.6, so it gives none. */
export function versionInTag(image: Image, signature: Signature | undefined): string | undefined {
  const { tag = "", path } = image;
  if (signature && COMPANION_IMAGE.test(path)) return undefined;
  // postgis:16-3.4 holds PostgreSQL 16 and PostGIS 3.4.
  if (signature?.implies?.length && TAGGED_BY_TECHNOLOGY.includes(signature.id))
    return /^\d[\d.]*-(\d+\.[\d.]*\d)/.exec(tag)?.[1];
  if (!signature || isNamedFor(signature, image) || TAGGED_BY_TECHNOLOGY.includes(nameOf(path)))
    return TAG_VERSION.exec(tag)?.[1];
  // Extensions of PostgreSQL are tagged like "0.8.0-pg17".
  return signature.id === "postgresql" ? versionAfter(["pg"], tag) : undefined;
}

/** "mongodb-community-server" is named for MongoDB, whose first image is "mongo". */
export function isNamedFor({ id, images = [] }: Signature, { path }: Image): boolean {
  return [id, images[0] ?? id].some((name) => nameOf(path).startsWith(nameOf(name)));
}
