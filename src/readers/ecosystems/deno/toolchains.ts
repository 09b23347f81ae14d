import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [{ id: "deno", name: "Deno", versionFiles: [".dvmrc"] }];
