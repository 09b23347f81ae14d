import { cargo, clojure, type Example, gems, gradlePlugin, npmDev, opam, pip, sbt } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["typescript", npmDev("typescript@^7.0.2")],
  ["kotlin", gradlePlugin("org.jetbrains.kotlin.jvm@2.1.0")],
  ["cython", pip("Cython==3.3.1")],
  ["cuda", { "src/add.cu": "__global__ void add() {}\n" }],
  ["webassembly", cargo("wasm-bindgen@0.2")],
  ["flow", npmDev("flow-bin@^0.336.0")],
  ["coffeescript", npmDev("coffeescript@^99.999.9999")],
  ["elm", { "elm.json": '{ "type": "application", "elm-version": "0.19.1" }\n' }],
  ["rescript", npmDev("rescript@^12.3.1")],
  ["purescript", { "src/Main.purs": "module Main where\n" }],
  ["scalajs", sbt("org.scala-js:scalajs-dom:2.8.0")],
  ["sorbet", gems("sorbet-runtime")],
  ["solidity", { "contracts/Token.sol": "pragma solidity ^0.8.24;\n" }],
  ["clojurescript", clojure("org.clojure/clojurescript@1.11.132")],
  ["js-of-ocaml", opam("js_of_ocaml")],
  ["melange", opam("melange")],
];
