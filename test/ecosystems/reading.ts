// Short ways to ask what a reader finds in files in memory.

import { takeInventory } from "../../src/decisions/kinds/index.js";
import { allDependencies } from "../../src/inventory/dependencies/index.js";
import { dependsOn } from "../../src/inventory/packages/edges.js";
import { answerForFiles } from "../../src/questions/for/answer.js";
import type { Ecosystem } from "../../src/readers/ecosystems/ecosystem.js";
import { importsIn } from "../../src/readers/source/index.js";
import { Files } from "../../src/tree/files.js";
import { openMemoryTree } from "../../src/tree/memory.js";

type Texts = Record<string, string>;

const inventoryOf = (contents: Texts) => takeInventory(new Files(openMemoryTree(contents)));

/** The facts of an ecosystem's package. */
export async function factsOf(ecosystem: string, contents: Texts, folder = ".") {
  const { analysed } = await inventoryOf(contents);
  return analysed.find((pkg) => pkg.ecosystem.name === ecosystem && pkg.path === folder)?.facts;
}

/** Each dependency as "name version kind scope file:line", with "indirect" after those that only a lock file holds. */
export async function dependenciesOf(contents: Texts) {
  const listed = await allDependencies(await inventoryOf(contents));
  return listed.map(({ name, version, versionKind, scope, file, line, direct }) =>
    [name, version, versionKind, scope, line ? `${file}:${line}` : file, !direct && "indirect"]
      .filter(Boolean)
      .join(" "),
  );
}

/** What `deps --transitive` lists. An object is written as JSON. */
export async function listed(contents: Record<string, string | object>) {
  const texts = Object.entries(contents).map(([path, one]) => [
    path,
    typeof one === "string" ? one : JSON.stringify(one, null, 2),
  ]);
  const inventory = await inventoryOf(Object.fromEntries(texts));
  const dependencies = await allDependencies(inventory);
  return { dependencies, diagnostics: inventory.diagnostics().map(({ code, file }) => `${code} ${file}`) };
}

/** The folders of an ecosystem's packages, each with the folders that it uses. */
export async function graphOf(ecosystem: string, contents: Texts) {
  const inventory = await inventoryOf(contents);
  const packages = inventory.analysed.filter((pkg) => pkg.ecosystem.name === ecosystem);
  return Object.fromEntries(packages.map((pkg) => [pkg.path, dependsOn(inventory, pkg)]));
}

/** The names that a source file imports, apart from those in comments and strings. */
export function importsOf({ languages: [language] }: Ecosystem, text: string) {
  return language && importsIn({ language, text, lineAt: () => 1 }, () => true).map(({ name }) => name);
}

/** What `stackprint for` gives for one file. */
export async function commandsFor(contents: Texts, path: string) {
  return (await answerForFiles(await inventoryOf(contents), [path])).files[0]?.commands;
}

export async function purlsOf(contents: Texts) {
  return (await allDependencies(await inventoryOf(contents))).map(({ purl }) => purl);
}

/** A workflow that runs these steps on every pull request. */
export function ciRunning(...commands: string[]) {
  const steps = commands.map((run) => ({ run }));
  const workflow = { on: "pull_request", jobs: { test: { "runs-on": "ubuntu-latest", steps } } };
  return { ".github/workflows/ci.yml": JSON.stringify(workflow) };
}
