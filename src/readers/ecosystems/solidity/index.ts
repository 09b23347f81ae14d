import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { CONTRACT_LIBRARIES } from "./registry.js";

export const SOLIDITY: Ecosystem = {
  name: "Solidity",
  registry: CONTRACT_LIBRARIES,
  otherPurlTypes: ["github"],
  manifests: ["foundry.toml", "hardhat.config.*"],
  languages: [
    {
      extensions: ["sol"],
      registry: CONTRACT_LIBRARIES,
      syntax: SYNTAX.c,
      separator: "/",
      scan: scanFor(/\b(?:import|from)[ \t]+["']([@\w][^"'\n]{0,200})/g),
      packageName: "leading parts",
    },
  ],
  toolchains: [
    { id: "solidity", name: "Solidity", aliases: ["solc"], images: ["ethereum/solc"], hasMinorReleases: true },
    { id: "foundry", name: "Foundry", setupActions: { "foundry-rs/foundry-toolchain": "version" } },
  ],
  takesToolsFrom: "Node.js",
  load: () => import("./reader.js"),
};
