// Every technology has an example in examples/, in its category's file.
import { describe, expect, test } from "vitest";
import { CATEGORIES } from "../../src/catalog/signature.js";
import { SIGNATURES } from "../../src/catalog/signatures/index.js";
import { ids } from "../support.js";
import type { Example } from "./builders.js";
import { listed, scan } from "./scan.js";

describe.each(CATEGORIES)("%s", async (category) => {
  const examples: Example[] = (await import(`./examples/${category}.ts`)).EXAMPLES;

  test("every technology has an example", () => {
    const shown = new Set(examples.map(([expected]) => expected.split(" ")[0]));
    expect(shown).toEqual(new Set(SIGNATURES.filter((one) => one.category === category).map(({ id }) => id)));
  });

  test.each(examples)("%s", async (expected, contents) => {
    const report = await scan(contents);
    expect(ids(report)).toEqual(listed(expected));
    expect(report.diagnostics.filter(({ file, code }) => file !== undefined && code !== "unread-ci")).toEqual([]);
  });
});
