import type { Toolchain } from "../toolchain.js";

function setupActions(input: string): Record<string, string> {
  return { "haskell-actions/setup": input, "haskell/actions/setup": input, "actions/setup-haskell": input };
}

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "ghc",
    name: "GHC",
    aliases: ["haskell"],
    images: ["haskell"],
    setupActions: setupActions("ghc-version"),
    hasMinorReleases: true,
  },
  { id: "cabal", name: "Cabal", setupActions: setupActions("cabal-version"), hasMinorReleases: true },
  { id: "stack", name: "Stack", hasCommonName: true, setupActions: setupActions("stack-version") },
];
