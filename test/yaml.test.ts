import { expect, test } from "vitest";
import { parseLocatedYaml } from "../src/formats/located-yaml.js";
import { parseYaml } from "../src/formats/yaml.js";
import type { YamlNode } from "../src/formats/yaml-node.js";

const plain = ({ value }: YamlNode): unknown => {
  if (Array.isArray(value)) return value.map(plain);
  return value instanceof Map ? Object.fromEntries([...value].map(([key, node]) => [key, plain(node)])) : value;
};

test.each([
  ["a:\n  b: [\n    1,\n  ]\n", { a: { b: ["1"] } }],
  ['a:\n  b: "one\n  two"\n', { a: { b: "one two" } }],
  ["v: 3.10\non: yes\n", { v: "3.10", on: "yes" }],
  ["a: &x { k: 1, j: 1 }\nb: { <<: *x, j: 2 }\n", { a: { k: "1", j: "1" }, b: { k: "1", j: "2" } }],
  ["a: [b: 1, c]\nd: !custom { e: !!int 2 }\n", { a: [{ b: "1" }, "c"], d: { e: "2" } }],
  ["a: &s text\nb:\n  - *s # note\n? c\n: d\n", { a: "text", b: ["text"], c: "d" }],
])("both readers take %j", (text, value) => {
  expect(parseYaml(text)).toEqual(value);
  expect(parseLocatedYaml(text, "f").map(plain)).toEqual([value]);
});

test("a scalar's line is where its text starts, a table's is its key's, and an alias keeps the anchor's", () => {
  const [root] = parseLocatedYaml("# note\na:\n  # note\n  b:\n    &x one\n  c: |\n    two\nd: *x\ne:\n", "f");
  const a = root?.get("a");
  expect([root, a, a?.get("b"), a?.get("c"), root?.get("d"), root?.get("e")].map((node) => node?.line)).toEqual([
    2, 2, 5, 7, 5, 9,
  ]);
});

test("aliases cannot make a small file endless", () => {
  const levels = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`);
  expect(() => parseYaml(["a0: &a0 x", ...levels].join("\n"))).toThrow("its aliases stand for over 5000000 values");
  expect(() => parseYaml("a: &a [*a]")).toThrow("its aliases stand for over");
  expect(() => parseLocatedYaml("a: &a [*a]", "f")).toThrow("an alias stands for a value that holds it");
  expect(() => parseYaml("[".repeat(100_000))).toThrow("invalid YAML");
});
