import { lowerCase, type Registry } from "../registry.js";

/** Providers are "hashicorp/aws", and modules "terraform-aws-modules/vpc/aws". */
export const TERRAFORM_REGISTRY: Registry = {
  id: "terraform",
  purlType: "terraform",
  canonicalName: lowerCase,
  purlPath: lowerCase,
};
