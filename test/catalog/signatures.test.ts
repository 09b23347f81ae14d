import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { CATEGORIES, type Names, type Signature } from "../../src/catalog/signature.js";
import { SIGNATURES } from "../../src/catalog/signatures/index.js";
import { ECOSYSTEMS } from "../../src/readers/ecosystems/index.js";
import { canonicalName } from "../../src/readers/ecosystems/registry.js";
import { repo } from "../support.js";

const REGISTRIES = new Map(ECOSYSTEMS.map(({ registry }) => [registry.id, registry]));

const repeated = (values: string[]) => values.filter((value, index) => values.indexOf(value) !== index);

const entries = (names: Names = {}) =>
  Object.entries(names).flatMap(([registry, list]) => list.map((name) => ({ registry: registry, name })));

const filePatterns = (signature: Signature) =>
  [signature.config, signature.files, signature.fileTypes, signature.hint?.files]
    .concat(signature.settings?.map(({ files }) => files))
    .flatMap((patterns) => patterns ?? []);

const textPatterns = ({ settings = [], usage, hint, flag }: Signature) =>
  [...settings.map(({ pattern }) => pattern), usage?.pattern, hint?.pattern, flag].filter((pattern) => !!pattern);

describe("the data", () => {
  test("ids and names are unique, and ids are plain", () => {
    expect(repeated(SIGNATURES.map(({ id }) => id))).toEqual([]);
    expect(repeated(SIGNATURES.map(({ name }) => name))).toEqual([]);
    expect(SIGNATURES.filter(({ id }) => !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(id))).toEqual([]);
  });

  test("every category is there, in one run, in the order of the report", () => {
    const runs = SIGNATURES.map(({ category }) => category).filter(
      (category, index, all) => category !== all[index - 1],
    );
    expect(runs).toEqual(CATEGORIES);
  });

  test("every technology has a sign that counts alone", () => {
    const signs = [
      "packages",
      "companions",
      "features",
      "imports",
      "config",
      "files",
      "fileTypes",
      "settings",
      "images",
    ];
    expect(SIGNATURES.filter((signature) => !signs.some((sign) => sign in signature))).toEqual([]);
  });

  test("implications name known ids and never come back round", () => {
    const implied = new Map(SIGNATURES.map(({ id, implies = [] }) => [id, implies]));
    const follow = (id: string, trail: string[]) => {
      expect(trail).not.toContain(id);
      expect(implied.has(id), id).toBe(true);
      for (const next of implied.get(id) ?? []) follow(next, [...trail, id]);
    };
    for (const id of implied.keys()) follow(id, []);
  });

  test("package names are canonical, with a star only at the end and after a separator", () => {
    const names = SIGNATURES.flatMap(({ packages, companions }) => [packages, companions].flatMap(entries));
    expect(names.filter(({ registry, name }) => canonicalName(REGISTRIES.get(registry), name) !== name)).toEqual([]);
    expect(names.filter(({ name }) => !/^[^\s*]+(?:[/:._-]\*)?$/.test(name))).toEqual([]);
  });

  test("features and extras are not listed as packages", () => {
    const names = SIGNATURES.flatMap(({ packages, companions }) => [packages, companions].flatMap(entries));
    const isFeature = ({ registry, name }) => name.includes(registry === "cargo" ? "/" : "[");
    expect(names.filter(isFeature)).toEqual([]);
  });

  test("a package gives its version to one technology, and is listed once in each", () => {
    const keys = (names?: Names) => entries(names).map(({ registry, name }) => `${registry} ${name}`);
    expect(repeated(SIGNATURES.flatMap(({ packages }) => keys(packages)))).toEqual([]);
    expect(SIGNATURES.flatMap((one) => repeated([...keys(one.packages), ...keys(one.companions)]))).toEqual([]);
  });

  test("file patterns are ones that the listing can look up", () => {
    const valid = /^(?:[^*/]+\/)*(?:[^*/]+|[^*/]+\*|[^*/]*\*[^*/]*\.[^*/]+)$/;
    expect(SIGNATURES.flatMap(filePatterns).filter((pattern) => !valid.test(pattern))).toEqual([]);
  });

  test("few technologies search every file of a common type", () => {
    const readsAll = ({ settings = [] }: Signature) =>
      settings.some(({ files }) => files.some((file) => file[0] === "*" && !["*.prisma", "*.tf"].includes(file)));
    expect(SIGNATURES.filter(readsAll).map(({ id }) => id)).toEqual([
      "kubernetes",
      "cloudformation",
      "argo-cd",
      "flux",
      "istio",
    ]);
  });

  test("patterns keep no state between files", () => {
    const layouts = SIGNATURES.flatMap(({ layouts = [] }) => layouts.flatMap(({ paths }) => paths));
    expect([...SIGNATURES.flatMap(textPatterns), ...layouts].filter(({ global, sticky }) => global || sticky)).toEqual(
      [],
    );
  });

  // A quadratic pattern would need minutes for one of these texts.
  test("patterns get through long, repetitive text", () => {
    const starts = ["", "packages:", "provider", '"hosting":', ".auth", "kind:"];
    const fillers = [
      " ",
      "\n",
      "#",
      "# \n",
      "- .\n",
      "a",
      "DB_",
      "pip install ",
      ".install(",
      "next dev ",
      "app.get(",
      "FROM  ",
      "baseURL:\n",
    ];
    const texts = starts.flatMap((start) => fillers.map((filler) => start + filler.repeat(200_000 / filler.length)));
    expect(SIGNATURES.flatMap(textPatterns).filter((pattern) => texts.some((text) => pattern.test(text)))).toEqual([]);
  });

  test("docs/catalog.md is what scripts/catalog-docs.js writes", () => {
    const page = path.join(repo(), "catalog.md");
    execFileSync(process.execPath, ["scripts/catalog-docs.js", page]);
    expect(fs.readFileSync("docs/catalog.md", "utf8")).toBe(fs.readFileSync(page, "utf8"));
  });
});
