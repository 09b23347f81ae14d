import { shellPath } from "../../../base/quoting.js";
import type { Program } from "../program.js";

/** Debian and Ubuntu put LLVM's version in the name. */
const CLANG_FORMAT = ["clang-format", ...Array.from({ length: 20 }, (_, i) => `clang-format-${10 + i}`)].join("|");

export const programs: readonly Program[] = [
  { call: "conan upload", job: "deploy" },
  { call: "conan|vcpkg install", job: "install" },
  {
    call: "ctest",
    job: "test",
    needsBuild: true,
    rebuild,
    picksPart: (words) => words.includes("-R") || words.includes("-L"),
  },
  // CI's tests name the build folder that CI set up, which may not be the one that `install` makes.
  { call: "meson test", job: "test", dependsOnStep: ({ script = "" }) => /\bmeson\b/.test(script) },
  { call: "ninja ... test", job: "test" },
  { call: "cmake", flags: ["--build"], job: "build" },
  { call: "meson compile", job: "build" },
  // These write the build folder that the commands above work in.
  { call: "cmake", flags: ["-B", "-S", "--preset"], job: "generate", onlyPrepares: true },
  { call: "meson setup", job: "generate", onlyPrepares: true },
  { call: "clang-tidy|run-clang-tidy|cppcheck|cpplint", job: "lint" },
  {
    call: CLANG_FORMAT,
    flags: ["-i"],
    job: "format",
    note: "rewrites",
    forFile: "clang-format -i FILE",
    takes: /\.(?:[ch]|cc|[ch](?:pp|xx))$/,
  },
  { call: CLANG_FORMAT, job: "check", isMinorLinter: true },
];

/** ctest works in the folder that `--test-dir` names, else in the current one. A preset has a build preset for it. */
function rebuild(words: readonly string[]): string | undefined {
  if (words.some((word) => word.startsWith("--preset"))) return undefined;
  const at = words.indexOf("--test-dir");
  return `cmake --build ${shellPath((at > 0 && words[at + 1]) || ".")}`;
}
