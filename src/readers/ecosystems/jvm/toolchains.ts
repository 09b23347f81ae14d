import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [{ id: "java", name: "Java", versionFiles: [".java-version"] }];
