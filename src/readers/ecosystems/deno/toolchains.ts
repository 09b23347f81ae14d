import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "deno",
    name: "Deno",
    versionFiles: [".dvmrc"],
    images: ["denoland/deno"],
    // Its images put the variant first: "alpine-2.4.5".
    respell: (written) => written.replace(/^(?:alpine|debian|ubuntu|distroless|bin)-/, ""),
  },
];
