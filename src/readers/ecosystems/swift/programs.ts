import { nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Program } from "../program.js";

const SOURCE = /\.swift$/;
const SWIFTLINT = { paths: [".swiftlint.yml"], takes: SOURCE };
const SWIFTFORMAT = { paths: [".swiftformat"], takes: SOURCE };
const SWIFT_FORMAT = { paths: [".swift-format"], takes: SOURCE };

export const programs: readonly Program[] = [
  { call: "pod trunk push", job: "deploy" },
  { call: "pod install", job: "install" },
  { call: "swift package resolve", job: "install" },
  { call: "swift test", job: "test", forFile: testsOfFile, takes: /Tests?\.swift$/ },
  { call: "swift build", job: "build" },
  { call: "xcodebuild ... test", job: "test" },
  { call: "xcodebuild ... build", job: "build" },
  { call: "swiftlint", flags: ["--fix", "--autocorrect"], job: "lint-fix", note: "rewrites" },
  { call: "swiftlint", job: "lint", command: "swiftlint", forFile: "swiftlint lint FILE", ...SWIFTLINT },
  {
    call: "swiftformat",
    flags: ["--lint"],
    job: "lint",
    command: "swiftformat --lint .",
    forFile: "swiftformat --lint FILE",
    ...SWIFTFORMAT,
  },
  {
    call: "swiftformat",
    job: "format",
    note: "rewrites",
    command: "swiftformat .",
    forFile: "swiftformat FILE",
    ...SWIFTFORMAT,
  },
  {
    call: "swift format lint",
    job: "lint",
    command: "swift format lint --recursive .",
    forFile: "swift format lint FILE",
    ...SWIFT_FORMAT,
  },
  {
    call: "swift format",
    job: "format",
    note: "rewrites",
    command: "swift format --in-place --recursive .",
    forFile: "swift format --in-place FILE",
    ...SWIFT_FORMAT,
  },
];

/** A test suite has its file's name. */
function testsOfFile(file: string): string {
  return `swift test --filter ${shellWord(nameOf(file).replace(/\.swift$/, ""))}`;
}
