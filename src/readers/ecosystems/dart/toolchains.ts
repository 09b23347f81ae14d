import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "dart",
    name: "Dart",
    images: ["dart", "google/dart"],
    setupActions: { "dart-lang/setup-dart": "sdk", "travis-ci": "dart" },
    hasMinorReleases: true,
  },
  {
    id: "flutter",
    name: "Flutter",
    versionFiles: [".flutter-version"],
    images: ["cirruslabs/flutter", "cirrusci/flutter"],
    setupActions: { "flutter-actions/setup-flutter": "version" },
    hasMinorReleases: true,
  },
];
