import type { Signature } from "../signature.js";

export const INFRASTRUCTURE: readonly Signature[] = [
  {
    id: "terraform",
    name: "Terraform",
    category: "infrastructure",
    files: ["*.tf", "terragrunt.hcl"],
    programs: ["terraform", "tofu"],
  },
];
