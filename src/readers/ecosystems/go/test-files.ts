// The `go test` for some files. Without the tags that a file asks for, Go leaves it out, and passes.
import { groupBy, unique } from "../../../base/collections.js";
import { folderOf, join } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Workplace } from "../program.js";
import { OTHER_SYSTEMS, type Tags, tagsOf } from "./build-tags.js";

const MOST_NAMED_TESTS = 30;

interface GoFile extends Tags {
  path: string;
  text: string;
}

export async function frameworksOf(file: string, { files, folder }: Workplace): Promise<readonly string[] | undefined> {
  if (!file.endsWith("_test.go")) return [];
  // No command compiles such a file, so it is a test that no runner takes.
  return (await read(file, { files, folder })).on.includes("ignore") ? ["none"] : undefined;
}

/** For test files, the tests that they define. For any other file, those of its package, if that has any. */
export async function goTests(
  paths: readonly string[],
  place: Workplace,
  flags: readonly string[],
): Promise<string | undefined> {
  const all = await Promise.all(paths.map((path) => read(path, place)));
  const [first] = all;
  if (first && (!first.path.endsWith("_test.go") || all.every(hasOnlyHelpers)))
    return testsOfPackage(first, place, flags);
  const groups = groupBy(all, ({ on }) => on.join());
  return [...groups.values()].map((group) => commandFor(group, selection(group), flags)).join(" && ");
}

/** A file that declares nothing yet may come to hold tests. */
function hasOnlyHelpers({ text }: GoFile): boolean {
  return (
    /^(?:func|var|type|const) /m.test(text) &&
    !/^func (?:\(.*\) )?(?:Test(?!Main\()|Example|Fuzz|Benchmark)|^var _ = /m.test(text)
  );
}

/** Go compiles and checks whole packages, and a package is a folder. */
export function packageOf(file: string): string {
  return folderOf(file) === "." ? "." : shellWord(`./${folderOf(file)}`);
}

async function testsOfPackage(source: GoFile, place: Workplace, flags: readonly string[]): Promise<string | undefined> {
  const folder = folderOf(source.path);
  const names = place.files.inFolder(join(place.folder, folder)).filter(({ name }) => name.endsWith("_test.go"));
  const all = await Promise.all(names.map(({ name }) => read(join(folder, name), place)));
  const tests = all.filter(({ text }) => /^func (?:Test(?!Main\()|Example|Fuzz)/m.test(text));
  const simplest = tests.find(({ on }) => on.length === 0) ?? tests.find(({ on }) => !on.includes("ignore"));
  const on = [...source.on, ...(simplest?.on ?? [])].filter((tag) => tag !== "ignore" && !OTHER_SYSTEMS.test(tag));
  return simplest && commandFor([{ ...source, on }], [], flags);
}

function selection(group: readonly GoFile[]): string[] {
  const namesIn = (text: string, pattern: RegExp): string[] =>
    text.match(pattern)?.filter((name) => name !== "TestMain") ?? [];
  const tests = group.map(({ text }) => namesIn(text, /(?<=^func )(?:Test|Example|Fuzz)\w*(?=\()/gm));
  const benchmarks = group.flatMap(({ text }) => namesIn(text, /(?<=^func )Benchmark\w*(?=\()/gm));
  const names = unique(tests.flat());
  if (names.length === 0 && benchmarks.length > 0)
    return [`-run '^$' -bench '^(${benchmarks.join("|")})$' -benchtime 1x`];
  // A file with no test function adds to a suite that another file starts.
  const isWholePackage = tests.some((own) => own.length === 0) || names.length > MOST_NAMED_TESTS;
  return isWholePackage ? [] : [`-run '^(${names.join("|")})$'`];
}

/** Of several -tags flags only the last counts, so they are merged. */
function commandFor(group: readonly GoFile[], selected: readonly string[], flags: readonly string[]): string {
  const { on, off } = group[0] as GoFile;
  const given = flags.flatMap((flag) => /^--?tags[ =](.*)/.exec(flag)?.[1]?.match(/[\w.]+/g) ?? []);
  const tags = unique([...given.filter((tag) => !off.includes(tag)), ...on.filter((tag) => !OTHER_SYSTEMS.test(tag))]);
  const skipsWhenShort = group.some(({ text }) => text.includes("testing.Short()"));
  const others = flags.filter((flag) => !/^--?tags\b/.test(flag) && !(flag === "-short" && skipsWhenShort));
  // On any other system this fails, where it would otherwise pass with the file left out.
  const system = on.find((tag) => OTHER_SYSTEMS.test(tag));
  return [
    system ? `GOOS=${system} go test` : "go test",
    ...(tags.length > 0 ? [`-tags ${tags.join(",")}`] : []),
    ...others,
    ...selected,
    ...unique(group.map(({ path }) => packageOf(path))),
  ].join(" ");
}

async function read(path: string, { files, folder }: Pick<Workplace, "files" | "folder">): Promise<GoFile> {
  const text = await files.glance(join(folder, path));
  const { on, off } = tagsOf(text);
  const system = /_([a-z\d]+)(?:_(?:amd64|arm64))?_test\.go$/.exec(path)?.[1] ?? "";
  return { path, text, on: OTHER_SYSTEMS.test(system) ? unique([...on, system]) : on, off };
}
