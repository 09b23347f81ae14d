import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "php",
    name: "PHP",
    versionFiles: [".php-version"],
    images: ["php", "serversideup/php"],
    tagWords: ["php"],
    setupActions: { "travis-ci": "php" },
    hasMinorReleases: true,
  },
  { id: "composer", name: "Composer", images: ["composer", "composer/composer"] },
];
