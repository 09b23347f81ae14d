import type { Signature } from "../signature.js";

export const LANGUAGE: readonly Signature[] = [
  {
    id: "typescript",
    name: "TypeScript",
    category: "language",
    packages: { npm: ["typescript"] },
    config: ["tsconfig.json"],
    programs: ["tsc"],
  },
  {
    id: "kotlin",
    name: "Kotlin",
    category: "language",
    packages: {
      maven: [
        "plugin:org.jetbrains.kotlin.jvm",
        "plugin:org.jetbrains.kotlin.android",
        "org.jetbrains.kotlin:kotlin-gradle-plugin",
        "org.jetbrains.kotlin:kotlin-stdlib",
      ],
    },
    fileTypes: ["*.kt"],
  },
  { id: "cython", name: "Cython", category: "language", packages: { pypi: ["cython"] }, fileTypes: ["*.pyx"] },
  { id: "cuda", name: "CUDA", category: "language", companions: { cpp: ["cudatoolkit", "cuda"] }, fileTypes: ["*.cu"] },
  {
    id: "webassembly",
    name: "WebAssembly",
    category: "language",
    companions: { npm: ["assemblyscript"], cargo: ["wasm-bindgen"] },
    programs: ["wasm-pack"],
  },
  { id: "flow", name: "Flow", category: "language", packages: { npm: ["flow-bin"] }, config: [".flowconfig"] },
  {
    id: "coffeescript",
    name: "CoffeeScript",
    category: "language",
    packages: { npm: ["coffeescript", "coffee-script"] },
    companions: { gem: ["coffee-rails"] },
  },
  { id: "elm", name: "Elm", category: "language", role: "FRONTEND", files: ["elm.json"] },
  {
    id: "rescript",
    name: "ReScript",
    category: "language",
    packages: { npm: ["rescript"] },
    config: ["rescript.json"],
  },
  {
    id: "purescript",
    name: "PureScript",
    category: "language",
    packages: { npm: ["purescript"] },
    config: ["spago.yaml", "spago.dhall"],
    fileTypes: ["*.purs"],
  },
  {
    id: "scalajs",
    name: "Scala.js",
    category: "language",
    packages: { maven: ["org.scala-js:sbt-scalajs"] },
    companions: { maven: ["org.scala-js:scalajs-dom"] },
  },
  {
    id: "sorbet",
    name: "Sorbet",
    category: "language",
    packages: { gem: ["sorbet", "sorbet-runtime", "sorbet-static-and-runtime"] },
    config: ["sorbet/config"],
  },
  // Solvers write their results to .sol files too, so the folder counts.
  { id: "solidity", name: "Solidity", category: "language", fileTypes: ["contracts/*.sol", "src/*.sol"] },
];
