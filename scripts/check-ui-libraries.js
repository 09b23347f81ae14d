// Type-checks the shadcn skill's examples, and the table of counterparts, against the real libraries.
// It installs them in FOLDER, as the project does not depend on React. usage: check-ui-libraries.js FOLDER
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { importSource } from "./bundle.js";

const LIBRARIES = { radix: "radix-ui", base: "@base-ui/react", aria: "react-aria-components" };
const REACT = ["react", "react-dom", "@types/react", "@types/react-dom"];

const folder = process.argv[2];
if (!folder) throw new Error("give a folder outside the project to install the libraries in");

const sources = {};
for (const name of ["radix", "baseui", "aria"]) {
  const text = readFileSync(`skills/shadcn-detection/references/${name}-patterns.md`, "utf8");
  for (const [i, [, example]] of [...text.matchAll(/^```tsx\n(.*?)^```/gms)].entries()) {
    sources[`${name}-${i + 1}.tsx`] = example;
  }
}
const { FAMILIES } = await importSource("src/questions/shadcn/migration/counterparts.ts");
for (const [base, library] of Object.entries(LIBRARIES)) {
  const names = FAMILIES.flatMap(({ primitives }) => primitives[base]?.[0] ?? []);
  sources[`${base}-counterparts.ts`] = `export { ${names.join(", ")} } from "${library}";\n`;
}

const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, jsx: "react-jsx", module: "preserve" };
const settings = {
  "package.json": JSON.stringify({ private: true }),
  "tsconfig.json": JSON.stringify({ compilerOptions, files: Object.keys(sources) }),
};
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries({ ...sources, ...settings })) writeFileSync(join(folder, name), text);

function run(program, args, options) {
  if (spawnSync(program, args, { cwd: folder, stdio: "inherit", ...options }).status !== 0) process.exit(1);
}

run("npm", ["install", "--ignore-scripts", ...Object.values(LIBRARIES), ...REACT], {
  shell: process.platform === "win32",
});
run(process.execPath, [resolve("node_modules/typescript/bin/tsc")]);
console.log(`${Object.keys(sources).length} files type-check`);
