import { expect, test } from "vitest";
import { takeInventory } from "../src/decisions/kinds/index.js";
import { composeFilesOf } from "../src/inventory/automation/containers.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";
import { parserProperties, scanMemory } from "./properties.js";
import { ids, technology } from "./support.js";

const COMPOSE = `include:
  - ops/mail.yml
services:
  app:
    build: .
    image: example/app:1
    depends_on: [db]
  worker:
    image: example/app:1
  db:
    image: docker.io/library/postgres:\${PG:-\${OLD_PG:-16.4}}-alpine
  cache:
    extends: { file: ops/base.yml, service: redis }
    profiles: [full]
`;

const BESIDE = {
  "ops/mail.yml": "services:\n  mail:\n    image: example/letterbox:v1.20\n",
  "ops/base.yml": "services:\n  redis:\n    image: redis:latest\n",
};

const withImage = (image: string) => scanMemory({ "compose.yaml": `services:\n  a:\n    image: ${image}\n` });

test("a compose file's services, apart from those built here", async () => {
  const report = await scanMemory({ "compose.yaml": COMPOSE, ...BESIDE });
  expect(report.services).toEqual([
    { id: "letterbox", version: "1.20", image: "example/letterbox:v1.20", file: "ops/mail.yml", line: 3 },
    {
      id: "postgresql",
      version: "16.4",
      image: "docker.io/library/postgres:16.4-alpine",
      file: "compose.yaml",
      line: 11,
    },
    { id: "redis", image: "redis:latest", file: "ops/base.yml", line: 3 },
  ]);
  expect(technology(report, "postgresql")).toMatchObject({ version: "16.4", versionKind: "pinned" });
});

test("the compose model has each service by its name", async () => {
  const inventory = await takeInventory(new Files(openMemoryTree({ "compose.yaml": COMPOSE, ...BESIDE })));
  expect(await composeFilesOf(inventory)).toMatchObject([
    {
      path: "compose.yaml",
      isDefault: true,
      services: [
        { name: "mail", file: "ops/mail.yml" },
        { name: "app", line: 4, isBuilt: true, dependsOn: ["db"] },
        { name: "worker" },
        { name: "db", isBuilt: false, profiles: [] },
        { name: "cache", profiles: ["full"] },
      ],
    },
  ]);
});

test.each([
  ["postgis/postgis:16-3.4", "16"],
  ["pgvector/pgvector:0.8.0-pg17", "17"],
  ["localhost:5000/mongo:7@sha256:abc", "7"],
  ["confluentinc/cp-kafka:7.6.0", undefined],
  ["postgres:${TAG}", undefined],
  ["example/tool:20240101", undefined],
])("the version in %s is %s", async (image, version) => {
  expect((await withImage(image)).services.map((service) => service.version)).toEqual([version]);
});

test.each(["${IMAGE}", "user:hunter2@example.com/db", "/img/redis", "redis.png"])("%s is no image", async (image) => {
  expect((await withImage(image)).services).toEqual([]);
});

test("the repository's own published image is no service", async () => {
  const { services } = await scanMemory({
    "package.json": '{"name": "@ferry/root"}',
    Dockerfile: "FROM node:22\n",
    "compose.yaml": "services:\n  a: {image: ferry/ferry}\n  b: {image: redis}\n",
  });
  expect(services.map(({ id }) => id)).toEqual(["redis"]);
});

test("services of CI and of a dev container, whose own container is a toolchain", async () => {
  const report = await scanMemory({
    ".devcontainer/devcontainer.json": '{"dockerComposeFile": "all.yml", "service": "app"}',
    ".devcontainer/all.yml": "services:\n  app: {image: 'node:22'}\n  db: {image: 'mysql:8.4'}\n",
    ".gitlab-ci.yml": "test:\n  services: [redis:7]\n  script: make\n",
    "main.py": "",
    "examples/compose.yaml": "services:\n  db: {image: mongo}\n",
  });
  expect(report.services.map(({ id, version }) => `${id} ${version}`)).toEqual(["mysql 8.4", "redis 7"]);
  expect(report.toolchains).toMatchObject([{ id: "node", version: "22", kind: "image" }]);
});

test.each([
  ["k8s/cache.yaml", "apiVersion: v1\nkind: Pod\nspec:\n  containers:\n    - image: redis:7\n", true],
  ["chart/values.yaml", "cache:\n  image:\n    repository: bitnami/redis\n", true],
  ["data/partners.yaml", "- name: Partner\n  image: redis\n", false],
  ["data/services.yaml", "services:\n  hosting:\n    image: redis\n", false],
])("%s is no service, and shows Redis only if it is about containers", async (file, text, shows) => {
  const report = await scanMemory({ [file]: text });
  expect([report.services, ids(report).includes("redis")]).toEqual([[], shows]);
});

test("includes that are remote or circular are told", async () => {
  const report = await scanMemory({
    "compose.yaml":
      "include: [compose.yaml, 'oci://example.com/a']\nservices:\n  a: {extends: b, image: redis}\n  b: {extends: a}\n",
  });
  expect(report.services).toHaveLength(1);
  expect(report.diagnostics.map(({ message }) => message)).toEqual([
    "the include at line 1 was not followed: it is circular",
    "the include at line 1 was not followed: it is remote",
    "the include at line 3 was not followed: it is circular",
    "the include at line 4 was not followed: it is circular",
  ]);
});

test("neither side of a merge conflict counts", async () => {
  const conflict = "services:\n  db:\n<<<<<<< HEAD\n    image: postgres\n=======\n    image: mysql\n>>>>>>> b\n";
  const report = await scanMemory({ "compose.yaml": conflict });
  expect([report.services, ids(report)]).toEqual([[], ["docker"]]);
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "compose.yaml" }]);
});

parserProperties("compose.yaml", COMPOSE, BESIDE);

test("Kafka's native image is Kafka", async () => {
  const { services } = await withImage("apache/kafka-native:4.2.0");
  expect(services).toMatchObject([{ id: "kafka", version: "4.2.0" }]);
});

test("an image is the repository's own by the README's title, or with the name of one of its Dockerfiles", async () => {
  const images = ["acme/shop", "acme/shop-worker", "acme/shop-ui", "pgautoupgrade/pgautoupgrade:18-alpine"];
  const { services } = await scanMemory({
    "README.md": "# 🛒 Shop: sell things\n",
    "Dockerfile.worker": "FROM ruby:3.4\n",
    "compose.yaml": `services:\n${images.map((image, i) => `  s${i}:\n    image: ${image}\n`).join("")}`,
  });
  expect(services.map(({ id, version }) => [id, version])).toEqual([
    ["shop-ui", undefined],
    ["postgresql", "18"],
  ]);
});

const startedBeside = async (dockerfiles: Record<string, string>, ...images: string[]) => {
  const compose = `services:\n${images.map((image, i) => `  s${i}:\n    image: ${image}\n`).join("")}`;
  const { services } = await scanMemory({ ...dockerfiles, "compose.yaml": compose });
  return services.map(({ image }) => image);
};

test("a publisher's images are the repository's own where two are named for folders with a Dockerfile", async () => {
  const built = Object.fromEntries(
    ["vote", "nginx", "relay"].map((one) => [`parts/${one}/Dockerfile`, "FROM alpine\n"]),
  );
  const others = ["acme/search", "other/relay", "nginx"];
  expect(await startedBeside(built, "acme/poll_vote", "ghcr.io/acme/nginx:2", ...others)).toEqual(others);
});

test("an image that repeats its publisher's name is the repository's own if it has a Dockerfile", async () => {
  const built = { "docker/single-process/Dockerfile": "FROM alpine\n" };
  expect(await startedBeside(built, "shop/shop-single-process", "shop/shop-ui")).toEqual(["shop/shop-ui"]);
});

test("images that Dockerfiles only build on are someone else's", async () => {
  const built = { "proxy/Dockerfile": "FROM acme/acme-proxy\n", "relay/Dockerfile": "FROM acme/relay\n" };
  expect(await startedBeside(built, "acme/acme-proxy", "acme/relay")).toEqual(["acme/acme-proxy", "acme/relay"]);
});

test("a date in a tag is no version", async () => {
  expect((await withImage("acme/letterbox:v2025-08-13")).services.map(({ version }) => version)).toEqual([undefined]);
});

test("an image is named like a package whatever its hyphens", async () => {
  const built = { "go.mod": "module tinyshop\n", Dockerfile: "FROM golang:1.24\n" };
  expect(await startedBeside(built, "acme/tiny-shop", "redis")).toEqual(["redis"]);
});

test("a README's title may be a link", async () => {
  const built = { "README.md": "# [Shop](https://example.com)\n", Dockerfile: "FROM alpine\n" };
  expect(await startedBeside(built, "acme/shop", "redis")).toEqual(["redis"]);
});
