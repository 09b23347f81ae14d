import type { Launcher, Program } from "../program.js";
import { canSignRelease } from "./commands.js";
import { bootstrapHooks } from "./melos.js";

const SOURCE = /\.dart$/;
/** Those in integration_test/ need a device. */
const TEST_FILE = /^(?!integration_test\/).*_test\.dart$/;

export const programs: readonly Program[] = [
  { call: "dart|flutter pub publish", job: "deploy" },
  { call: "dart|flutter pub get", job: "install" },
  { call: "melos bootstrap|bs", job: "install", sideCommands: bootstrapHooks },
  { call: "flutter test integration_test*", job: "e2e" },
  { call: "flutter drive", job: "e2e" },
  { call: "flutter test", job: "test", forFile: "flutter test FILE", takesSeveral: true, takes: TEST_FILE },
  { call: "dart test", job: "test", forFile: "dart test FILE", takesSeveral: true, takes: TEST_FILE },
  { call: "dart|flutter analyze", job: "lint", alsoDoes: "typecheck", forFile: "dart analyze FILE", takes: SOURCE },
  { call: "dart fix", flags: ["--apply"], job: "lint-fix", note: "rewrites" },
  { call: "dart format", flags: ["--set-exit-if-changed"], job: "check", isMinorLinter: true },
  { call: "dart format", job: "format", note: "rewrites", forFile: "dart format FILE", takes: SOURCE },
  {
    call: "dart|flutter ... build_runner build",
    job: "generate",
    command: "dart run build_runner build",
    packages: ["build_runner"],
  },
  { call: "flutter gen-l10n", job: "generate", command: "flutter gen-l10n", paths: ["l10n.yaml"] },
  {
    call: "flutter build apk|appbundle",
    job: "build",
    worksIn: ({ files, folder }, words) => words.includes("--debug") || canSignRelease(files, folder),
  },
  { call: "flutter build", job: "build" },
  { call: "flutter run", job: "dev", alsoDoes: "start" },
];

export const launchers: readonly Launcher[] = [
  { call: "fvm", startsPrograms: true },
  { call: "dart run melos run", scripts: /\.yaml$/ },
  { call: "dart run melos", scripts: /\.yaml$/, startsPrograms: true },
  { call: "melos run", scripts: /\.yaml$/ },
  { call: "melos", scripts: /\.yaml$/, startsPrograms: true },
];
