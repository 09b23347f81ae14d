// What holds in every ecosystem alike.
import { expect, test } from "vitest";
import { scan, versions } from "../support.js";

test.each([
  ["setup.py", "from setuptools import setup; setup()"],
  ["setup.cfg", "[metadata]"],
  ["go.mod", "module a"],
  ["Gemfile", 'gem "rake"'],
  ["DESCRIPTION", "Package: a"],
  ["build.gradle", "plugins {}"],
  ["build.sbt", 'name := "a"'],
  ["mix.exs", "use Mix.Project"],
  ["Package.swift", "import PackageDescription"],
  ["Podfile", "pod 'Alamofire'"],
  ["CMakeLists.txt", "project(a)"],
  ["conanfile.txt", "[requires]"],
])("a merge conflict in %s is named", async (file, first) => {
  const report = await scan({ [file]: `${first}\n<<<<<<< HEAD\n=======\n>>>>>>> main\n` });
  expect(report.diagnostics).toEqual([{ code: "invalid-file", file, message: "unresolved merge conflict at line 2" }]);
});

test.each([
  ["requirements.txt", "flask>=0\n", "flask"],
  ["package.json", '{ "dependencies": { "koa": ">=0.0.0" } }', "koa"],
  ["Gemfile", 'gem "sinatra", ">= 0"\n', "sinatra"],
])("a bound of zero in %s names no version", async (file, text, id) => {
  expect(versions(await scan({ [file]: text }))).toEqual({ [id]: null });
});

test.each([
  ["Cargo.toml", '[dependencies]\naxum = "0.7"\n', "Cargo.lock", '[[package]] \nname = "axum" \nversion = "0.7.5" \n'],
  ["Gemfile", 'gem "sinatra"\n', "Gemfile.lock", "GEM \n  specs: \n    sinatra (0.7.5) \n"],
])("spaces at the ends of lines do not hide what locks %s", async (manifest, declared, lock, locked) => {
  const report = await scan({ [manifest]: declared, [lock]: locked });
  expect([Object.values(versions(report)), report.diagnostics]).toEqual([["0.7.5"], []]);
});
