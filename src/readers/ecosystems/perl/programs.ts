import type { Launcher, Program } from "../program.js";

const SOURCE = /\.(?:p[lm]|t|psgi)$/;
const TEST = /\.t$/;

export const programs: readonly Program[] = [
  { call: "dzil|minil|milla release", job: "deploy" },
  { call: "cpan-upload", job: "deploy" },
  { call: "cpanm", flags: ["--installdeps"], job: "install" },
  { call: "cpanm", job: "install", addsPackages: true },
  { call: "carton|carmel|cpm install", job: "install" },
  { call: "prove", job: "test", forFile: "prove -l FILE", takes: TEST },
  { call: "yath", job: "test", forFile: "yath test FILE", takes: TEST },
  { call: "dzil|minil|Build test", job: "test", forFile: "prove -l FILE", takes: TEST },
  { call: "dzil|minil build", job: "build" },
  { call: "perl Makefile.PL|Build.PL", job: "build" },
  { call: "perlcritic", job: "lint", forFile: "perlcritic FILE", takes: SOURCE },
  { call: "tidyall", flags: ["--check-only"], job: "check" },
  { call: "tidyall", job: "format", note: "rewrites", forFile: "tidyall FILE", takes: SOURCE },
  { call: "perltidy", job: "format", note: "rewrites", forFile: "perltidy -b -bext=/ FILE", takes: SOURCE },
  { call: "morbo", job: "dev", note: "watches" },
  { call: "plackup|starman|hypnotoad", job: "start" },
];

export const launchers: readonly Launcher[] = [{ call: "carton|carmel exec", startsPrograms: true }];
