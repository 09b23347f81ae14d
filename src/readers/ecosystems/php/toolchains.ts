import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [{ id: "php", name: "PHP", versionFiles: [".php-version"] }];
