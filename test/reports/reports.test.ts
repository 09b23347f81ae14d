// Whole reports of made-up repositories. After a change, read what `npx vitest run test/reports -u` rewrites.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { detectStack, type StackReport } from "../../src/index.js";
import { renderStack } from "../../src/questions/stack/text.js";
import { terminalOf } from "../../src/text/terminal.js";
import { commit, repo } from "../support.js";

const REPOSITORIES = new URL("repositories/", import.meta.url);

/** An archive is a description, then each file under a line `-- path --`. A file that starts with `#!` is executable. */
function unpack(archive: string) {
  const [_description, ...parts] = archive.split(/^-- (.+) --\n/m);
  const files = parts.flatMap((name, i) => (i % 2 === 0 ? [[name, parts[i + 1]]] : []));
  const folder = repo(Object.fromEntries(files));
  for (const [name, text] of files) {
    if (text.startsWith("#!")) fs.chmodSync(path.join(folder, name), 0o755);
  }
  return commit(folder);
}

/** The JSON with a line for each entry of a list. Of a technology's evidence, only the first place is kept. */
function substanceOf(report: StackReport) {
  const shortened = {
    ...report,
    frameworks: report.frameworks.map(({ name }) => name),
    technologies: report.technologies.map(({ name, category, evidence: [{ file, line }], ...rest }) => ({
      ...rest,
      evidence: line ? `${file}:${line}` : file,
    })),
    packages: report.packages.map((one) => ({ ...one, technologies: one.technologies?.map(({ id }) => id) })),
  };
  const lines = Object.entries(shortened).flatMap(([field, value]) =>
    Array.isArray(value) && typeof value[0] === "object"
      ? [`${field}:`, ...value.map((entry) => `  ${JSON.stringify(entry)}`)]
      : `${field}: ${JSON.stringify(value)}`,
  );
  return `${lines.join("\n")}\n`;
}

describe("the whole report", () => {
  it.each(fs.readdirSync(REPOSITORIES).map((file) => path.basename(file, ".txt")))("of %s", async (name) => {
    const report = await detectStack(unpack(fs.readFileSync(new URL(`${name}.txt`, REPOSITORIES), "utf8")));
    await expect.soft(renderStack(report, terminalOf({}))).toMatchFileSnapshot(`snapshots/${name}.text.snap`);
    await expect.soft(substanceOf(report)).toMatchFileSnapshot(`snapshots/${name}.json.snap`);
  });
});
