// `deps --format cyclonedx`, held to the published schema.
import fs from "node:fs";
import { Ajv } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { expect, test } from "vitest";
import { type Contents, cli, repo } from "./support.js";

const SCHEMAS = new URL("../node_modules/@cyclonedx/cyclonedx-library/res/schema/", import.meta.url);
const schema = (name: string) => JSON.parse(fs.readFileSync(new URL(`${name}.SNAPSHOT.schema.json`, SCHEMAS), "utf8"));

// No field that stackprint writes has one of the two international formats.
const ajv = new Ajv({ strict: false, formats: { ...fullFormats, "iri-reference": true, "idn-email": true } });
for (const name of ["spdx", "jsf-0.82"])
  ajv.addSchema(schema(name), `http://cyclonedx.org/schema/${name}.SNAPSHOT.schema.json`);
const validate = ajv.compile(schema("bom-1.6"));

function bomOf(contents: Contents, ...flags: string[]) {
  const { status, stdout, stderr } = cli(["deps", repo(contents), "--format", "cyclonedx", ...flags]);
  expect(status).toBe(0);
  validate(JSON.parse(stdout));
  expect(validate.errors).toBeNull();
  return { bom: JSON.parse(stdout), stdout, stderr };
}

const SHOP = {
  "package.json": { name: "shop", workspaces: ["web"], devDependencies: { "@acme/ui": "2.0.0", vitest: "^3.1.0" } },
  "web/package.json": { name: "web", dependencies: { "@acme/ui": "2.0.0" } },
};

test("a component is listed once, with each place, and a range has no version", () => {
  const { bom } = bomOf(SHOP);
  expect(bom.metadata.component).toEqual({ type: "application", "bom-ref": "repository", name: "shop" });
  expect(bom.components).toEqual([
    {
      type: "library",
      "bom-ref": "pkg:npm/%40acme/ui@2.0.0",
      supplier: { name: "@acme" },
      group: "@acme",
      name: "ui",
      version: "2.0.0",
      scope: "required",
      purl: "pkg:npm/%40acme/ui@2.0.0",
      properties: [
        { name: "stackprint:package", value: "." },
        { name: "stackprint:package", value: "web" },
        { name: "stackprint:declared", value: "2.0.0" },
        { name: "stackprint:versionKind", value: "pinned" },
      ],
      evidence: {
        occurrences: [
          { location: "package.json", line: 7 },
          { location: "web/package.json", line: 4 },
        ],
      },
    },
    {
      type: "library",
      "bom-ref": "pkg:npm/vitest",
      name: "vitest",
      scope: "excluded",
      purl: "pkg:npm/vitest",
      properties: [
        { name: "stackprint:package", value: "." },
        { name: "stackprint:declared", value: "^3.1.0" },
        { name: "stackprint:versionKind", value: "minimum" },
      ],
      evidence: { occurrences: [{ location: "package.json", line: 8 }] },
    },
  ]);
});

test("one tree gives the same bytes in any folder", () => {
  expect(bomOf(SHOP).stdout).toBe(bomOf(SHOP).stdout);
});

test("--transitive adds the lock file's components, with its edges", () => {
  const packages = {
    "node_modules/koa": { version: "3.0.1", dependencies: { cookies: "~0.9" } },
    "node_modules/cookies": { version: "0.9.1" },
  };
  const files = {
    "package.json": { dependencies: { koa: "^3" } },
    "package-lock.json": { lockfileVersion: 3, packages },
  };
  const { bom } = bomOf(files, "--transitive");
  expect(bom.components.map(({ purl }: { purl: string }) => purl)).toEqual([
    "pkg:npm/cookies@0.9.1",
    "pkg:npm/koa@3.0.1",
  ]);
  expect(bom.dependencies).toEqual([
    { ref: "repository", dependsOn: ["pkg:npm/koa@3.0.1"] },
    { ref: "pkg:npm/cookies@0.9.1", dependsOn: [] },
    { ref: "pkg:npm/koa@3.0.1", dependsOn: ["pkg:npm/cookies@0.9.1"] },
  ]);
  expect(bom.compositions).toBeUndefined();
});

test("what a lock file has no edges for is called unknown, and not without dependencies", () => {
  const { bom } = bomOf(
    { "go.mod": "module a.b/c\n\nrequire github.com/acme/log v1.2.3\n", Dockerfile: "FROM debian:12\n" },
    "--transitive",
  );
  const purls = ["pkg:docker/debian@12", "pkg:golang/github.com/acme/log@v1.2.3"];
  expect(bom.dependencies).toEqual([{ ref: "repository", dependsOn: purls }]);
  expect(bom.compositions).toEqual([{ aggregate: "unknown", dependencies: purls }]);
  expect(bom.components).toMatchObject([{ type: "container" }, { supplier: { name: "github.com/acme" } }]);
});

test("the root has its version, and the document a time only if SOURCE_DATE_EPOCH gives one", () => {
  const folder = repo({ "package.json": { name: "shop", version: "2.1.0" } });
  const run = (time: string) =>
    cli(["deps", folder, "--format", "cyclonedx"], { env: { ...process.env, SOURCE_DATE_EPOCH: time } });
  const { metadata } = JSON.parse(String(run("86400").stdout));
  expect([metadata.timestamp, metadata.component.version]).toEqual(["1970-01-02T00:00:00Z", "2.1.0"]);
  expect(run("").stdout).not.toContain("timestamp");
  expect(run("soon").status).toBe(2);
});

test("a Maven group is a group, and a Go module's path is one name", () => {
  const { bom } = bomOf({
    "api/go.mod": "module example.com/api\n\nrequire example.com/acme/log v1.2.3\n",
    "app/build.gradle": 'dependencies {\n  implementation "org.slf4j:slf4j-api:2.0.9"\n}\n',
  });
  expect(bom.components.map(({ group, name, purl }: Record<string, string>) => [group, name, purl])).toEqual([
    [undefined, "example.com/acme/log", "pkg:golang/example.com/acme/log@v1.2.3"],
    ["org.slf4j", "slf4j-api", "pkg:maven/org.slf4j/slf4j-api@2.0.9"],
  ]);
});

test("a manifest that cannot be read is named in the document and on stderr", () => {
  const { bom, stderr } = bomOf({ "package.json": "{" });
  expect(bom.components).toEqual([]);
  expect(bom.metadata.properties).toEqual([
    { name: "stackprint:diagnostic", value: expect.stringMatching(/^package\.json: /) },
  ]);
  expect(stderr).toContain("package.json");
});

test("the schema refuses a wrong document", () => {
  expect(validate({ ...bomOf(SHOP).bom, components: [{ type: "library", name: "a", scope: "development" }] })).toBe(
    false,
  );
});
