// The Linux distribution that a container image's name and tag show.

export interface Distribution {
  /** Its id in the end-of-life data. */
  id: string;
  version: string;
  /** The image is the distribution itself, and not something that is built on it. */
  isTheImage: boolean;
}

/** By the name of the official image. */
const IDS = new Map([
  ["debian", "debian"],
  ["ubuntu", "ubuntu"],
  ["alpine", "alpine-linux"],
  ["centos", "centos"],
  ["fedora", "fedora"],
  ["amazonlinux", "amazon-linux"],
  ["rockylinux", "rocky-linux"],
  ["almalinux", "almalinux"],
]);

/** Each word is followed by its release. */
const CODE_NAMES = {
  debian: "squeeze 6 wheezy 7 jessie 8 stretch 9 buster 10 bullseye 11 bookworm 12 trixie 13 forky 14",
  ubuntu: `precise 12.04 trusty 14.04 xenial 16.04 bionic 18.04 cosmic 18.10 disco 19.04 eoan 19.10 focal 20.04
    groovy 20.10 hirsute 21.04 impish 21.10 jammy 22.04 kinetic 22.10 lunar 23.04 mantic 23.10 noble 24.04
    oracular 24.10 plucky 25.04 questing 25.10 resolute 26.04`,
};

const NAME_AND_RELEASE =
  /(?<![a-z])(debian|ubuntu|alpine|centos|fedora|amazonlinux|rockylinux|almalinux)[-:]?(\d+(?:\.\d+)*)/;

/**
 * From debian:11, debian:bullseye-slim, node:18-buster, python:3.9-alpine3.15 or distroless/static-debian11. A tag that
 * follows the newest release, such as "alpine" or "latest", shows none.
 */
export function distributionOf(path: string, tag = ""): Distribution | undefined {
  const image = path.slice(path.lastIndexOf("/") + 1);
  const [, name = "", written = ""] = NAME_AND_RELEASE.exec(`${image}:${tag}`) ?? [];
  // Ubuntu's 22.04 is also written 2204. A longer number is the day of a build.
  const version = name === "ubuntu" ? written.replace(/^(\d\d)(04|10)$/, "$1.$2") : written;
  const id = IDS.get(name);
  if (id && !/^\d{5}/.test(version)) return { id, version, isTheImage: image === name };
  const words = tag.split(/[-_.]/);
  for (const [id, list] of Object.entries(CODE_NAMES)) {
    for (const [, codeName = "", version = ""] of list.matchAll(/([a-z]+) ([\d.]+)/g)) {
      if (words.includes(codeName)) return { id, version, isTheImage: image === id };
    }
  }
  return undefined;
}

/** For an image that is a distribution itself, whatever its tag. */
export function distributionIdOf(path: string): string | undefined {
  return IDS.get(path);
}
