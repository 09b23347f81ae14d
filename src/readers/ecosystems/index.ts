import { CPP } from "./cpp/index.js";
import { DART } from "./dart/index.js";
import { DENO } from "./deno/index.js";
import { DOTNET } from "./dotnet/index.js";
import type { Ecosystem } from "./ecosystem.js";
import { ELIXIR } from "./elixir/index.js";
import { GO } from "./go/index.js";
import { JVM } from "./jvm/index.js";
import { NODE } from "./node/index.js";
import { PHP } from "./php/index.js";
import { PYTHON } from "./python/index.js";
import { R } from "./r/index.js";
import { RUBY } from "./ruby/index.js";
import { RUST } from "./rust/index.js";
import { SWIFT } from "./swift/index.js";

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
];
