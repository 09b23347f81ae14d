import { expect, test } from "vitest";
import { dependenciesOf, factsOf } from "./reading.js";

async function offered(ecosystem: string, contents: Record<string, string>) {
  const facts = await factsOf(ecosystem, contents);
  return [...(facts?.dependencies ?? []), ...(facts?.features ?? [])]
    .filter((one) => one.isOffered)
    .map((one) => one.name);
}

const CARGO = `[package]
name = "kiln"
[features]
default = ["web", "rayon", "log?/std", "tokio/rt"]
web = ["dep:warp", "tls", "sqlx/sqlite"]
tls = []
pg = ["sqlx/postgres"]
[dependencies]
warp = { version = "0.3", optional = true }
rayon = { version = "1", optional = true }
tokio = { version = "1", optional = true }
log = { version = "0.4", optional = true }
tls = { version = "1", optional = true }
sqlx = "0.8"
`;

test("Cargo offers what no default feature turns on", async () => {
  expect(await offered("Rust", { "Cargo.toml": CARGO })).toEqual(["log", "tls", "log/std", "sqlx/postgres"]);
  const runtime = (await dependenciesOf({ "Cargo.toml": CARGO })).filter((one) => one.includes("runtime"));
  expect(runtime.map((one) => one.split(" ")[0])).toEqual(["rayon", "sqlx", "tokio", "warp"]);
});

test("Python offers its extras, but not those for tests, nor what it needs anyway", async () => {
  const project = `[project]
name = "kiln"
dependencies = ["celery"]
[project.optional-dependencies]
queue = ["celery[redis]", "psycopg"]
test = ["pytest", "psycopg"]
`;
  expect(await offered("Python", { "pyproject.toml": project })).toEqual(["psycopg", "celery[redis]"]);
  const poetry = `[tool.poetry.dependencies]
boto3 = { version = "*", optional = true }
Sphinx = { version = "*", optional = true }
[tool.poetry.extras]
s3 = ["boto3"]
docs = ["sphinx"]
`;
  expect(await offered("Python", { "pyproject.toml": poetry })).toEqual(["boto3"]);
});

test("npm offers an optional peer", async () => {
  const manifest = {
    devDependencies: { pg: "8", jest: "29" },
    peerDependencies: { pg: "8", react: "18" },
    peerDependenciesMeta: { pg: { optional: true } },
  };
  expect(await offered("Node.js", { "package.json": JSON.stringify(manifest) })).toEqual(["pg"]);
});

test("Maven and Mix offer what they call optional", async () => {
  const artifact = (name: string, rest: string) =>
    `<dependency><groupId>g</groupId><artifactId>${name}</artifactId>${rest}</dependency>`;
  const pom = `<project><dependencies>${artifact("a", "<optional>true</optional>")}${artifact("b", "")}</dependencies></project>`;
  expect(await offered("JVM", { "pom.xml": pom })).toEqual(["g:a"]);
  const mix = `defp deps, do: [{:jason, "~> 1.0", optional: true}, {:credo, "~> 1.0", only: :dev, optional: true}]`;
  expect(await offered("Elixir", { "mix.exs": mix })).toEqual(["jason"]);
});
