// The shape of every ecosystem's made-up repository, and what is asked about it.
import { times } from "../made-up.js";

/**
 * A repository of size N has N packages in packages/, each using the two before it and five libraries. The first
 * package uses all the 3N libraries, and the lock file has 3N more that nobody asks for directly.
 */
function plan(size) {
  const libraries = times(3 * size, (i) => `dep${i}`);
  const indirect = times(3 * size, (i) => `deep${i}`);
  const packages = times(size, (i) => ({
    name: `p${i}`,
    siblings: [i - 1, i - 2].filter((at) => at >= 0).map((at) => `p${at}`),
    uses: i === 0 ? libraries : libraries.slice(3 * i, 3 * i + 5),
  }));
  return {
    packages,
    names: packages.map(({ name }) => name),
    libraries,
    indirect,
    locked: [...libraries, ...indirect],
  };
}

/**
 * `each` gives the files of one package, and `root` those around them. `source` is a source file in every package.
 * `hasEdges` and `hasIndirect` say whether the format names sibling packages and indirect dependencies.
 * `isOnePackage` is for a format in which the folders are parts of one package at the root.
 */
export function workspace({
  source,
  each,
  root = () => ({}),
  hasEdges = true,
  hasIndirect = true,
  isOnePackage = false,
}) {
  return {
    files(size) {
      const all = plan(size);
      const inPackages = all.packages.flatMap((one) =>
        Object.entries({ [source]: "\n", ...each(one) }).map(([path, text]) => [`packages/${one.name}/${path}`, text]),
      );
      return { ...Object.fromEntries(inPackages), ...root(all) };
    },
    questions(size) {
      const changed = times(Math.ceil(size / 2), (i) => `packages/p${i}/${source}`);
      const affectedMembers = hasEdges ? size : changed.length;
      const members = (packages) => packages.filter(({ path }) => path.startsWith("packages/"));
      return [
        {
          label: "deps --transitive",
          args: ["deps", "--transitive"],
          count: ({ dependencies }) =>
            [/dep\d+/, /deep\d+/].map(
              (pattern) => new Set(dependencies.flatMap(({ name }) => name.match(pattern) ?? [])).size,
            ),
          expected: [3 * size, hasIndirect ? 3 * size : 0],
        },
        {
          label: "for",
          args: ["for", ...changed],
          count: ({ files, affected }) => [files.length, (isOnePackage ? affected : members(affected)).length],
          expected: [changed.length, isOnePackage ? 1 : affectedMembers],
        },
      ];
    },
  };
}

/** Only the drawing differs from `for`, which follows the same edges, so one ecosystem is enough for `graph`. */
export function withGraph({ files, questions }) {
  const graph = (size) => ({
    label: "graph",
    args: ["graph"],
    count: ({ packages }) => packages.flatMap(({ dependsOn }) => dependsOn).length,
    expected: 2 * size - 3,
  });
  return { files, questions: (size) => [...questions(size), graph(size)] };
}
