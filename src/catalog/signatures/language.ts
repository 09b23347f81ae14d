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
];
