// Names and files that look like a technology and are not.
import { expect, test } from "vitest";
import { type Contents, ids } from "../support.js";
import {
  cabal,
  cargo,
  composer,
  cpan,
  gems,
  go,
  gradle,
  image,
  library,
  mix,
  npm,
  opam,
  pip,
  pub,
  workflow,
} from "./builders.js";
import { listed, scan } from "./scan.js";

const NEAR_MISSES: [string, Contents, string][] = [
  ["matchers", npm("@testing-library/jest-dom"), ""],
  ["plugins", npm("rollup-plugin-visualizer", "@rollup/plugin-yaml", "@vitejs/plugin-react", "eslint-plugin-vue"), ""],
  ["a path alias", { ...npm(), "src/main.js": 'import { guard } from "@auth/guards";' }, ""],
  ["type declarations", npm("@types/react", "@types/express", "@types/jest", "@types/pg"), ""],
  ["side packages", npm("@remix-run/router", "@vercel/ncc", "@tanstack/react-virtual", "@emotion/is-prop-valid"), ""],
  ["another registry's name", gems("mocha"), ""],
  [
    "an app delegate with no views",
    { "Runner/AppDelegate.swift": "import UIKit\n\nfunc application(_ application: UIApplication) {}\n" },
    "",
  ],
  ["R's sass", { "app.R": "library(sass)" }, ""],
  ["components", composer("symfony/console", "doctrine/dbal"), ""],
  ["a client", gradle("io.ktor:ktor-client-core"), "ktor-client"],
  ["a validator", gradle("org.hibernate.validator:hibernate-validator"), ""],
  ["stock Redis settings", { ...composer(), ".env.example": "CACHE_STORE=file\nREDIS_HOST=cache\n" }, ""],
  ["a commented-out URL", { ...composer(), ".env": "# DATABASE_URL=mysql://db.example.com/a\n" }, ""],
  [
    "Supabase without its auth",
    { ...npm("@supabase/supabase-js"), "db.js": 'import "@supabase/supabase-js";' },
    "postgresql supabase",
  ],
  ["Expo's app.json", { ...npm(), "app.json": { expo: {} } }, "expo react react-native"],
  ["EAS without Expo", { ...npm("react-native"), "eas.json": "{}" }, "eas react react-native"],
  ["a tool's helper", workflow("run: pip install mypy-extensions"), "github-actions"],
  ["a Procfile, which many hosts read", { Procfile: "web: bin/server\n" }, ""],
  ["another components.json", { ...npm(), "components.json": { button: "./button.js" } }, ""],
  ["a workspace of one", { ...npm(), "pnpm-workspace.yaml": "packages:\n  - .\nallowBuilds:\n  - sharp\n" }, ""],
  ["an empty workspace", { ...npm(), "pnpm-workspace.yaml": "packages: []\nallowBuilds:\n  - sharp\n" }, ""],
  ["another kind of YAML", { "catalog-info.yaml": "apiVersion: backstage.io/v1\nkind: Component\n" }, ""],
  ["source named dockerfile", { ...go(), "dockerfile.go": "package app\n" }, ""],
  ["messages without services", { ...go(), "cart.proto": 'syntax = "proto3";\n' }, "protobuf"],
  ["a Flask manage.py", { ...pip(), "manage.py": "manager.run()", "cart/models.py": "" }, ""],
  ["unittest's mocks", { ...pip(), "tests/test_cart.py": "from unittest import mock" }, ""],
  ["aiohttp as a client", { ...pip("aiohttp"), "fetch.py": "import aiohttp\n\naiohttp.ClientSession()\n" }, ""],
  ["Tornado as Jupyter's dependency", pip("tornado==6.4.2"), ""],
  ["Rust's ash, which is Vulkan", cargo("ash@0.38"), "vulkan"],
  ["Elixir's flame and nx", mix("flame@0.5", "nx@0.9"), ""],
  ["Python's arrow, which is for dates", pip("arrow==1.3.0"), ""],
  ["R's redux, which is Redis", library("redux"), "redis"],
  ["Dart's mockito", pub("mockito@5.4.4"), ""],
  ["Ruby's slim and liquid", gems("slim", "liquid"), ""],
  ["ZeroMQ as Jupyter's dependency", pip("pyzmq==26.2.0"), ""],
  ["a module of the project", { "ray.py": "", "click.py": "", "trace.py": "import ray\nimport click\n" }, ""],
  ["Rich without Textual", pip("rich==13.9.4"), ""],
  ["MinIO's client, which serves any S3", pip("minio==7.2.13"), ""],
  ["Pusher's client, which serves Reverb too", npm("pusher-js@^8.4.0"), ""],
  ["Netty's TLS library", gradle("io.netty:netty-tcnative-boringssl-static:2.0.69.Final"), ""],
  ["Log4j's API alone", gradle("org.apache.logging.log4j:log4j-api:2.24.3"), ""],
  ["SpotBugs' annotations", gradle("com.github.spotbugs:spotbugs-annotations:4.8.6"), ""],
  ["Flutter's Linux runner", { "linux/app.cc": "#include <gtk/gtk.h>\nauto bar = gtk_header_bar_new();\n" }, ""],
  ["Flutter's macOS runner", { "macos/Main.swift": "import Cocoa\nclass MainWindow: NSWindow {}\n" }, ""],
  ["a solver's result", { "results/route.sol": "objective value: 42\n" }, ""],
  ["Swing's timer", { "src/Poll.java": "import javax.swing.Timer;\n" }, ""],
  ["names that start like a technology's", npm("tailwind-merge", "react-day-picker", "standard-version"), ""],
  ["a workflow named for a tool", { ".github/workflows/heroku.yml": "on: push\n" }, "github-actions"],
  [
    "a Lambda that Terraform only looks up",
    { "main.tf": 'data "aws_lambda_function" "old" {}\n' },
    "terraform terraform-aws",
  ],
  ["Servant's client", cabal("servant", "servant-client"), ""],
  ["Haskell's warp, which is not Rust's", cabal("warp"), "wai"],
  ["Rust's ring, which is cryptography", cargo("ring@0.17"), ""],
  ["Go's zap, which logs", go("go.uber.org/zap@v1.27.0"), ""],
  ["npm's flux and brick", npm("flux", "brick"), ""],
  ["Python's bandit, which is no server", pip("bandit==1.8.0"), "bandit"],
  ["OCaml's base", opam("base", "core_kernel"), ""],
  ["another conf.lua", { "conf.lua": "return { port = 8080 }\n" }, ""],
  ["Perl's DBI, which names no database", cpan("DBI", "MooseX::Types"), ""],
  ["another tool's site.yml", { "site.yml": "site:\n  title: Docs\n" }, ""],
  [
    "what the tool of an nf-core module needs",
    {
      "nextflow.config": "",
      "modules.json": { repos: { origin: { modules: { "nf-core": { umitools: { git_sha: "41dfa3f" } } } } } },
      "modules/nf-core/umitools/environment.yml": "dependencies:\n  - umi_tools=1.1.6\n  - numpy=1.26.4\n",
    },
    "nextflow nf-core",
  ],
  ["an exporter's image", image("prometheuscommunity/postgres-exporter:v0.16.0"), "docker"],
  ["another project's vault", image("vaultwarden/server:1.32.7"), "docker"],
  ["an image that starts with nginx", { Dockerfile: "FROM nginx/nginx-prometheus-exporter:1.4\n" }, "docker"],
  ["another program's baseURL", { "config.yaml": "baseURL: https://example.com/\ntimeout: 30\n" }, ""],
  ["Argo's workflows", { "etl.yaml": "apiVersion: argoproj.io/v1alpha1\nkind: Workflow\n" }, ""],
  ["a template.yaml of another kind", { "template.yaml": "apiVersion: scaffolder.backstage.io/v1beta3\n" }, ""],
];

test.each(NEAR_MISSES)("not misled by %s", async (_, contents, expected) => {
  expect(ids(await scan(contents))).toEqual(listed(expected));
});

test("a Sass partial beside the stylesheet is not the package of that name", async () => {
  const styles = { "package.json": "{}", "styles/main.scss": '@import "react-table";\n' };
  expect(ids(await scan(styles))).toContain("tanstack-table");
  expect(ids(await scan({ ...styles, "styles/_react-table.scss": "" }))).not.toContain("tanstack-table");
});
