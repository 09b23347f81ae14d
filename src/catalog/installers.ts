// How `stackprint setup` checks for a toolchain or program, and installs it in a workflow or a dev container.

export interface Installer {
  /** Its toolchain's id, or else its program's name. */
  id: string;
  /** The programs that it brings, if they are not just its id. The first shows that it is there. */
  programs?: readonly string[];
  /** The repository's own scripts that cannot run without it. */
  wrappers?: readonly string[];
  /** The ids of those that it runs on. */
  needs?: readonly string[];
  /** The programs that download it themselves, so that the machine need not have it. */
  providedBy?: readonly string[];
  /** The command that prints its version, as the first number of its output. */
  versionCommand?: string;
  /** Its new releases build old code and its libraries soon need them, so a minimum is met with the newest release. */
  prefersNewest?: true;
  /** Its installers want two numbers for a release series, as in .NET 8.0. */
  hasMinorSeries?: true;
  /** A GitHub action: its input for the version, and the inputs that it gets otherwise. */
  action?: readonly [uses: string, versionInput?: string, inputs?: Readonly<Record<string, string>>];
  /** A dev container feature, likewise. */
  feature?: readonly [id: string, versionOption?: string, options?: Readonly<Record<string, string | boolean>>];
  /** Where there is no action or feature: a command that installs it, with the installer that the command needs. */
  command?: { needs: string; of(version?: string): string };
  /** Where there is none of these: its packages in Ubuntu. */
  apt?: readonly string[];
  /** Where it is there from the start. */
  isOn?: "runner" | "runner and container";
}

export const CHECKOUT_ACTION = "actions/checkout@v7";
export const CONTAINER_IMAGE = "mcr.microsoft.com/devcontainers/base:ubuntu-24.04";

const OFFICIAL = "ghcr.io/devcontainers/features";
const COMMUNITY = "ghcr.io/devcontainers-extra/features";
const JAVA_FEATURE = `${OFFICIAL}/java:1`;
const BEAM_ACTION = "erlef/setup-beam@v1";

function fromNpm(id: string, name = id): Installer {
  const of = (version?: string): string => `npm install --global ${name}${version ? `@${version}` : ""}`;
  return { id, needs: ["node"], versionCommand: `${id} --version`, command: { needs: "node", of } };
}

function fromPypi(id: string): Installer {
  const of = (version?: string): string => `pipx install ${version ? `'${id}==${version}.*'` : id}`;
  return { id, needs: ["python"], command: { needs: "python", of } };
}

function fromUbuntu(id: string, apt: string = id, isOn?: Installer["isOn"]): Installer {
  return { id, apt: [apt], isOn };
}

/** Each comes after those that it needs. */
export const INSTALLERS: readonly Installer[] = [
  {
    id: "node",
    programs: ["node", "npm", "npx"],
    providedBy: ["bun", "mise"],
    versionCommand: "node --version",
    action: ["actions/setup-node@v7", "node-version", { "node-version": "lts/*" }],
    feature: [`${OFFICIAL}/node:2`, "version"],
  },
  fromNpm("pnpm"),
  {
    ...fromNpm("yarn"),
    // Only Yarn 1 is on npm. Corepack fetches the later release that a project names.
    command: {
      needs: "node",
      of: (version = "1") =>
        /^1\b/.test(version)
          ? "npm install --global yarn"
          : "npm install --global --force corepack && corepack enable yarn",
    },
  },
  fromNpm("rush", "@microsoft/rush"),
  {
    id: "bun",
    programs: ["bun", "bunx"],
    versionCommand: "bun --version",
    prefersNewest: true,
    action: ["oven-sh/setup-bun@v2", "bun-version"],
    feature: [`${COMMUNITY}/bun:1`],
  },
  {
    id: "deno",
    versionCommand: "deno --version",
    action: ["denoland/setup-deno@v2", "deno-version"],
    feature: [`${COMMUNITY}/deno:1`],
  },
  {
    id: "python",
    programs: ["python3", "python", "pip", "pip3", "pipx"],
    providedBy: ["uv", "conda", "pixi", "mise"],
    versionCommand: "python3 --version",
    action: ["actions/setup-python@v7", "python-version", { "python-version": "3.x" }],
    feature: [`${OFFICIAL}/python:1`, "version"],
  },
  { id: "uv", programs: ["uv", "uvx"], action: ["astral-sh/setup-uv@v10.0.0"], feature: [`${COMMUNITY}/uv:1`] },
  { ...fromPypi("poetry"), versionCommand: "poetry --version" },
  ...["pdm", "hatch", "pipenv", "tox", "nox", "pre-commit", "conan"].map(fromPypi),
  { id: "conda", action: ["conda-incubator/setup-miniconda@v4"], feature: [`${OFFICIAL}/conda:2`] },
  {
    id: "go",
    programs: ["go", "gofmt"],
    versionCommand: "go version",
    prefersNewest: true,
    action: ["actions/setup-go@v7", "go-version", { "go-version": "stable" }],
    feature: [`${OFFICIAL}/go:1`, "version"],
  },
  {
    id: "rust",
    programs: ["cargo", "rustc", "rustup"],
    versionCommand: "rustc --version",
    prefersNewest: true,
    // By default this action makes every warning an error.
    action: [
      "actions-rust-lang/setup-rust-toolchain@v1",
      "toolchain",
      { rustflags: "", components: "clippy, rustfmt" },
    ],
    feature: [`${OFFICIAL}/rust:1`, "version"],
  },
  {
    id: "java",
    wrappers: ["mvnw", "gradlew"],
    // Java 8 calls itself "1.8.0".
    versionCommand: `java -version 2>&1 | sed -n 's/"1[.]/"/; / version /p'`,
    action: ["actions/setup-java@v5", "java-version", { distribution: "temurin", "java-version": "21" }],
    feature: [JAVA_FEATURE, "version", { version: "21" }],
  },
  {
    id: "maven",
    programs: ["mvn"],
    needs: ["java"],
    isOn: "runner",
    feature: [JAVA_FEATURE, undefined, { installMaven: true }],
  },
  {
    id: "gradle",
    needs: ["java"],
    action: ["gradle/actions/setup-gradle@v5", "gradle-version", { "gradle-version": "current" }],
    feature: [JAVA_FEATURE, "gradleVersion", { installGradle: true }],
  },
  { id: "sbt", needs: ["java"], action: ["sbt/setup-sbt@v1"], feature: [`${COMMUNITY}/sbt-sdkman:2`] },
  { ...fromUbuntu("leiningen"), programs: ["lein"], needs: ["java"] },
  {
    id: "dotnet",
    versionCommand: "dotnet --version",
    hasMinorSeries: true,
    action: ["actions/setup-dotnet@v6", "dotnet-version"],
    feature: [`${OFFICIAL}/dotnet:2`, "version"],
  },
  {
    id: "ruby",
    programs: ["ruby", "bundle", "gem", "rake"],
    versionCommand: "ruby --version",
    action: ["ruby/setup-ruby@v1", "ruby-version", { "ruby-version": "ruby" }],
    feature: [`${OFFICIAL}/ruby:2`, "version"],
  },
  {
    id: "php",
    programs: ["php", "composer"],
    versionCommand: "php --version",
    action: ["shivammathur/setup-php@v2", "php-version"],
    feature: [`${OFFICIAL}/php:1`, "version"],
  },
  {
    id: "erlang",
    programs: ["erl"],
    action: [BEAM_ACTION, "otp-version", { "otp-version": "> 0" }],
    apt: ["erlang"],
  },
  {
    id: "elixir",
    programs: ["elixir", "mix"],
    needs: ["erlang"],
    versionCommand: "elixir --short-version",
    prefersNewest: true,
    action: [BEAM_ACTION, "elixir-version", { "elixir-version": "> 0" }],
  },
  {
    id: "rebar3",
    needs: ["erlang"],
    action: [BEAM_ACTION, "rebar3-version", { "rebar3-version": "3" }],
    apt: ["rebar3"],
  },
  {
    id: "gleam",
    needs: ["erlang"],
    prefersNewest: true,
    action: [BEAM_ACTION, "gleam-version", { "gleam-version": "1" }],
  },
  { id: "flutter", prefersNewest: true, action: ["subosito/flutter-action@v2", "flutter-version"] },
  { id: "dart", providedBy: ["flutter"], prefersNewest: true, action: ["dart-lang/setup-dart@v1", "sdk"] },
  {
    id: "r",
    programs: ["Rscript", "R"],
    prefersNewest: true,
    action: ["r-lib/actions/setup-r@v2", "r-version"],
    apt: ["r-base-dev"],
  },
  { id: "julia", prefersNewest: true, action: ["julia-actions/setup-julia@v2", "version"] },
  {
    id: "ghc",
    programs: ["ghc", "cabal"],
    providedBy: ["stack"],
    action: ["haskell-actions/setup@v2", "ghc-version"],
    feature: [`${COMMUNITY}/haskell:2`, "ghcVersion"],
  },
  { id: "stack", isOn: "runner", feature: [`${COMMUNITY}/haskell:2`] },
  { id: "swift", isOn: "runner" },
  {
    id: "zig",
    versionCommand: "zig version",
    action: ["mlugg/setup-zig@v2", "version"],
    feature: [`${COMMUNITY}/zig:1`],
  },
  { id: "foundry", programs: ["forge"], action: ["foundry-rs/foundry-toolchain@v1"] },
  {
    id: "terraform",
    prefersNewest: true,
    action: ["hashicorp/setup-terraform@v4", "terraform_version"],
    feature: [`${OFFICIAL}/terraform:1`, "version"],
  },
  { id: "opentofu", programs: ["tofu"], action: ["opentofu/setup-opentofu@v1"], feature: [`${COMMUNITY}/opentofu:1`] },
  { id: "helm", programs: ["helm", "kubectl"], isOn: "runner", feature: [`${OFFICIAL}/kubectl-helm-minikube:1`] },
  { id: "nextflow", needs: ["java"], action: ["nf-core/setup-nextflow@v2"] },
  { id: "mise", action: ["jdx/mise-action@v4"], feature: [`${COMMUNITY}/mise:1`] },
  { id: "just", action: ["extractions/setup-just@v4"], apt: ["just"] },
  { id: "task", action: ["go-task/setup-task@v1"], feature: [`${COMMUNITY}/go-task:1`] },
  { id: "docker", isOn: "runner", feature: [`${OFFICIAL}/docker-in-docker:4`] },
  {
    id: "bazel",
    programs: ["bazel", "bazelisk"],
    isOn: "runner",
    command: fromNpm("bazel", "@bazel/bazelisk").command,
  },
  { ...fromUbuntu("cmake", "cmake", "runner"), programs: ["cmake", "ctest"], versionCommand: "cmake --version" },
  fromUbuntu("ninja", "ninja-build", "runner"),
  { ...fromUbuntu("meson"), needs: ["ninja"], versionCommand: "meson --version" },
  { ...fromUbuntu("autoconf", "autoconf", "runner"), programs: ["autoconf", "autoreconf"] },
  { ...fromUbuntu("automake", "automake", "runner"), programs: ["automake", "aclocal"] },
  { id: "libtool", programs: ["libtoolize", "libtool"], apt: ["libtool", "libtool-bin"] },
  ...["pkg-config", "clang", "shellcheck", "jq", "bison", "flex"].map((id) => fromUbuntu(id, id, "runner")),
  ...["luarocks", "opam", "bats"].map((id) => fromUbuntu(id)),
  {
    id: "golangci-lint",
    needs: ["go"],
    action: ["golangci/golangci-lint-action@v9", undefined, { "install-only": "true" }],
    feature: [`${OFFICIAL}/go:1`],
  },
  fromUbuntu("psql", "postgresql-client", "runner"),
  fromUbuntu("luacheck", "lua-check"),
  fromUbuntu("cpanm", "cpanminus"),
  fromUbuntu("protoc", "protobuf-compiler"),
  ...["git", "bash", "make", "cc", "c++", "gcc", "g++", "perl", "prove", "curl", "wget", "tar", "unzip"].map(
    (id): Installer => ({ id, isOn: "runner and container" }),
  ),
];

/** A command that succeeds in a service's container once the service takes connections over TCP. */
export const READINESS_PROBES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    postgresql: "pg_isready -h 127.0.0.1",
    mysql: "mysqladmin ping -h 127.0.0.1",
    mariadb: "mariadb-admin ping -h 127.0.0.1",
    redis: "redis-cli ping",
  }),
);

/** The port on which a service listens, for CI systems that need none to be written. */
export const USUAL_PORTS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    postgresql: 5432,
    mysql: 3306,
    mariadb: 3306,
    mongodb: 27017,
    redis: 6379,
    valkey: 6379,
    memcached: 11211,
    rabbitmq: 5672,
    elasticsearch: 9200,
    opensearch: 9200,
  }),
);
