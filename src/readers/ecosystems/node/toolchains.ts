import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  { id: "node", name: "Node.js", versionFiles: [".nvmrc", ".node-version"], aliases: ["nodejs"] },
];
