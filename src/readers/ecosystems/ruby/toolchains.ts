import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [{ id: "ruby", name: "Ruby", versionFiles: [".ruby-version"] }];
