// The `cargo test` for some files. Code behind a feature that is off is not compiled, and its tests pass as "0 tests".
import { unique } from "../../../base/collections.js";
import { folderOf, join, nameOf, resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { escapeRegExp } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import type { Workplace } from "../program.js";

const TEST_ATTRIBUTE = /#\[(?:\w+::)*\w*test(?:_case)?\b/;
/** One attribute, or several that stand on the same item. */
const ATTRIBUTES = /(?:#\[[^\]]{1,300}\]\s{0,40}){1,9}/g;

export async function frameworksOf(file: string, place: Workplace): Promise<readonly string[] | undefined> {
  // A macro may write the tests of a file that is a test target.
  if (/^tests\/[^/]+(?:\/main)?\.rs$/.test(file)) return undefined;
  return /(?:^|[/_])tests?[/.]/.test(file) && TEST_ATTRIBUTE.test(await codeOf(file, place)) ? undefined : [];
}

/** Cargo takes an integration test by its target's name, and unit tests by their module's path. */
export async function cargoTests(
  paths: readonly string[],
  place: Workplace,
  flags: readonly string[],
): Promise<string> {
  const commands: string[] = [];
  for (const file of paths) {
    const code = await codeOf(file, place);
    const { selection, required } = await selectionOf(file, place);
    const gates = [...required, ...featuresOfOwnCode(code), ...(await featuresOfParents(file, place))];
    const features = flags.includes("--all-features") ? [] : unique(gates);
    const tests = code.match(ATTRIBUTES)?.filter((attributes) => TEST_ATTRIBUTE.test(attributes)) ?? [];
    const isAllIgnored = selection.length > 0 && tests.length > 0 && tests.every((one) => one.includes("#[ignore"));
    const words = [
      "cargo test",
      ...selection,
      ...(features.length > 0 ? [`--features ${shellWord(features.join(","))}`] : []),
      ...flags,
      ...(isAllIgnored ? ["-- --include-ignored"] : []),
    ];
    commands.push(words.join(" "));
  }
  return unique(commands).join(" && ");
}

/** A module of tests is run alone. A change to any other may break all the crate's tests. */
async function selectionOf(file: string, place: Workplace): Promise<{ selection: string[]; required: string[] }> {
  const own = await targetOf(file, place);
  if (own) return { selection: [`--test ${shellWord(own.name)}`], required: own.required };
  const [, top = "", module = ""] =
    /^(src|tests\/[^/]+)\/(?!(?:lib|main)\.rs$|bin\/)(.+?)(?:\/mod)?\.rs$/.exec(file) ?? [];
  const filter = shellWord(`${module.replaceAll("/", "::")}::`);
  const isHelper = (await frameworksOf(file, place))?.length === 0 && place.files.has(join(place.folder, file));
  if (top === "src") return { selection: /(?:^|[/_])tests?$/.test(module) && !isHelper ? [filter] : [], required: [] };
  const parent = place.files.has(join(place.folder, `${top}/main.rs`)) && (await targetOf(`${top}/main.rs`, place));
  if (!parent) return { selection: [], required: [] };
  return { selection: [`--test ${shellWord(parent.name)}`, ...(isHelper ? [] : [filter])], required: parent.required };
}

/** A file's integration test. A `[[test]]` may rename it, and `autotests = false` leaves only those. */
async function targetOf(
  file: string,
  { files, folder }: Workplace,
): Promise<{ name: string; required: string[] } | undefined> {
  const path = files.pick(folder, "Cargo.toml");
  const manifest = path && (await files.toml(path));
  const usual = /^tests\/([^/]+)(?:\.rs|\/main\.rs)$/.exec(file)?.[1];
  const declared = asList(at(manifest, "test")).find((target) => {
    const written = textAt(target, "path");
    return written === undefined ? textAt(target, "name") === usual : resolve(".", written) === file;
  });
  const name = textAt(declared, "name") ?? (at(manifest, "package", "autotests") === false ? undefined : usual);
  return name ? { name, required: asTexts(at(declared, "required-features")) } : undefined;
}

/** Those that the whole file needs, and those of its first test if no test does without. Features may exclude one another. */
function featuresOfOwnCode(code: string): string[] {
  const ofFile = code.match(/#!\[cfg\([^\]]{1,300}\]/g) ?? [];
  const items = [...code.matchAll(ATTRIBUTES)];
  const tests = items.filter(([attributes]) => TEST_ATTRIBUTE.test(attributes));
  const isModule = ({ 0: attributes, index }: RegExpExecArray): boolean =>
    /^(?:pub )?mod \w+ ?\{/.test(code.slice(index + attributes.length, index + attributes.length + 100));
  const around = items.findLast((item) => item.index < (tests[0]?.index ?? 0) && isModule(item));
  const isEachGated = tests.every(([attributes]) => featuresIn(attributes).length > 0);
  return [...ofFile, around?.[0] ?? "", (isEachGated && tests[0]?.[0]) || ""].flatMap(featuresIn);
}

/** Those on the `mod` lines that lead to a file, and those that the files with these lines need. */
async function featuresOfParents(file: string, place: Workplace): Promise<string[]> {
  const features: string[] = [];
  for (let module = file.replace(/(?:\/mod)?\.rs$/, ""); module.includes("/"); module = folderOf(module)) {
    const folder = folderOf(module);
    const line = new RegExp(`(${ATTRIBUTES.source})(?:pub(?:\\(\\w+\\))? )?mod ${escapeRegExp(nameOf(module))};`);
    for (const parent of [`${folder}.rs`, ...["mod", "lib", "main"].map((name) => `${folder}/${name}.rs`)]) {
      const code = await codeOf(parent, place);
      features.push(
        ...[line.exec(code)?.[1] ?? "", /#!\[cfg\([^\]]{1,300}\]/.exec(code)?.[0] ?? ""].flatMap(featuresIn),
      );
    }
  }
  return features;
}

/** The features that `cfg` attributes need on. Of alternatives, the first is enough. */
function featuresIn(attributes: string): string[] {
  return (attributes.match(/\[cfg\([^\]]*/g) ?? []).flatMap((condition) => {
    const needed = condition.replace(/\bnot\((?:[^()]|\([^()]*\))*\)/g, "").replace(/\bany\(([^(),]*)[^()]*\)/g, "$1");
    return needed.match(/(?<=\bfeature ?= ?")[\w+.-]+/g) ?? [];
  });
}

async function codeOf(file: string, { files, folder }: Workplace): Promise<string> {
  const path = join(folder, file);
  return files.has(path) ? blankComments(await files.glance(path), SYNTAX.rust) : "";
}
