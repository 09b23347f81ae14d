import type { Launcher, Program } from "../program.js";

const SOURCE = /\.dart$/;
const TEST_FILE = /_test\.dart$/;

export const programs: readonly Program[] = [
  { call: "dart|flutter pub publish", job: "deploy" },
  { call: "dart|flutter pub get", job: "install" },
  { call: "flutter test", job: "test", forFile: "flutter test FILE", takes: TEST_FILE },
  { call: "dart test", job: "test", forFile: "dart test FILE", takes: TEST_FILE },
  { call: "dart|flutter analyze", job: "lint", forFile: "dart analyze FILE", takes: SOURCE },
  { call: "dart format", flags: ["--set-exit-if-changed"], job: "check" },
  { call: "dart format", job: "format", note: "rewrites", forFile: "dart format FILE", takes: SOURCE },
  { call: "dart|flutter ... build_runner build", job: "generate" },
  { call: "flutter gen-l10n", job: "generate" },
  { call: "flutter build", job: "build" },
  { call: "flutter run", job: "dev" },
];

export const launchers: readonly Launcher[] = [
  { call: "fvm", startsPrograms: true },
  { call: "melos run", scripts: /\.yaml$/ },
  { call: "melos", scripts: /\.yaml$/, startsPrograms: true },
];
