import { expect, test } from "vitest";
import { type Contents, cli, commit, ids, repo, scan, versions, write } from "./support.js";

const UI = { id: "acme-ui", name: "Acme UI", category: "styling", role: "STYLING", packages: { npm: ["@acme/ui"] } };
const USER = { "package.json": { dependencies: { "@acme/ui": "2.0.0" } } };
const own = (...technologies: unknown[]): Contents => ({ "stackprint.json": { technologies } });

test("it has a version, a role and a confidence, and implies others", async () => {
  const report = await scan({ ...USER, "a.js": 'import "@acme/ui/button";\n', ...own({ ...UI, implies: ["react"] }) });
  expect(versions(report)).toEqual({ "acme-ui": "2.0.0", react: null });
  expect(report.frameworks.at(-1)).toMatchObject({ name: "Acme UI", role: "STYLING", confidence: "HIGH" });
});

test.each([
  [{ packages: { npm: ["@acme/*"] } }, USER, "2.0.0"],
  [{ packages: { pypi: ["Acme_Core"] } }, { "requirements.txt": "acme-core==1.2\n" }, "1.2"],
  [
    { packages: { golang: ["example.com/Kit/v2"] } },
    { "go.mod": "module a\nrequire example.com/Kit/v3 v3.1.0\n" },
    "3.1.0",
  ],
  [{ config: ["acme.config.*"] }, { "acme.config.toml": "" }, null],
  [
    { images: ["example.com/team/acme"] },
    { "compose.yaml": "services:\n  a:\n    image: example.com/team/acme:4.2\n" },
    "4.2",
  ],
])("%j finds it", async (signs, contents, version) => {
  const report = await scan({ ...contents, ...own({ id: "acme", name: "Acme", category: "library", ...signs }) });
  expect(versions(report).acme).toBe(version);
});

test("a near name does not show it, and `ignore` hides it", async () => {
  expect(ids(await scan({ "package.json": { dependencies: { "@acme/ui-kit": "1" } }, ...own(UI) }))).toEqual([]);
  expect(ids(await scan({ ...USER, "stackprint.json": { technologies: [UI], ignore: ["acme-ui"] } }))).toEqual([]);
});

test("entries may imply each other, and the caller's wins over the repository's", async () => {
  const core = { id: "acme-core", name: "Acme Core", category: "library", implies: ["acme-ui"] };
  const catalog = { technologies: [{ ...UI, name: "Ours", implies: ["acme-core"] }, core] };
  const { technologies } = await scan({ ...USER, ...own(UI) }, { catalog });
  expect(technologies.map(({ name }) => name)).toEqual(["Ours", "Acme Core"]);
});

test.each([["scan"], ["explain", "acme-ui"], ["list"], ["brief"], ["diff", "HEAD"], ["fleet", "."]])(
  "%s takes --catalog",
  (...args) => {
    const cwd = write(commit(repo({ "ours.json": { technologies: [UI] } })), USER);
    expect(cli([...args, "--catalog", "ours.json"], { cwd }).stdout).toContain("Acme UI");
  },
);

test.each([
  [{ ...UI, id: "Acme UI" }, '"id" must be lower-case'],
  [{ ...UI, id: undefined }, 'technology 1: "id" must be'],
  [{ ...UI, id: "react" }, 'technology "react": stackprint has this id already'],
  [{ ...UI, id: "node" }, "stackprint has this id already"],
  [{ ...UI, name: "[a](b) <i>" }, '"name" must be plain words'],
  [{ ...UI, name: "a\u001b" }, '"name" must be plain words'],
  [{ ...UI, category: "stylin" }, 'unknown category "stylin"; did you mean "styling"?'],
  [{ ...UI, role: "frontend" }, 'unknown role "frontend"; did you mean "FRONTEND"?'],
  [{ ...UI, package: {} }, 'unknown key "package"; did you mean "packages"?'],
  [{ ...UI, usage: { pattern: "(a+)+$" } }, 'unknown key "usage"'],
  [{ ...UI, packages: ["a"] }, '"packages" must be an object'],
  [{ ...UI, packages: { nmp: ["a"] } }, 'unknown registry "nmp"; did you mean "npm"?'],
  [{ ...UI, packages: { npm: "a" } }, '"packages.npm" must be a list'],
  [{ ...UI, packages: { npm: ["^acme-.+$"] } }, "where it takes a name, or a prefix"],
  [{ ...UI, config: ["**/acme.{js,ts}"] }, "where it takes a file name with at most one star"],
  [{ ...UI, images: ["acme:1"] }, "where it takes an image without a tag"],
  [{ ...UI, implies: ["raect"] }, 'unknown id "raect"; did you mean "react"?'],
])("bad entry %# is an error that names it", async (entry, message) => {
  await expect(scan(own(entry))).rejects.toThrow(message);
});

test("an id may be listed once, and a catalogue must have its list", async () => {
  await expect(scan(own(UI, UI))).rejects.toThrow('stackprint.json: technology "acme-ui" is listed twice');
  const catalog = `${repo({ "ours.json": [UI] })}/ours.json`;
  await expect(scan({}, { catalog })).rejects.toThrow('ours.json: expected an object with a list of "technologies"');
});
