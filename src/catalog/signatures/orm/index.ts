import type { Signature } from "../../signature.js";
import { DYNAMIC_LANGUAGES } from "./dynamic-languages.js";
import { FUNCTIONAL } from "./functional.js";
import { GO_AND_RUST } from "./go-and-rust.js";
import { JVM_AND_DOTNET } from "./jvm-and-dotnet.js";
import { MIGRATIONS } from "./migrations.js";
import { ON_DEVICE } from "./on-device.js";

export const ORM: readonly Signature[] = [
  ...DYNAMIC_LANGUAGES,
  ...GO_AND_RUST,
  ...JVM_AND_DOTNET,
  ...ON_DEVICE,
  ...MIGRATIONS,
  ...FUNCTIONAL,
];
