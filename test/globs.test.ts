// Looking globs up must give the answers that testing each of them gives.
import fc from "fast-check";
import ignore from "ignore";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { compileGitignore } from "../src/formats/gitignore.js";
import { compileGlobRules } from "../src/formats/glob.js";
import { indexGlobs } from "../src/formats/glob-index.js";
import { compileGlob } from "../src/formats/glob-matcher.js";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const runs = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { seed: 20, numRuns: 300 };
const timeout = 60_000 + seconds * 1000;

const joined = (parts: string[], maxLength: number, between = "") =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((some) => some.join(between));
const syntax = "* ** **/ / / ? [ab] [!a] [ ] {a,b} { } , (a|b) +(a) ?(b) !(a) ( ) ! \\ + ./ #".split(" ");
const globs = fc.array(joined([...syntax, "a", "a", "b", "ab", ".x", "é", " "], 5), { maxLength: 12 });
const paths = fc.array(joined(["a", "b", "ab", "aa", "a.x", ".x", "é", "a b"], 3, "/"), { minLength: 10 });

test("no glob that fits a path is passed over", { timeout }, () =>
  fc.assert(
    fc.property(globs, paths, (globs, paths) => {
      const [mayFit, compiled] = [indexGlobs(globs), globs.map(compileGlob)];
      for (const path of paths) {
        expect(globs.filter((_, i) => compiled[i]?.(path) && !mayFit(path).includes(i))).toEqual([]);
      }
    }),
    runs,
  ),
);

test("a .gitignore gives the verdicts of all its lines together", { timeout }, () =>
  fc.assert(
    fc.property(globs, paths, (lines, paths) => {
      const whole = ignore({ ignorecase: false }).add(lines.join("\n"));
      const ignores = compileGitignore(lines.join("\n"));
      for (const path of paths.flatMap((path) => [path, `${path}/`])) {
        const { ignored, unignored } = whole.test(path);
        expect(ignores(path)).toBe(ignored || unignored ? ignored : undefined);
      }
    }),
    runs,
  ),
);

test("of thousands of globs, a path is tested against the few that name it", () => {
  const mayFit = indexGlobs(Array.from({ length: 5000 }, (_, i) => `**/generated${i}x/*.tmp`).concat("*"));
  expect([mayFit("src/a.tmp"), mayFit("src/generated42x/a.tmp")]).toEqual([[5000], [42, 5000]]);
});

test.each([0, 100])("the last rule that fits gives its value, among %i others", async (count) => {
  const others = Array.from({ length: count }, (_, i) => [`**/other${i}`, "other"] as const);
  const rules = Object.entries({ "a/**": "deep", "a/*": "child", "a/b": "exact", "**/c": "named", "a/c/d": "last" });
  const valueFor = await compileGlobRules([...others, ...rules]);
  const paths = ["a/x/y", "a/x", "a/b", "a/c", "a/c/d", "b"];
  expect(paths.map(valueFor)).toEqual(["deep", "child", "exact", "named", "last", undefined]);
});

test("a glob for all below a folder takes neither that folder nor its namesakes", async () => {
  const valueFor = await compileGlobRules(
    Object.entries({ "a/b/c": "first", "a/**/*": "below", "a/b/**/*": "deeper" }),
  );
  const paths = ["a", "ab/c", "x/a/b", "a/b", "a/b/c", "a/x/.y/z"];
  expect(paths.map(valueFor)).toEqual([undefined, undefined, undefined, "below", "deeper", "below"]);
});

test("a glob fits the paths that it fits in picomatch", { timeout }, () => {
  const name = joined("* ? [ab] [^a] {a,b} {a,b*} @(a|b) +(a) ?(b) a b ab .x".split(" "), 3).filter(
    (one) => !/\*\*|[)][?]$|[)][?][^(]/.test(one),
  );
  const glob = fc.array(fc.oneof(name, name, fc.constant("**")), { minLength: 1, maxLength: 4 });
  // picomatch takes "a/**" to fit "a" only where the last name has no wildcard.
  const written = glob.map((names) => names.join("/")).filter((one) => !/\*\/\*\*/.test(one));
  fc.assert(
    fc.property(written, paths, (glob, paths) => {
      expect(paths.filter(compileGlob(glob))).toEqual(paths.filter((path) => picomatch(glob, { dot: true })(path)));
    }),
    runs,
  );
});

test.each([
  ["packages/!(docs|e2e)", "packages/ui packages/docs-ui", "packages/docs packages/ui/src"],
  ["{apps/**,tools/*}", "apps/a/b tools/a", "tools/a/b other"],
  ["app/[id]/*", "app/[id]/page app/i/page", "app/x/page"],
  ["**", "a a/.b", ". ../a"],
  ["!a/*", "b/a", "a/b"],
  ["v{1..3}[[:alpha:]]", "v2a", "v4a v22"],
  ["a{b", "a{b", "ab"],
])("%s fits %s, and not %s", (glob, fitting, others) => {
  expect(`${fitting} ${others}`.split(" ").filter(compileGlob(glob))).toEqual(fitting.split(" "));
});

test.each([
  `${"*a".repeat(40)}*b`,
  `${"**/a*/".repeat(40)}b`,
  `${"{a,aa}".repeat(60)}b`,
  "+(a|aa)+(a|aa)+(a*)b",
  `${"*(".repeat(5000)}a`,
])("a glob that makes a regular expression backtrack gets an answer (%#)", (glob) => {
  const paths = ["a".repeat(200), `${"a/".repeat(99)}a`];
  expect([paths.filter(compileGlob(glob)), paths.filter(compileGitignore(glob))]).toEqual([[], []]);
});
