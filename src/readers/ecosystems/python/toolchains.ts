import type { Toolchain } from "../toolchain.js";

export const PYTHON_RUNTIME: Toolchain = {
  id: "python",
  name: "Python",
  versionFiles: [".python-version", ".python-versions", "runtime.txt"],
  aliases: ["cpython"],
  images: ["python", "lambda/python"],
  tagWords: ["python"],
  setupActions: { "travis-ci": "python" },
  hasMinorReleases: true,
};

export const TOOLCHAINS: readonly Toolchain[] = [
  PYTHON_RUNTIME,
  { id: "uv", name: "uv", images: ["astral-sh/uv", "astral/uv"], setupActions: { "astral-sh/setup-uv": "version" } },
  { id: "poetry", name: "Poetry", setupActions: { "snok/install-poetry": "version" } },
  { id: "pdm", name: "PDM", setupActions: { "pdm-project/setup-pdm": "version" } },
  { id: "pixi", name: "Pixi", images: ["prefix-dev/pixi"] },
];
