import type { Program } from "../program.js";

export const programs: readonly Program[] = [
  { call: "tw launch", job: "deploy" },
  { call: "nextflow kuberun", job: "deploy" },
  { call: "nf-test test", flags: ["--dry-run", "--dryRun"], job: "check" },
  { call: "nf-test test", job: "test", forFile: "nf-test test FILE", takes: /\.nf\.test$/, keeps: ["--profile="] },
  { call: "nextflow lint", flags: ["-format"], job: "format", note: "rewrites" },
  { call: "nextflow lint", job: "lint", forFile: "nextflow lint FILE", takes: /\.(?:nf|config)$/ },
  { call: "nf-core ... lint", job: "lint" },
  // In CI, a run on small data is the pipeline's test.
  { call: "nextflow run ... test|test,*|*,test|*,test,*", job: "test" },
  { call: "nextflow run", job: "start" },
];
