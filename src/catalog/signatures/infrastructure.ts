import { WORKFLOWS } from "../places.js";
import type { Signature } from "../signature.js";

export const INFRASTRUCTURE: readonly Signature[] = [
  {
    id: "terraform",
    name: "Terraform",
    category: "infrastructure",
    files: ["*.tf", "terragrunt.hcl"],
    programs: ["terraform", "tofu"],
  },
  {
    id: "pulumi",
    name: "Pulumi",
    category: "infrastructure",
    packages: { npm: ["@pulumi/pulumi"], pypi: ["pulumi"], go: ["github.com/pulumi/pulumi/sdk"] },
    files: ["Pulumi.yaml"],
    programs: ["pulumi"],
  },
  {
    id: "aws-cdk",
    name: "AWS CDK",
    category: "infrastructure",
    packages: { npm: ["aws-cdk-lib", "aws-cdk"], pypi: ["aws-cdk-lib"] },
    config: ["cdk.json"],
    programs: ["cdk"],
  },
  {
    id: "serverless",
    name: "Serverless Framework",
    category: "infrastructure",
    packages: { npm: ["serverless"] },
    config: ["serverless.yml", "serverless.yaml"],
    programs: ["serverless", "sls"],
  },
  {
    id: "sst",
    name: "SST",
    category: "infrastructure",
    packages: { npm: ["sst"] },
    config: ["sst.config.*"],
    programs: ["sst"],
  },
  { id: "bicep", name: "Bicep", category: "infrastructure", files: ["*.bicep"] },
  {
    id: "ansible",
    name: "Ansible",
    category: "infrastructure",
    packages: { pypi: ["ansible", "ansible-core"] },
    config: ["ansible.cfg"],
    programs: ["ansible-playbook"],
  },
  {
    id: "aspire",
    name: "Aspire",
    category: "infrastructure",
    packages: { nuget: ["aspire.hosting.apphost", "aspire.apphost.sdk"] },
  },
  { id: "nix", name: "Nix", category: "infrastructure", files: ["flake.nix", "shell.nix"] },
  { id: "nginx", name: "nginx", category: "infrastructure", config: ["nginx.conf"], images: ["nginx"] },
  { id: "caddy", name: "Caddy", category: "infrastructure", config: ["Caddyfile"], images: ["caddy"] },
  // Mostly it serves a project's documentation, so it is not taken for the product's host.
  {
    id: "github-pages",
    name: "GitHub Pages",
    category: "infrastructure",
    companions: { npm: ["gh-pages"] },
    settings: [
      {
        files: WORKFLOWS,
        pattern: /\b(?:actions\/deploy-pages|actions-gh-pages|github-pages-deploy-action)@/,
        shows: "deploys to GitHub Pages",
      },
    ],
    programs: ["gh-pages"],
  },
];
