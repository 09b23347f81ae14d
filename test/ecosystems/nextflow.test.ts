import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { commandsFor, dependenciesOf } from "./reading.js";

const CONFIG = `params { outdir = null }
profiles {
  docker { docker.enabled = true }
  test { includeConfig 'conf/test.config' }
}
manifest {
  name = 'acme/ferry'
  nextflowVersion = '!>=24.04.2'
}
plugins {
  id 'nf-schema@2.3.0' // id 'nf-old@1.0.0'
}
`;
const PIPELINE = {
  "nextflow.config": CONFIG,
  "main.nf": "workflow {}",
  "nf-test.config": "",
  "modules.json": '{ "repos": { "origin": { "modules": { "nf-core": {\n"fastqc": { "git_sha": "41dfa3f" } } } } } }',
  "modules/nf-core/fastqc/main.nf": "process FASTQC {}",
  "modules/nf-core/fastqc/environment.yml": "dependencies:\n  - bioconda::fastqc=0.12.1\n  - python=3.12\n",
  "modules/nf-core/fastqc/tests/nextflow.config": "",
  "bin/plot.py": "print(1)\n".repeat(900),
};

test("a pipeline is one package, with its plugins, modules and tools", async () => {
  expect(await dependenciesOf(PIPELINE)).toEqual([
    "fastqc 0.12.1 pinned runtime modules/nf-core/fastqc/environment.yml:2",
    "nf-core/fastqc runtime modules.json:2",
    "nf-schema 2.3.0 pinned runtime nextflow.config:11",
  ]);
  const { packages, toolchains, commands } = await scanMemory(PIPELINE);
  expect(packages.map(({ path, ecosystem, name }) => [path, ecosystem, name])).toEqual([
    [".", "Nextflow", "acme/ferry"],
  ]);
  expect(toolchains?.map(({ version, kind }) => [version, kind])).toEqual([["24.04.2", "minimum"]]);
  expect(commands).toEqual({
    dev: "nextflow run . -profile test,docker --outdir results",
    test: "nf-test test --profile test,docker",
  });
});

test("one test file keeps the profile", async () => {
  expect(await commandsFor(PIPELINE, "tests/a.nf.test")).toEqual({
    test: "nf-test test --profile test,docker tests/a.nf.test",
  });
});

test("its config alone names the ecosystem", async () => {
  expect((await scanMemory({ "nextflow.config": CONFIG })).ecosystem).toBe("Nextflow");
});

test.each([
  ["modules/nf-core/fastqc", false],
  ["modules/local/plot", true],
])("pandas in the environment of %s is the pipeline's: %s", async (folder, expected) => {
  const { technologies } = await scanMemory({ ...PIPELINE, [`${folder}/environment.yml`]: "dependencies: [pandas]" });
  expect(technologies.some(({ id }) => id === "pandas")).toBe(expected);
});

test("broken files are named", async () => {
  const { diagnostics } = await scanMemory({ "nextflow.config": "<<<<<<< HEAD\n", "modules.json": "{" });
  expect(diagnostics.map(({ file }) => file)).toEqual(["modules.json", "nextflow.config"]);
});

parserProperties("nextflow.config", CONFIG);

test.each([
  ["manifest {\n  version = '1'\n}\nexecutor {\n  name = 'slurm'\n}\n", undefined],
  ["manifest.version = '1'\nexecutor.name = 'slurm'\nmanifest.name = 'lab/reads'\n", "lab/reads"],
])("only the manifest names the pipeline: %j", async (config, name) => {
  expect((await scanMemory({ "nextflow.config": config, "main.nf": "" })).packages[0]?.name ?? undefined).toBe(name);
});

test("a scope inside a profile is no profile", async () => {
  const config = "profiles {\n  test {\n    docker {\n      enabled = true\n    }\n  }\n}\n";
  expect((await scanMemory({ "nextflow.config": config, "main.nf": "" })).commands.test).toBe(
    "nextflow run . -profile test",
  );
});
