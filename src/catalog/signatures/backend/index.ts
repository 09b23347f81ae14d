import type { Signature } from "../../signature.js";
import { BEAM } from "./beam.js";
import { FUNCTIONAL } from "./functional.js";
import { GO_AND_RUST } from "./go-and-rust.js";
import { JAVASCRIPT } from "./javascript.js";
import { JVM_AND_DOTNET } from "./jvm-and-dotnet.js";
import { OTHER_LANGUAGES } from "./other-languages.js";
import { PYTHON_AND_R } from "./python-and-r.js";
import { RUBY_AND_PHP } from "./ruby-and-php.js";

export const BACKEND: readonly Signature[] = [
  ...JAVASCRIPT,
  ...PYTHON_AND_R,
  ...RUBY_AND_PHP,
  ...JVM_AND_DOTNET,
  ...BEAM,
  ...GO_AND_RUST,
  ...OTHER_LANGUAGES,
  ...FUNCTIONAL,
];
