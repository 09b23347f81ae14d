import type { Ecosystem } from "../ecosystem.js";
import { PYTHON_LANGUAGE } from "./language.js";
import { PYPI } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const PYTHON: Ecosystem = {
  name: "Python",
  registry: PYPI,
  otherPurlTypes: ["conda"],
  manifests: `pyproject.toml setup.cfg pipfile pixi.toml uv.lock poetry.lock pdm.lock pipfile.lock pixi.lock
      pylock.toml requirement*.txt *requirements.txt requirements*.in *requirements.in requirements*.pip
      requirements/*.txt requirements/*.in env*.yml env*.yaml *environment.yml *environment.yaml *env.yml *env.yaml
      conda*.yml conda*.yaml envs/*.yml envs/*.yaml *.py`.split(/\s+/),
  languages: [PYTHON_LANGUAGE],
  toolchains: TOOLCHAINS,
  developmentImports: "optional",
  load: () => import("./reader.js"),
};
