// Whose a technology is. Each clue gets its scope from the first rule that applies, and the technology takes the
// strongest among its clues: product, then optional, then support.

import type { Scope } from "../../base/terms.js";
import type { Classifier } from "../decision.js";
import {
  isBuiltIn,
  isHelperScript,
  isOneAdapterOfSeveral,
  isOnlyInSupportPackage,
  standsInForServer,
  writesNoProductCode,
} from "./code.js";
import { onlyDeploysHelpers, onlyPublishesDocs, onlyServesTests } from "./deployment.js";
import type { Use } from "./use.js";

type ScopeRule = Classifier<Use, Scope>;

export const SCOPE_RULES: readonly ScopeRule[] = [
  {
    name: "checks-the-product",
    says: "Test tools, linters, docs generators, CI and tools for a developer's machine are support.",
    example: "Vitest, Ruff, LocalStack or a Nix shell.",
    classify: when("support", ({ inventory, clue: { signature, owner } }) => {
      // A repository may be only a docs site, or be written in Nix.
      if (
        (signature.buildsSite && owner?.kind === "main" && !owner.facts.isLibrary) ||
        signature.name === inventory.product?.name
      )
        return false;
      return signature.isForDevelopment || ["testing", "lint", "docs", "ci"].includes(signature.category);
    }),
  },
  {
    name: "follows-what-implies-it",
    says: "What another technology is built on, or a database that an ORM's settings name, has that one's scope.",
    example: "Kubernetes, where only the load tests have a Helm chart.",
    classify: ({ source, scopeOf }) => source && { value: scopeOf(source) },
  },
  {
    name: "follows-its-imports",
    says: "Where a manifest lists all that any file imports, a dependency has the scope of its imports.",
    example: "A driver in go.mod that only tests import.",
    classify: ({ clue, importScope }) => {
      const value = clue.dependency && clue.owner?.ecosystem.listsAllImports && importScope();
      return value ? { value } : undefined;
    },
  },
  {
    name: "writes-no-product-code",
    says: "A language that no product code is written in is support.",
    example: "TypeScript, where it only checks JavaScript or the browser tests are written in it.",
    classify: when("support", writesNoProductCode),
  },
  {
    name: "publishes-the-docs",
    says: "A host that only publishes docs, or the website of a program, is support.",
    example: "A netlify.toml that builds docs/, or the website/ of a Go module.",
    classify: when("support", onlyPublishesDocs),
  },
  {
    name: "deploys-only-helpers",
    says: "Containers and deployment files for tests, scripts, CI or a dev container are support.",
    example: "Dockerfile.test, a Dockerfile that starts nothing, or a compose file for development.",
    classify: when("support", onlyDeploysHelpers),
  },
  {
    name: "follows-its-client",
    says: "A service that a compose file or CI starts has the scope of the package's client for it.",
    example: "Redis in compose.yaml, where the Redis client is an extra.",
    classify: ({ clue, clientScope }) => {
      const value = clue.isImage && clientScope(clue.signature);
      return value ? { value } : undefined;
    },
  },
  {
    name: "started-only-for-tests",
    says: "A service with no known client is support, unless it is deployed or a server's default compose file starts it. A proxy, a cloud's store, a monitor or a login server must be deployed.",
    example: "CockroachDB in a library's compose file, MinIO in a developer's, or a service under a profile.",
    classify: when("support", onlyServesTests),
  },
  {
    name: "in-a-support-package",
    says: "What only a support package uses is support, unless that package builds the product's assets.",
    example: "Jinja in scripts/report/requirements.txt.",
    classify: when("support", isOnlyInSupportPackage),
  },
  {
    name: "in-a-helper-script",
    says: "What only a helper script imports is support: one in scripts/, or one in another language with no manifest.",
    example: "pandas in a Go server's scripts/report.py.",
    classify: when("support", isHelperScript),
  },
  {
    name: "only-offered",
    says: "An extra, an optional peer dependency, a feature that is off by default or an import that the code can do without is optional.",
    example: 'sqlx = { version = "0.8", optional = true }',
    classify: when("optional", ({ clue, declared }) => {
      const isNeeded = declared.some(({ isOffered, scope }) => !isOffered && scope !== "development");
      const isExtra = !clue.signature.isCompiledIn && !isNeeded && declared.some(({ isOffered }) => isOffered);
      return isExtra || clue.isOptional;
    }),
  },
  {
    name: "only-for-development",
    says: "A development dependency that does not build the product is support, or optional if product code imports or configures it.",
    example: "An ORM that a library installs to test its adapter.",
    classify: (use) => {
      const { clue, clues, declared } = use;
      if (declared.length === 0 || declared.some(({ scope }) => scope !== "development") || isBuiltIn(use))
        return undefined;
      const isImported = clues.some(
        ({ kind, zone, isImage }) => (kind === "import" || (kind === "config" && !isImage)) && zone === "main",
      );
      return { value: isImported && clue.owner?.ecosystem.developmentImports === "optional" ? "optional" : "support" };
    },
  },
  {
    name: "stands-in-for-a-server",
    says: "An embedded database that no code imports is optional beside the driver of a database server.",
    example: "SQLite as the fallback of Django's settings, where psycopg is a dependency.",
    classify: when("optional", standsInForServer),
  },
  {
    name: "one-adapter-of-several",
    says: "Where a library has an adapter package for each of several rivals, or one that is named for a technology, that is optional.",
    example: "redisstore/ and mongostore/ of a session library, or its Spring Boot starter.",
    classify: when("optional", isOneAdapterOfSeveral),
  },
  {
    name: "used-by-the-product",
    says: "A main package is written with it, built with it, deployed with it or needs it to run.",
    example: "A runtime dependency, or the Dockerfile at the top.",
    classify: when("product", () => true),
  },
];

function when(value: Scope, applies: (use: Use) => boolean | undefined): ScopeRule["classify"] {
  return (use) => (applies(use) ? { value } : undefined);
}
