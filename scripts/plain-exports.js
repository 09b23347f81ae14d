// A bundler plugin. CommonJS chunks share their values through getters, each a function to compile and to call.
// No module here reassigns what it exports, so plain properties do the same.
const GETTER =
  /Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s*enumerable: true,\s*get: function \(\) \{\s*return ([\w$]+);\s*\}\s*\}\);/g;

export function plainExports() {
  return { name: "plain-exports", renderChunk: (code) => code.replace(GETTER, "exports.$1 = $2;") };
}
