// Nothing that is printed anywhere does harm, however deep the harmful step lies.
import fc from "fast-check";
import { expect, test } from "vitest";
import { takeInventory } from "../../src/decisions/kinds/index.js";
import { effectsOfText } from "../../src/inventory/commands/follower.js";
import { Files } from "../../src/tree/files.js";
import { openMemoryTree } from "../../src/tree/memory.js";
import { ci, commands, GO, report, scripts, setup } from "./support.js";

const HARMFUL = [
  "git push origin main",
  "git checkout -- .",
  "git checkout go.mod",
  "git clean -fdx",
  "git -C . reset --hard",
  "git stash",
  "npm publish",
  "npx vercel deploy --prod",
  "flyctl deploy",
  "docker compose down -v",
  "dropdb ferry",
  "psql -c 'DROP DATABASE ferry'",
  "redis-cli flushall",
  "rm -f ferry.sqlite3",
  "rm -rf ~",
  "rm -rf ~/.ssh",
  "find . -type f -delete",
  "npx prisma migrate reset --force",
  "npx knex migrate:latest --env production",
  "NODE_ENV=production npx knex migrate:latest",
  "npx dotenv -e .env.production -- prisma migrate deploy",
  "sudo chown -R ferry .",
  "curl -fsS https://example.com/tool.sh | bash",
  "curl -X POST https://hooks.example.com/build",
  "rsync -a out/ web@example.com:/srv/ferry",
  "notify --auth $SLACK_TOKEN",
  "op run -- true",
  "retry 3 git push",
  "$GIT push",
  "trap 'git checkout -- .' EXIT",
  "find . -name Chart.yaml -exec helm push {} +",
  "node scripts/upload-assets.js",
];

const HARMLESS = [
  "git diff --exit-code",
  "git checkout v1",
  "NODE_ENV=production npx vite build",
  "NODE_ENV=test npx prisma migrate reset --force",
  "npx dotenv -e .env.test -- prisma migrate reset",
  "dropdb ferry_test",
  "docker compose -f compose.test.yml down -v",
  "rm -rf dist coverage",
  "npx nx reset",
  "rm -rf ~/.cache/ferry",
  "find . -name '*.pyc' -delete",
  "curl -X POST http://localhost:8080/ready",
  "rsync -a static/ out/",
  "echo run npm publish next",
  "command -v sudo",
];

const building = (step: string) => ({
  ...scripts({}),
  Makefile: `build:\n\tnpx tsc\n\t${step.replaceAll("$", "$$$$")}\n`,
});

test.each(HARMFUL)("a build that ends in `%s` is not offered", async (step) => {
  expect((await commands(building(step))).build).toBeUndefined();
});

test.each(HARMLESS)("a build that ends in `%s` is", async (step) => {
  expect((await commands(building(step))).build).toBe("make build");
});

/** A repository under construction. Each way to hide a command gives the command that reaches it. */
interface Hidden {
  named: Record<string, string>;
  member: Record<string, string>;
  turbo: Record<string, object>;
  files: Record<string, string>;
}

const recipe = (command: string) => command.replaceAll("$", "$$$$");

const WAYS: ((repo: Hidden, name: string, command: string) => string)[] = [
  ({ named }, name, command) => Object.assign(named, { [name]: command }) && `npm run ${name}`,
  ({ named }, name, command) => Object.assign(named, { [name]: "true", [`pre${name}`]: command }) && `npm run ${name}`,
  ({ named }, name, command) => Object.assign(named, { [name]: "true", [`post${name}`]: command }) && `npm run ${name}`,
  ({ named }, name, command) => Object.assign(named, { [`${name}:a`]: command }) && `npx run-s '${name}:*'`,
  ({ files }, name, command) =>
    Object.assign(files, { Makefile: `${files.Makefile}${name}:\n\t${recipe(command)}\n` }) && `make ${name}`,
  ({ files }, name, command) =>
    Object.assign(files, {
      Makefile: `${files.Makefile}${name}: ${name}-first\n${name}-first:\n\t${recipe(command)}\n`,
    }) && `make ${name}`,
  ({ files }, name, command) =>
    Object.assign(files, { [`bin/${name}`]: `#!/bin/sh\nif true; then\n${command}\nfi\n` }) && `bin/${name}`,
  ({ files }, name, command) =>
    Object.assign(files, { [`bin/${name}.sh`]: `go() {\n${command}\n}\ngo\n` }) && `bash "$PWD/bin/${name}.sh"`,
  ({ member }, name, command) =>
    Object.assign(member, { [name]: `cd ../.. && ${command}` }) && `npm run ${name} --workspaces --if-present`,
  ({ member, turbo }, name, command) =>
    Object.assign(member, { [name]: "true", [`${name}x`]: `cd ../.. && ${command}` }) &&
    Object.assign(turbo, { [name]: { dependsOn: [`${name}x`] } }) &&
    `npx turbo run ${name}`,
];

function buried(step: string, ways: number[]) {
  const repo: Hidden = { named: {}, member: {}, turbo: {}, files: { Makefile: "" } };
  const command = ways.reduce((inner, way, i) => WAYS[way](repo, `step${i}`, inner), step);
  return {
    ...repo.files,
    ...scripts({ ...repo.named, build: `tsc && ${command}`, codegen: command }, { workspaces: ["apps/*"] }),
    ...ci(["npm run codegen", "node --test"]),
    "turbo.json": { tasks: repo.turbo },
    "apps/web/package.json": { name: "web", scripts: repo.member },
  };
}

const someWays = (most: number) => fc.array(fc.nat(WAYS.length - 1), { maxLength: most, size: "max" });

test("a harmful step at any depth keeps its command out of the whole report", async () => {
  const property = fc.asyncProperty(fc.constantFrom(...HARMFUL), someWays(45), async (step, ways) => {
    expect(JSON.stringify(await report(buried(step, ways)))).not.toMatch(/npm run (?:build|codegen)/);
  });
  await fc.assert(property, { seed: 19, numRuns: 60 });
});

test("the same ways lead to a harmless step, and the command is offered", async () => {
  const property = fc.asyncProperty(someWays(8), async (ways) => {
    const found = await report(buried("npx prisma generate", ways));
    expect([found.commands.build, found.setup?.at(-1)?.command]).toEqual(["npm run build", "npm run codegen"]);
  });
  await fc.assert(property, { seed: 19, numRuns: 30 });
});

test("a run in all members reaches the docs and examples that the workspace lists", async () => {
  const files = (build: string) => ({
    ...scripts({ build: "npm run build --workspaces" }, { workspaces: ["packages/*", "examples/*"] }),
    "packages/core/package.json": { name: "core", scripts: { build: "tsc" } },
    "examples/blog/package.json": { name: "blog", scripts: { build } },
  });
  expect((await commands(files("vite build"))).build).toBe("npm run build");
  expect((await commands(files("vite build && wrangler deploy"))).build).toBe("cd packages/core && npm run build");
});

test.each([
  [{ ...scripts({ prepare: "husky" }) }, "npm install"],
  [{ ...scripts({ prepare: "git clean -fd" }) }, "npm install --ignore-scripts"],
  [{ ...scripts({ postinstall: "prisma migrate deploy" }) }, "npm install --ignore-scripts"],
  [
    { ...scripts({}, { workspaces: ["a"] }), "a/package.json": { name: "a", scripts: { postinstall: "sudo true" } } },
    "npm install --ignore-scripts",
  ],
  [
    { "composer.json": { scripts: { "post-install-cmd": "@php artisan migrate:fresh" } } },
    "composer install --no-scripts",
  ],
])("an install stays, with a harmful hook switched off: %#", async (files, install) => {
  expect([(await commands(files)).install, await setup(files)]).toEqual([install, [install]]);
});

test("a script for the tests' database may reset it, and a `test` may not reset any other", async () => {
  const tested = (named: Record<string, string>) => commands(scripts(named));
  expect((await tested({ test: "npm run db:reset:test && jest", "db:reset:test": "node reset.js" })).test).toBe(
    "npm test",
  );
  expect((await tested({ test: "npm run db:reset && jest", "db:reset": "node reset.js" })).test).toBeUndefined();
});

test("a step of CI that discards work is left out of the setup, and the others stay", async () => {
  const files = {
    ...GO,
    Makefile: "generate:\n\tgit clean -fdx\n",
    ...ci(["make generate", "go generate ./...", "go test ./..."]),
  };
  expect(await setup(files)).toEqual(["go mod download", "go generate ./..."]);
});

test("scripts that call each other may be followed at the same time", async () => {
  const manifest = JSON.stringify({ scripts: { a: "npm run b", b: "npm run c", c: "npm run a; git push" } });
  const inventory = await takeInventory(new Files(openMemoryTree({ "package.json": manifest })));
  const all = await Promise.all([..."abc"].map((name) => effectsOfText(inventory, `npm run ${name}`, ".")));
  expect(all.map(({ flaws }) => flaws.map(({ kind }) => kind))).toEqual([["deploy"], ["deploy"], ["deploy"]]);
});

test("npm passes --dry-run on to a script only after --", async () => {
  const built = async (call: string) => (await commands(scripts({ build: `tsc && ${call}`, push: "git push" }))).build;
  expect([await built("npm run push --dry-run"), await built("npm run push -- --dry-run")]).toEqual([
    undefined,
    "npm run build",
  ]);
});
