import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  { id: "swift", name: "Swift", versionFiles: [".swift-version"], images: ["swift"], hasMinorReleases: true },
];
