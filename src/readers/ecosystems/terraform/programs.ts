import type { Program } from "../program.js";

const SOURCE = /\.(?:tf|tofu|tfvars|tftest\.hcl)$/;

export const programs: readonly Program[] = [
  { call: "terraform|tofu|terragrunt ... apply|destroy|import|taint|state|force-unlock|refresh", job: "deploy" },
  // A plan changes nothing, but it needs the credentials of a live account and locks its state.
  { call: "terraform|tofu|terragrunt ... plan", job: "deploy" },
  { call: "terraform|tofu init|get", job: "install" },
  { call: "terraform|tofu validate", job: "typecheck" },
  ...["terraform", "tofu"].flatMap((name): Program[] => [
    { call: `${name} test`, job: "test", forFile: `${name} test -filter=FILE`, takes: /\.(?:tf|tofu)test\.hcl$/ },
    {
      call: `${name} fmt`,
      flags: ["-check", "--check"],
      job: "lint",
      forFile: `${name} fmt -check FILE`,
      takes: SOURCE,
    },
    { call: `${name} fmt`, job: "format", note: "rewrites", forFile: `${name} fmt FILE`, takes: SOURCE },
  ]),
  { call: "tflint", flags: ["--init", "--version"], job: "install" },
  { call: "tflint", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  { call: "tflint", job: "lint" },
  { call: "tfsec|checkov|terrascan", job: "check" },
];
