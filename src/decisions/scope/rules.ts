// Whose a technology is. Each clue gets its scope from the first rule that applies, and the technology takes the
// strongest among its clues: product, then optional, then support.
import type { Scope } from "../../base/terms.js";
import type { Classifier } from "../decision.js";
import {
  isAdapter,
  isBuiltInto,
  isHelperScript,
  isImportedByProduct,
  onlyChecks,
  onlyDeploysHelpers,
  onlyPublishesDocs,
  onlyServesTests,
  type Use,
} from "./uses.js";

type ScopeRule = Classifier<Use, Scope>;

export const SCOPE_RULES: readonly ScopeRule[] = [
  {
    name: "checks-the-product",
    says: "Test tools, linters, docs generators, CI and stand-ins for a service are support, unless product code calls them.",
    example: "Vitest, Ruff or LocalStack.",
    classify: when("support", onlyChecks),
  },
  {
    name: "follows-what-implies-it",
    says: "What another technology is built on has that technology's scope.",
    example: "Kubernetes, where only the load tests have a Helm chart.",
    classify: ({ clue, scopeOf }) => clue.impliedBy && { value: scopeOf(clue.impliedBy), file: clue.file },
  },
  {
    name: "publishes-the-docs",
    says: "A host that only publishes docs is support.",
    example: "A netlify.toml that builds docs/.",
    classify: when("support", onlyPublishesDocs),
  },
  {
    name: "deploys-only-helpers",
    says: "Containers and deployment files for tests, scripts, CI or a dev container are support.",
    example: "Dockerfile.test, or a compose file that only starts a database.",
    classify: when("support", onlyDeploysHelpers),
  },
  {
    name: "follows-its-client",
    says: "A service that a compose file or CI starts has the scope of the package's client for it.",
    example: "Redis in compose.yaml, where the Redis client is an extra.",
    classify: ({ clue, clientScope }) => {
      const value = clue.isImage && clientScope();
      return value ? { value, file: clue.file } : undefined;
    },
  },
  {
    name: "started-only-for-tests",
    says: "A service with no known client is support, unless it is deployed or a server's default compose file starts it.",
    example: "CockroachDB in a library's compose file.",
    classify: when("support", onlyServesTests),
  },
  {
    name: "in-a-support-package",
    says: "What only a support package uses is support, unless that package builds the product's assets.",
    example: "Jinja in scripts/report/requirements.txt.",
    classify: when("support", (use) => use.clue.owner?.kind === "support" && !isBuiltInto(use)),
  },
  {
    name: "in-a-helper-script",
    says: "What only a helper script imports is support: one in scripts/, or one in another language with no manifest.",
    example: "pandas in a Go server's scripts/report.py.",
    classify: when("support", isHelperScript),
  },
  {
    name: "only-offered",
    says: "An extra, an optional peer dependency or a feature that is off by default is optional.",
    example: 'sqlx = { version = "0.8", optional = true }',
    classify: when("optional", ({ clue, declared }) => {
      const own = clue.dependency ? [clue.dependency] : declared;
      const isNeeded = own.some(({ isOffered, scope }) => !isOffered && scope !== "development");
      return !clue.signature.isCompiledIn && !isNeeded && own.some(({ isOffered }) => isOffered);
    }),
  },
  {
    name: "only-for-development",
    says: "A development dependency that does not build the product is support, or optional if a library imports it.",
    example: "An ORM that a library installs to test its adapter.",
    classify: (use) => {
      const { clue, declared } = use;
      const own = clue.dependency ? [clue.dependency] : declared;
      if (own.length === 0 || own.some(({ scope }) => scope !== "development") || isBuiltInto(use)) return undefined;
      return { value: isImportedByProduct(use) ? "optional" : "support", file: clue.file };
    },
  },
  {
    name: "one-adapter-of-several",
    says: "Where a library has an adapter package for each of several rivals, each of those is optional.",
    example: "redisstore/ and mongostore/ of a session library.",
    classify: when("optional", isAdapter),
  },
  {
    name: "used-by-the-product",
    says: "A main package is written with it, built with it, deployed with it or needs it to run.",
    example: "A runtime dependency, or the Dockerfile at the top.",
    classify: when("product", () => true),
  },
];

function when(value: Scope, applies: (use: Use) => boolean | undefined): ScopeRule["classify"] {
  return (use) => (applies(use) ? { value, file: use.clue.file } : undefined);
}
