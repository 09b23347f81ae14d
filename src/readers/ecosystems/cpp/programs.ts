import type { Program } from "../program.js";

export const programs: readonly Program[] = [
  { call: "ctest", job: "test" },
  { call: "meson test", job: "test" },
  { call: "ninja ... test", job: "test" },
  { call: "bazel|bazelisk test", job: "test" },
  { call: "cmake", flags: ["--build"], job: "build" },
  { call: "meson compile", job: "build" },
  { call: "bazel|bazelisk build", job: "build" },
  { call: "clang-tidy|run-clang-tidy|cppcheck|cpplint", job: "lint" },
  {
    call: "clang-format",
    flags: ["-i"],
    job: "format",
    note: "rewrites",
    forFile: "clang-format -i FILE",
    takes: /\.(?:[ch]|cc|[ch](?:pp|xx))$/,
  },
  { call: "clang-format", job: "check" },
];
