import type { Program } from "../program.js";

const SOURCE = /\.sol$/;

export const programs: readonly Program[] = [
  { call: "forge script", flags: ["--broadcast", "--resume"], job: "deploy" },
  { call: "forge create|verify-contract", job: "deploy" },
  { call: "forge soldeer push", job: "deploy" },
  { call: "cast send|publish", job: "deploy" },
  { call: "hardhat deploy|ignition|verify", job: "deploy" },
  { call: "hardhat run", flags: ["--network"], job: "deploy" },
  { call: "forge install", job: "install" },
  { call: "forge soldeer install", job: "install" },
  {
    call: "forge test",
    job: "test",
    isStandalone: true,
    forFile: "forge test --match-path FILE",
    takes: /\.t\.sol$/,
  },
  { call: "forge build|compile", job: "build" },
  {
    call: "forge fmt",
    flags: ["--check"],
    job: "lint",
    isStandalone: true,
    forFile: "forge fmt --check FILE",
    takes: SOURCE,
  },
  { call: "forge fmt", job: "format", note: "rewrites", isStandalone: true, forFile: "forge fmt FILE", takes: SOURCE },
  { call: "forge lint", job: "lint", isStandalone: true, forFile: "forge lint FILE", takes: SOURCE },
  { call: "forge coverage|snapshot|doc", job: "check" },
  { call: "hardhat test", job: "test", forFile: "hardhat test FILE", takes: /^test\/.*\.[cm]?[jt]s$/ },
  { call: "hardhat compile|build", job: "build" },
  { call: "hardhat coverage", job: "check" },
  { call: "hardhat node", job: "dev" },
  { call: "solhint", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  { call: "solhint", job: "lint", forFile: "solhint FILE", takes: SOURCE },
  { call: "slither|echidna|halmos", job: "check" },
];
