import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { purlsOf } from "./reading.js";

const SNAKEFILE = `min_version("8.4")
configfile: "config/config.yaml"
rule align:
    # wrapper: "v1.0.0/bio/old"
    wrapper:
        "v3.3.3/bio/star/align"
`;
const PIPELINE = {
  "workflow/Snakefile": SNAKEFILE,
  "workflow/envs/plot.yaml": "dependencies:\n  - r-ggplot2 =3.5.1\n",
  "workflow/scripts/plot.R": "plot(1)\n".repeat(900),
  "config/config.yaml": "",
};

test("a pipeline is one package, with its wrappers and tools", async () => {
  expect(await purlsOf(PIPELINE)).toEqual(["pkg:conda/r-ggplot2@3.5.1", "pkg:generic/bio/star/align@3.3.3"]);
  const report = await scanMemory({ ...PIPELINE, ".test/config/config.yaml": "" });
  expect(report.packages.map(({ path, ecosystem }) => [path, ecosystem])).toEqual([[".", "Snakemake"]]);
  expect(report.toolchains?.map(({ id, version }) => [id, version])).toEqual([["snakemake", "8.4"]]);
  expect(report.commands).toEqual({
    test: "snakemake --directory .test --cores 1 --use-conda",
    lint: "snakemake --lint",
    start: "snakemake --cores all --use-conda",
  });
});

test("without its config file it cannot run", async () => {
  expect((await scanMemory({ Snakefile: SNAKEFILE })).commands).toEqual({});
});

test("a broken environment is named", async () => {
  const { diagnostics } = await scanMemory({ Snakefile: "", "envs/a.yaml": "dependencies: [a\n" });
  expect(diagnostics.map(({ code, file }) => [code, file])).toEqual([["invalid-file", "envs/a.yaml"]]);
});

test("a run on a cluster is never offered, with the executor's short flag either", async () => {
  const { commands } = await scanMemory({
    Snakefile: "rule all:\n  input: []\n",
    Makefile: "start:\n\tsnakemake -e slurm\n",
  });
  expect(commands.start).toBe("snakemake --cores all");
});

parserProperties("Snakefile", SNAKEFILE);
