import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { distributionOf } from "../src/base/distributions.js";
import { builtInVocabulary } from "../src/questions/query/built-in.js";
import { SHIPPED_DATES } from "../src/questions/query/shipped-dates.js";
import { commit, git, repo } from "./support.js";

test("each product is a technology, a toolchain or a distribution that a scan can report", () => {
  const images = ["debian", "ubuntu", "alpine", "centos", "fedora", "amazonlinux", "rockylinux", "almalinux"];
  const distributions = images.map((image) => distributionOf(image, "1")?.id);
  const known = [...builtInVocabulary().terms.map(({ id }) => id), ...distributions, "dotnet-framework"];
  expect(Object.keys(SHIPPED_DATES.products).filter((id) => !known.includes(id))).toEqual([]);
});

test("the script takes numbers and dates from a checkout, and no text", () => {
  const page = (releases: string) => `---\ntitle: Words\nreleases:\n${releases}---\n\nMore words.\n`;
  const usual = page(
    '  - {releaseCycle: "2.10", eol: false}\n  - {releaseCycle: "1", eol: 2020-01-31}\n  - {releaseCycle: "1-sp1", eol: true}\n',
  );
  const names = fs.readFileSync("scripts/end-of-life.js", "utf8").match(/[a-z][a-z\d-]*/g) ?? [];
  const checkout = commit(
    repo({
      ...Object.fromEntries(names.map((name) => [`products/${name}.md`, usual])),
      "products/oracle-jdk.md": page('  - {releaseCycle: "1", eol: true}\n  - {releaseCycle: "0", eol: true}\n'),
      LICENSE: "Copyright 2020 Example\n\nWords.\n",
    }),
  );
  execFileSync(process.execPath, ["scripts/end-of-life.js", checkout, `${checkout}/out.json`]);
  const { products, ...about } = JSON.parse(fs.readFileSync(`${checkout}/out.json`, "utf8"));
  const date = git(checkout, "log", "-1", "--format=%cs").trim();
  expect(about).toEqual({ source: SHIPPED_DATES.source, licence: "MIT. Copyright 2020 Example", date });
  expect(Object.keys(products)).toEqual(Object.keys(SHIPPED_DATES.products));
  expect([products.node, products.java]).toEqual([
    { "2.10": false, 1: "2020-01-31" },
    { "2.10": false, 1: "2020-01-31", 0: true },
  ]);
});
