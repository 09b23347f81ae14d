import { ANSIBLE } from "./ansible/index.js";
import { CLOJURE } from "./clojure/index.js";
import { CPP } from "./cpp/index.js";
import { DART } from "./dart/index.js";
import { DENO } from "./deno/index.js";
import { DOTNET } from "./dotnet/index.js";
import type { Ecosystem } from "./ecosystem.js";
import { ELIXIR } from "./elixir/index.js";
import { ERLANG } from "./erlang/index.js";
import { GLEAM } from "./gleam/index.js";
import { GO } from "./go/index.js";
import { HASKELL } from "./haskell/index.js";
import { JULIA } from "./julia/index.js";
import { JVM } from "./jvm/index.js";
import { KUBERNETES } from "./kubernetes/index.js";
import { LUA } from "./lua/index.js";
import { NEXTFLOW } from "./nextflow/index.js";
import { NODE } from "./node/index.js";
import { OCAML } from "./ocaml/index.js";
import { PERL } from "./perl/index.js";
import { PHP } from "./php/index.js";
import { PYTHON } from "./python/index.js";
import { R } from "./r/index.js";
import { RUBY } from "./ruby/index.js";
import { RUST } from "./rust/index.js";
import { SHELL } from "./shell/index.js";
import { SNAKEMAKE } from "./snakemake/index.js";
import { SOLIDITY } from "./solidity/index.js";
import { SWIFT } from "./swift/index.js";
import { TERRAFORM } from "./terraform/index.js";
import { ZIG } from "./zig/index.js";

export const ECOSYSTEMS: readonly Ecosystem[] = [
  NODE,
  PYTHON,
  RUST,
  GO,
  RUBY,
  PHP,
  R,
  JVM,
  DOTNET,
  DENO,
  DART,
  ELIXIR,
  SWIFT,
  CPP,
  HASKELL,
  CLOJURE,
  OCAML,
  ERLANG,
  GLEAM,
  ZIG,
  JULIA,
  LUA,
  PERL,
  SOLIDITY,
  TERRAFORM,
  KUBERNETES,
  ANSIBLE,
  NEXTFLOW,
  SNAKEMAKE,
  SHELL,
];
