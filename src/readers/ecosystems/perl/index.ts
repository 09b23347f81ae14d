import type { Ecosystem } from "../ecosystem.js";
import { PERL_LANGUAGE } from "./language.js";
import { CPAN } from "./registry.js";

export const PERL: Ecosystem = {
  name: "Perl",
  registry: CPAN,
  manifests: ["cpanfile", "cpanfile.snapshot", "Makefile.PL", "Build.PL", "dist.ini"],
  languages: [PERL_LANGUAGE],
  toolchains: [
    {
      id: "perl",
      name: "Perl",
      versionFiles: [".perl-version"],
      images: ["perl", "perldocker/perl-tester"],
      setupActions: { "travis-ci": "perl" },
      hasMinorReleases: true,
    },
  ],
  load: () => import("./reader.js"),
};
