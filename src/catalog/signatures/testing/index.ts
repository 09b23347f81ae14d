import type { Signature } from "../../signature.js";
import { FUNCTIONAL } from "./functional.js";
import { JAVASCRIPT } from "./javascript.js";
import { JVM_AND_DOTNET } from "./jvm-and-dotnet.js";
import { OTHER_LANGUAGES } from "./other-languages.js";
import { PYTHON_RUBY_AND_PHP } from "./python-ruby-and-php.js";
import { SYSTEMS } from "./systems.js";

export const TESTING: readonly Signature[] = [
  ...JAVASCRIPT,
  ...PYTHON_RUBY_AND_PHP,
  ...JVM_AND_DOTNET,
  ...OTHER_LANGUAGES,
  ...SYSTEMS,
  ...FUNCTIONAL,
];
