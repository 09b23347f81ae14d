import { lowerCase, type Registry } from "../registry.js";

export const PACKAGIST: Registry = {
  id: "composer",
  purlType: "composer",
  canonicalName: lowerCase,
  purlPath: lowerCase,
};
