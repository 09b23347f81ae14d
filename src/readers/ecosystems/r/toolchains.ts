import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [{ id: "r", name: "R" }];
