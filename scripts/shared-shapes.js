// A bundler plugin that writes `{ ...a, b }` as `{ ...null, ...a, b }`, which means the same. In Node 20, V8 gives each
// result of the first form a hidden class of its own, so that every later read of it misses its cache.

function* spreadsIn(node) {
  if (node.type === "ObjectExpression" && node.properties.length > 1 && node.properties[0].type === "SpreadElement")
    yield node.properties[0].start;
  for (const child of Object.values(node).flat()) if (child?.type) yield* spreadsIn(child);
}

/** It works on the finished chunks, since the minifier would undo it. */
export const sharedShapes = {
  name: "shared-shapes",
  generateBundle(_, files) {
    for (const chunk of Object.values(files).filter(({ type }) => type === "chunk")) {
      const starts = [...spreadsIn(this.parse(chunk.code))].sort((a, b) => a - b);
      chunk.code = [0, ...starts].map((start, i) => chunk.code.slice(start, starts[i])).join("...null,");
    }
  },
};
