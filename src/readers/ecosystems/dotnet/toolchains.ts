import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "dotnet",
    name: ".NET",
    aliases: ["dotnet-core"],
    images: [
      "dotnet/sdk",
      "dotnet/aspnet",
      "dotnet/runtime",
      "dotnet/runtime-deps",
      "dotnet/core/sdk",
      "dotnet/core/aspnet",
      "dotnet/core/runtime",
    ],
    setupActions: { "travis-ci": "dotnet" },
    // "8.0.4xx" is a band of SDK releases.
    respell: (written) => written.replace(/\.\dxx$/, ""),
  },
];
