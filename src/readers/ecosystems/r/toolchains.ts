import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "r",
    name: "R",
    images: [
      "r-base",
      "rocker/r-base",
      "rocker/r-ver",
      "rocker/rstudio",
      "rocker/tidyverse",
      "rocker/verse",
      "rocker/geospatial",
      "rocker/shiny",
      "rocker/shiny-verse",
      "rocker/binder",
      "rocker/ml",
      "rocker/ml-verse",
      "rstudio/r-base",
      "rocker-org/devcontainer/r-ver",
      "rocker-org/devcontainer/tidyverse",
    ],
    setupActions: { "travis-ci": "r" },
    hasMinorReleases: true,
  },
];
