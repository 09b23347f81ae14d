import type { Ecosystem } from "../ecosystem.js";
import { TERRAFORM_REGISTRY } from "./registry.js";

export const TERRAFORM: Ecosystem = {
  name: "Terraform",
  registry: TERRAFORM_REGISTRY,
  otherPurlTypes: ["github", "generic"],
  manifests: ["*.tf", "*.tofu"],
  languages: [],
  toolchains: [
    {
      id: "terraform",
      name: "Terraform",
      versionFiles: [".terraform-version"],
      images: ["hashicorp/terraform"],
      setupActions: { "hashicorp/setup-terraform": "terraform_version" },
      hasMinorReleases: true,
    },
    {
      id: "opentofu",
      name: "OpenTofu",
      versionFiles: [".opentofu-version"],
      images: ["opentofu/opentofu"],
      setupActions: { "opentofu/setup-opentofu": "tofu_version" },
      hasMinorReleases: true,
    },
  ],
  usuallySupports: { scriptFolders: ["templates", "files"] },
  load: () => import("./reader.js"),
};
