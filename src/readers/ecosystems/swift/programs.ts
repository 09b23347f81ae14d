import { nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Program } from "../program.js";

const SOURCE = /\.swift$/;

export const programs: readonly Program[] = [
  { call: "pod trunk push", job: "deploy" },
  { call: "pod install", job: "install" },
  { call: "swift test", job: "test", forFile: testsOfFile, takes: /Tests?\.swift$/ },
  { call: "swift build", job: "build" },
  { call: "xcodebuild ... test", job: "test" },
  { call: "xcodebuild ... build", job: "build" },
  { call: "swiftlint", flags: ["--fix", "--autocorrect"], job: "lint-fix", note: "rewrites" },
  { call: "swiftlint", job: "lint", forFile: "swiftlint lint FILE", takes: SOURCE },
  { call: "swiftformat", flags: ["--lint"], job: "lint", forFile: "swiftformat --lint FILE", takes: SOURCE },
  { call: "swiftformat", job: "format", note: "rewrites", forFile: "swiftformat FILE", takes: SOURCE },
];

/** A test suite has its file's name. */
function testsOfFile(file: string): string {
  return `swift test --filter ${shellWord(nameOf(file).replace(/\.swift$/, ""))}`;
}
