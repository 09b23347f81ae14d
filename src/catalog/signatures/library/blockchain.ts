import type { Signature } from "../../signature.js";

export const BLOCKCHAIN: readonly Signature[] = [
  { id: "ethers", name: "ethers", category: "library", packages: { npm: ["ethers"] } },
  { id: "viem", name: "viem", category: "library", packages: { npm: ["viem"] } },
  { id: "wagmi", name: "wagmi", category: "library", packages: { npm: ["wagmi", "@wagmi/core"] } },
  { id: "web3", name: "Web3", category: "library", packages: { npm: ["web3"], pypi: ["web3"] } },
  {
    id: "go-ethereum",
    name: "go-ethereum",
    category: "library",
    packages: { go: ["github.com/ethereum/go-ethereum"] },
  },
  {
    id: "openzeppelin",
    name: "OpenZeppelin Contracts",
    category: "library",
    packages: {
      npm: ["@openzeppelin/contracts", "@openzeppelin/contracts-upgradeable"],
      solidity: ["openzeppelin-contracts", "openzeppelin-contracts-upgradeable", "@openzeppelin-contracts"],
    },
    companions: { solidity: ["openzeppelin/openzeppelin-contracts"] },
  },
  {
    id: "solana",
    name: "Solana",
    category: "library",
    companions: { npm: ["@solana/web3.js", "@solana/kit"], cargo: ["solana-program", "solana-sdk"] },
  },
  {
    id: "anchor",
    name: "Anchor",
    category: "library",
    implies: ["solana"],
    packages: { cargo: ["anchor-lang"] },
    companions: { npm: ["@coral-xyz/anchor"] },
    config: ["Anchor.toml"],
  },
  { id: "cosmos-sdk", name: "Cosmos SDK", category: "library", packages: { go: ["github.com/cosmos/cosmos-sdk"] } },
  { id: "solady", name: "Solady", category: "library", packages: { npm: ["solady"], solidity: ["solady"] } },
  {
    id: "solmate",
    name: "Solmate",
    category: "library",
    packages: { npm: ["solmate"], solidity: ["solmate"] },
    companions: { solidity: ["transmissions11/solmate"] },
  },
];
