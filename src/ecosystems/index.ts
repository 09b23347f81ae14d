import type { Ecosystem } from "./ecosystem.js";

export const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    name: "Node.js",
    registry: "npm",
    manifests: [
      "package.json",
      "project.json",
      "package-lock.json",
      "npm-shrinkwrap.json",
      "yarn.lock",
      "pnpm-lock.yaml",
      "pnpm-workspace.yaml",
      "bun.lock",
      "bun.lockb",
    ],
    load: () => import("./node/index.js"),
  },
  {
    name: "Python",
    registry: "pypi",
    manifests: `pyproject.toml setup.py setup.cfg pipfile pixi.toml uv.lock poetry.lock pdm.lock pipfile.lock pixi.lock
      pylock.toml requirement*.txt *requirements.txt requirements*.in *requirements.in requirements*.pip
      requirements/*.txt requirements/*.in env*.yml env*.yaml *environment.yml *environment.yaml *env.yml *env.yaml
      conda*.yml conda*.yaml envs/*.yml envs/*.yaml`.split(/\s+/),
    load: () => import("./python/index.js"),
  },
  {
    name: "Rust",
    registry: "cargo",
    manifests: ["Cargo.toml", "Cargo.lock"],
    load: () => import("./rust/index.js"),
  },
  {
    name: "Go",
    registry: "go",
    manifests: ["go.mod", "go.work", "go.sum"],
    load: () => import("./go/index.js"),
  },
  {
    name: "Ruby",
    registry: "gem",
    manifests: ["Gemfile", "gems.rb", "*.gemspec", "Gemfile.lock", "gems.locked"],
    load: () => import("./ruby/index.js"),
  },
  {
    name: "PHP",
    registry: "composer",
    manifests: ["composer.json", "composer.lock"],
    load: () => import("./php/index.js"),
  },
  {
    name: "R",
    registry: "cran",
    manifests: ["description", "renv.lock", "*.rproj", "environment.yml", "environment.yaml"],
    load: () => import("./r/index.js"),
  },
  {
    name: "JVM",
    registry: "maven",
    manifests: ["pom.xml", "*.gradle", "*.gradle.kts", "gradle.lockfile", "build.sbt"],
    load: () => import("./jvm/index.js"),
  },
  {
    name: ".NET",
    registry: "nuget",
    manifests: ["*.csproj", "*.fsproj", "*.vbproj", "*.sln", "*.slnx", "packages.config", "packages.lock.json"],
    load: () => import("./dotnet/index.js"),
  },
  {
    name: "Deno",
    registry: "npm",
    manifests: ["deno.json", "deno.jsonc", "deno.lock", "import_map.json", "deps.ts"],
    load: () => import("./deno/index.js"),
  },
  {
    name: "Dart",
    registry: "pub",
    manifests: ["pubspec.yaml", "pubspec.lock", "melos.yaml"],
    load: () => import("./dart/index.js"),
  },
  {
    name: "Elixir",
    registry: "hex",
    manifests: ["mix.exs", "mix.lock"],
    load: () => import("./elixir/index.js"),
  },
  {
    name: "Swift",
    registry: "swift",
    manifests: ["Package.swift", "Package.resolved", "project.pbxproj", "Podfile", "Podfile.lock"],
    load: () => import("./swift/index.js"),
  },
  {
    name: "C/C++",
    registry: "cpp",
    manifests: ["CMakeLists.txt", "conanfile.py", "conanfile.txt", "conan.lock", "vcpkg.json"],
    load: () => import("./cpp/index.js"),
  },
];
