// How each ecosystem orders its versions. In all of them a pre-release comes before its release, and 1.2 equals 1.2.0.
import { compare as comparePep440, valid as isPep440 } from "@renovatebot/pep440";
import parseSemver from "semver/functions/parse.js";
import { compareText, memoize } from "../../base/collections.js";
import type { Order } from "../../base/spans.js";
import { dottedPerlVersion } from "../../base/versions.js";
import { compareComposer } from "./composer-order.js";
import { compareDebian } from "./debian-order.js";
import { compareMaven } from "./maven-order.js";

const LONGEST_VERSION = 200;

const SEMVER_TYPES = [
  "npm",
  "jsr",
  "cargo",
  "golang",
  "hex",
  "swift",
  "cocoapods",
  "helm",
  "terraform",
  "ansible",
  "github",
];

/** The order of a purl type. One that has none of its own gets RubyGems', which takes any text. */
export function orderOf(purlType = ""): Order {
  if (SEMVER_TYPES.includes(purlType)) return compareSemver;
  // To these, 1.2.3+2 is a later build than 1.2.3+1.
  if (purlType === "pub" || purlType === "julia") return (a, b) => compareSemver(a, b) || compareBuilds(a, b);
  if (purlType === "composer") return compareComposer;
  if (purlType === "opam") return compareDebian;
  // OpenSSL's 1.1.1w comes after 1.1.1.
  if (purlType === "conan") return (a, b) => compareDebian(a.replace("-", "~"), b.replace("-", "~"));
  // Bazel's registry calls its own revisions 1.2.3.bcr.1.
  if (purlType === "bazel") return (a, b) => compareGems(a.replace(".bcr.", "."), b.replace(".bcr.", "."));
  if (purlType === "nuget") return (a, b) => compareSemver(a.toLowerCase(), b.toLowerCase());
  if (purlType === "pypi" || purlType === "conda") return comparePython;
  if (purlType === "maven") return compareMaven;
  // To R, 1.2-3 is 1.2.3. To LuaRocks it is a revision of 1.2. vcpkg's versions may be dates.
  if (["cran", "luarocks", "vcpkg"].includes(purlType))
    return (a, b) => compareGems(a.replaceAll("-", "."), b.replaceAll("-", "."));
  return compareGems;
}

/** A version or a range in the form that spans take, where each dot starts a number. Only Perl's have another. */
export function comparable(text: string, purlType: string | undefined): string {
  return purlType === "cpan" ? text.replace(/(?<![\w.])\d[\d._]*/g, dottedPerlVersion) : text;
}

/** A search of the inventory page compares the same few versions thousands of times. */
const semverOf = memoize((version: string) => parseSemver(withThreeNumbers(version)));

function compareSemver(a: string, b: string): number {
  const [left, right] = [semverOf(a), semverOf(b)];
  return left && right ? left.compare(right) : compareGems(a, b);
}

function compareBuilds(a: string, b: string): number {
  const [left, right] = [a.split("+")[1], b.split("+")[1]];
  return left && right ? compareGems(left, right) : Number(Boolean(left)) - Number(Boolean(right));
}

function withThreeNumbers(version: string): string {
  return version.replace(/^\d+(?=$|[-+])/, "$&.0").replace(/^\d+\.\d+(?=$|[-+])/, "$&.0");
}

function comparePython(a: string, b: string): number {
  return isPep440(a) && isPep440(b) ? comparePep440(a, b) : compareGems(a, b);
}

/** As Gem::Version: any letter starts a pre-release, and "-" stands for ".pre.". */
function compareGems(a: string, b: string): number {
  const [left, right] = [gemSegments(a), gemSegments(b)];
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const [one, other] = [left[i] ?? 0, right[i] ?? 0];
    if (one === other) continue;
    if (typeof one === "number") return typeof other === "number" ? one - other : 1;
    return typeof other === "number" ? -1 : compareText(one, other);
  }
  return 0;
}

const gemSegments = memoize((version: string): readonly (number | string)[] => {
  const [withoutBuild = ""] = version.slice(0, LONGEST_VERSION).split("+", 1);
  // The first zeros that stand before a letter do not count: 1.0.a is 1.a.
  const text = withoutBuild.replaceAll("-", ".pre.").replace(/(?<=\.|^)[0.]+(?=[a-z])/i, "");
  return (text.match(/\d+|[a-z]+/gi) ?? []).map((word) => (/^\d/.test(word) ? Number(word) : word));
});
