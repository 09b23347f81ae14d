// A container image as an entry of `stackprint deps`.
import { distributionOf } from "../../../base/distributions.js";
import { purlOf, type Registry } from "../../ecosystems/registry.js";
import type { Reference } from "../reference.js";
import { parseImage } from "./image.js";

const IMAGES: Registry = { id: "docker", purlType: "docker" };

const HOST = /^([\w-]+(?:\.[\w-]+)+(?::\d+)?|[\w-]+:\d+|localhost)\//;
const DOCKER_HUB = /^(?:index\.|registry-1\.)?docker\.io$/;

/** Undefined for `scratch`, which is no image, and where a variable hides the name. */
export function imageDependencyOf(reference: string): Reference | undefined {
  const { path: name, tag } = parseImage(reference) ?? {};
  if (name === undefined || name === "scratch" || name.includes("$")) return undefined;
  const host = HOST.exec(reference)?.[1];
  const digest = /@(sha256:[\da-f]+)$/.exec(reference)?.[1];
  const fixedTag = tag && tag !== "latest" && !tag.includes("$") ? tag : undefined;
  const qualifiers = {
    repository_url: host && !DOCKER_HUB.test(host) ? host : undefined,
    checksum: fixedTag && digest,
  };
  return {
    name,
    purl: purlOf(IMAGES, name, fixedTag ?? digest, qualifiers),
    declared: tag ?? digest,
    version: versionIn(name, tag),
  };
}

/** "18" for node:18-buster, where the rest names a variant, and "11" for debian:bullseye. */
function versionIn(name: string, tag = ""): string | undefined {
  const distribution = distributionOf(name, tag);
  const number = /^v?(\d+(?:\.\d+)*)(?=$|[-_])/.exec(tag)?.[1];
  return distribution?.isTheImage ? distribution.version : number;
}
