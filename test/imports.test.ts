import { describe, expect, test } from "vitest";
import { parserProperties, scanMemory } from "./properties.js";
import { ids, technology } from "./support.js";

const found = async (file: string, text: string, beside = {}) => ids(await scanMemory({ ...beside, [file]: text }));

describe("an import counts, declared or not", () => {
  test.each([
    ["a.js", 'import Koa from "koa";', "koa"],
    ["a.ts", "import {\n  a, // b's\n  c,\n} from 'koa/lib/x'", "koa"],
    ["a.cjs", 'const a = /["`]/; const Koa = require("koa");', "koa"],
    ["a.mjs", 'await import("koa")', "koa"],
    ["a.ts", 'export * from "npm:koa@2/lib"', "koa"],
    ["a.ts", 'import { Database } from "bun:sqlite";', "sqlite"],
    ["a.css", '@import "tailwindcss";', "tailwindcss"],
    ["a.css", "@tailwind base;", "tailwindcss"],
    ["a.py", "import os, numpy as np", "numpy"],
    ["a.py", "def f():\n    from sklearn.svm import (\n  SVC)", "scikit-learn"],
    ["a.R", 'suppressMessages(library("ggplot2"))', "ggplot2"],
    ["a.r", "x <- data.table::fread(f)", "data-table"],
    ["a.R", "pacman::p_load(\n  here, # paths\n  shiny)", "shiny"],
    ["a.R", 'packages <- c("here", "shiny")\nlapply(packages, library, character.only = TRUE)', "shiny"],
    ["a.go", 'package a\n\nimport (\n\t"os"\n\te "github.com/labstack/echo/v4/middleware"\n)', "echo"],
    ["a.R", 'pk <- c("shiny")\nfor (p in pk) library(p, character.only = TRUE)', "shiny"],
    ["a.js", '/*! Copyright 2024 Example. Licensed under MIT. */\nrequire("koa")', "koa"],
    ["A.scala", 'val a = """"(b)""""\nimport org.junit.Test', "junit"],
    ["a.rb", 'require "sinatra/base"', "sinatra"],
    ["A.swift", "import SwiftUI", "swiftui"],
    ["A.java", "import static org.junit.Assert.*;", "junit"],
    ["A.cs", "global using Xunit;", "xunit"],
  ])("%s: %j", async (file, text, id) => expect(await found(file, text)).toEqual([id]));
});

describe("what only looks like an import does not", () => {
  test.each([
    ["a.js", '// import a from "koa"\n/* require("koa")\n*/'],
    ["a.js", "const a = 'import a from \"koa\"';"],
    ["a.js", 'const a = `${b ? `\nimport a from "koa"` : ""}\nimport b from "koa"`;'],
    ["a.js", 'db.from("koa"); import a from "./koa"; import b from "koa-like";'],
    ["a.ts", 'import type { Context } from "koa";'],
    ["a.d.ts", 'import Koa from "koa";'],
    ["a.js", `${"var a=1;".repeat(300)}require("koa")`],
    ["a.js", '/*! some library v1.0.2 */\nrequire("koa")'],
    ["static/a.js", 'require("koa")'],
    ["a.py", '"""\nimport numpy\n"""\n# import pandas\nfrom .numpy import a\nfrom . import pandas'],
    ["a.R", '# library(shiny)\nx <- "a\nshiny::b"'],
    ["a.go", 'package a\n\nimport (\n\t// "github.com/gin-gonic/gin"\n)\nvar a = "github.com/gin-gonic/gin"'],
    ["a.rb", '=begin\nrequire "sinatra"\n=end'],
    ["a.R", 'columns <- c("targets", "age")'],
    ["a.rs", "mod axum;\nuse axum::Router;"],
  ])("%s: %j", async (file, text) => expect(await found(file, text)).toEqual([]));

  test("the repository's own module hides the public one", async () => {
    expect(await found("a.py", "import redis", { "redis.py": "" })).toEqual([]);
    expect(await found("src/a.js", 'import a from "redux/store"', { "src/redux/store.js": "" })).toEqual([]);
  });
});

test("evidence points at the import's line", async () => {
  const report = await scanMemory({ "a.py": '"""Fit."""\n\nimport numpy\n' });
  expect(technology(report, "numpy")?.evidence).toEqual([
    { kind: "import", file: "a.py", line: 3, detail: "imports numpy" },
  ]);
});

parserProperties(
  "a.ts",
  'import type { A } from "vue";\n/* a */ // b\nconst a = `x${`y`}`, b = /"/;\nimport {\n b } from \'npm:koa@2/a\';\nrequire("hono");\n',
);
parserProperties("a.scss", '@use "bootstrap/scss";\n@import url("a");\n@tailwind base;\n');
parserProperties("a.py", '"""a"""\n# b\nimport os, numpy as np; import re\nfrom sklearn.svm import (\n  SVC,\n)\n');
parserProperties(
  "a.R",
  '# a\nlibrary(package = "shiny")\npkgs <- c("dplyr", "a")\npacman::p_load(a, b)\ndata.table::fread(\'a\')\n',
);
parserProperties(
  "a.go",
  'package a\n// b\nimport (\n\t"os"\n\te "github.com/labstack/echo/v4"\n)\nimport "fmt"\nvar a = `b`\n',
);
parserProperties("a.rs", "use axum::Router;\nfn a<'a>() { let b = '\"'; sqlx::query(\"c\"); }\n", {
  "Cargo.toml": '[package]\nname = "a"\n[dependencies]\naxum = "0.8"\n',
});
parserProperties("A.cs", 'global using Xunit;\n  using static A.B;\n#include <a/b.h>\nvar a = """b""";\n');
