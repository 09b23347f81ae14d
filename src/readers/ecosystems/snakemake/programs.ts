import type { Program } from "../program.js";

const SOURCE = /(?:\.smk|Snakefile)$/;

export const programs: readonly Program[] = [
  { call: "snakemake", flags: ["--executor", "-e", "--cluster", "--slurm", "--kubernetes"], job: "deploy" },
  { call: "snakemake", flags: ["--delete-all-output"], job: "drop-data" },
  { call: "snakemake", flags: ["--lint"], job: "lint" },
  { call: "snakemake", flags: ["-n", "--dry-run", "--dryrun", "--report", "--dag", "--version"], job: "check" },
  { call: "snakemake ... .test|.test/*|.tests/*|test|tests|--directory=.test", job: "test" },
  { call: "snakemake", job: "start" },
  { call: "snakefmt", flags: ["--check"], job: "check" },
  { call: "snakefmt", job: "format", note: "rewrites", forFile: "snakefmt FILE", takes: SOURCE },
];
