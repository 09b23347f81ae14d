// An Android task names a variant: the project's flavours, and then a build type, as in installFreeDebug.
import { groupBy } from "../../../../base/collections.js";
import type { Statement } from "../statements.js";

/** Settings that turn variants off, or that move the tests to another build type. */
export const CHANGES_VARIANTS = /\b(?:variantFilter|beforeVariants|testBuildType)\b/;

/** `create("free")`, `val free by creating`, or in Groovy just `free`. */
const FLAVOR = /^(?:(?:create|register|maybeCreate)\(["'](\w+)["']\)|val (\w+) by \w+|["']?(\w+)["']?)$/;
const FOR_ALL_FLAVORS = /^(?:all|configureEach|whenObjectAdded)$|^(?:getByName|named|flavorDimensions)\b/;
const FOR_DEVELOPMENT = /^(?:dev|local|demo|mock)/i;

/**
 * The flavours to work with, as one name: "free", "freeArm". It is "" with no flavours, and undefined if it is
 * computed.
 */
export function flavorIn(statements: readonly Statement[]): string | undefined {
  const blocks = statements.filter(({ text }) => /\bproductFlavors\b/.test(text));
  if (blocks.length === 0) return "";
  const inside = groupBy(statements, ({ parent }) => parent);
  const setting = (flavor: Statement, pattern: RegExp): string | undefined =>
    inside
      .get(flavor)
      ?.map(({ text }) => pattern.exec(text)?.[1])
      .find(Boolean);
  const flavors = blocks
    .filter(({ text }) => /^(?:android\.)?productFlavors$/.test(text))
    .flatMap((block) => inside.get(block) ?? [])
    .filter(({ text }) => !FOR_ALL_FLAVORS.test(text))
    .map((flavor) => ({
      name: FLAVOR.exec(flavor.text)?.slice(1).find(Boolean) ?? "",
      dimension: setting(flavor, /^(?:dimension|setDimension)[ =(]+["']?([\w.]+)/),
      isDefault: setting(flavor, /^(?:isDefault|getIsDefault\(\)\.set)[ =(]+(true)/) !== undefined,
    }));
  if (flavors.length === 0 || flavors.some(({ name }) => name === "")) return undefined;

  const byDimension = groupBy(flavors, ({ dimension }) => dimension);
  const order = byDimension.size === 1 ? [...byDimension.keys()] : dimensionsIn(statements);
  const names = order.flatMap((dimension) => {
    const choices = byDimension.get(dimension) ?? [];
    const chosen = choices.find(({ isDefault }) => isDefault) ?? choices.find(({ name }) => FOR_DEVELOPMENT.test(name));
    return (chosen ?? choices[0])?.name ?? [];
  });
  if (names.length !== byDimension.size) return undefined;
  return names.map((name, i) => (i === 0 ? name : capitalized(name))).join("");
}

/** "FreeDebug". Undefined if the scripts do not show that there is such a variant. */
export function debugVariantIn(statements: readonly Statement[]): string | undefined {
  const flavor = statements.some(({ text }) => CHANGES_VARIANTS.test(text)) ? undefined : flavorIn(statements);
  return flavor === undefined ? undefined : `${capitalized(flavor)}Debug`;
}

function dimensionsIn(statements: readonly Statement[]): string[] {
  const lists = statements.filter(({ text }) => text.startsWith("flavorDimensions"));
  return lists.flatMap(({ text }) => Array.from(text.matchAll(/["'](\w+)["']/g), ([, name = ""]) => name));
}

function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
