// What each package is for. The first rule that applies gives its kind.
import type { PackageKind } from "../../base/terms.js";
import { isAside } from "../../inventory/code/zones.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import type { Classifier } from "../decision.js";
import { hasUnreadBuild, isUnderATenth } from "../ecosystem/candidates.js";
import { hasNoCode, isSideScript, onlyBringsTools, onlyBuildsAssets } from "./by-code.js";
import { isDocsSite, isNativeShell, isTestSuite, kindByPath } from "./by-place.js";
import type { Subject } from "./subject.js";

type KindRule = Classifier<Subject, PackageKind>;

export const KIND_RULES: readonly KindRule[] = [
  {
    name: "set-in-stackprint-json",
    says: "stackprint.json sets its kind.",
    example: '{"kinds": {"sandbox/**": "example"}}',
    classify: ({ pkg, known }) => given(known.forcedKind(pkg.path), { file: OVERRIDES_FILE }),
  },
  {
    name: "nothing-else-is-main",
    says: "Where no other package is the product, these are, whatever their folders are called.",
    example: "A collection of examples, or the terraform/ of a repository of infrastructure.",
    classify: when("main", ({ pkg, known }) => known.lastResort?.has(pkg)),
  },
  {
    name: "native-shell",
    says: "The native project of a cross-platform app only wraps it.",
    example: "The android/ and ios/ of a Flutter or React Native app.",
    classify: when("support", (subject) => !isAside(kindByPath(subject.pkg.path)) && isNativeShell(subject)),
  },
  {
    name: "needed-at-run-time",
    says: "A package that a main package needs at run time is main, whatever its folder is called.",
    example: "packages/sandbox, which the server depends on.",
    classify: ({ pkg, known }) => {
      const user = known.neededBy?.get(pkg);
      return user && { value: "main", text: `The package in ${user.path} needs it.`, file: user.facts?.manifests[0] };
    },
  },
  {
    name: "test-suite",
    says: "A test project right under tests/ is support, where an app that the tests run against is a fixture.",
    example: "tests/api, which the workspace lists and which declares Playwright.",
    classify: when("support", isTestSuite),
  },
  {
    name: "folder-of-docs-examples-or-fixtures",
    says: "A package in a folder such as docs, examples, templates, benchmarks or fixtures has that kind.",
    example: "examples/blog is an example, and tests/basic-app a fixture.",
    classify: ({ pkg: { path } }) =>
      isAside(kindByPath(path)) ? { value: kindByPath(path), text: `It lies in ${path}.` } : undefined,
  },
  {
    name: "manifest-says-so",
    says: "Its manifest, its workspace or the files around it say what it is for.",
    example: "A .NET test project is support, and a crate that the workspace excludes is a fixture.",
    classify: ({ pkg: { path, facts, reader }, known }) => {
      const kind = facts && (facts.kind ?? reader.kindBySurroundings?.(known.files, path, facts));
      // The folder that the user asked about is never set aside.
      return path === "." && kind !== "support" ? undefined : given(kind, { file: facts?.manifests[0] });
    },
  },
  {
    name: "docs-site",
    says: "A site that a docs generator builds, or a website/ that shows the product, is docs.",
    example: "A Docusaurus site in microsite/.",
    classify: when("docs", isDocsSite),
  },
  {
    name: "folder-of-tests-or-tools",
    says: "A package in a folder such as e2e, scripts, tools, deploy or .github is support.",
    example: "tools/release.",
    classify: when("support", ({ pkg }) => kindByPath(pkg.path) === "support"),
  },
  {
    name: "only-builds-assets",
    says: "A manifest that only builds a server's scripts and styles is support.",
    example: "The package.json of a Rails, Laravel, Django or Phoenix app.",
    classify: supportWhen(onlyBuildsAssets),
  },
  {
    name: "only-brings-tools",
    says: "A manifest that only brings linters, release tools or another package's tools is support, at the top too.",
    example: "The package.json that brings Prettier to a Go module, or Hardhat to Solidity contracts.",
    classify: supportWhen(onlyBringsTools),
  },
  {
    name: "has-no-code",
    says: "A manifest with no framework and no product code in its language is support, beside a package that has code.",
    example: "A go.mod beside dashboards, or the Package.swift of a C library.",
    classify: supportWhen(hasNoCode),
  },
  {
    name: "side-script",
    says: "A package of one file, or with no name and no lock file, is support if it has under a tenth of the top package's files.",
    example: "importer/, with one script and a requirements.txt.",
    classify: supportWhen(isSideScript),
  },
  {
    name: "deploys-the-product",
    says: "Charts, Terraform modules, playbooks and pipelines are support, unless they are the main ecosystem.",
    example: "The Helm chart of a Node.js server.",
    classify: when("support", ({ pkg: { ecosystem }, known: { product } }) => {
      return product && ecosystem.usuallySupports && ecosystem !== product.ecosystem;
    }),
  },
  {
    name: "serves-another-product",
    says: "Where the product is infrastructure or its build has no reader, an ecosystem with under a tenth of its code is support.",
    example: "A small Go helper among Helm charts, or the package.json of a Nim library.",
    classify: when("support", ({ pkg: { ecosystem }, known: { product } }) => {
      if (!product || ecosystem === product.ecosystem) return false;
      if (product.ecosystem && !product.ecosystem.usuallySupports && !hasUnreadBuild(product)) return false;
      return isUnderATenth(product.all.find(({ name }) => name === ecosystem.name)?.size ?? 0, product.size);
    }),
  },
  {
    name: "main-by-default",
    says: "A package that no other rule applies to is part of the product.",
    example: "The scanned folder, or apps/web.",
    classify: when("main", () => true),
  },
];

function given(value: PackageKind | undefined, { file }: { file?: string }): ReturnType<KindRule["classify"]> {
  return value && { value, file };
}

function when(kind: PackageKind, applies: (subject: Subject) => boolean | undefined): KindRule["classify"] {
  return (subject) => (applies(subject) ? { value: kind, file: subject.pkg.facts?.manifests[0] } : undefined);
}

function supportWhen(test: (inventory: Inventory, pkg: AnalysedPackage) => boolean): KindRule["classify"] {
  return when("support", ({ pkg, known: { draft } }) => {
    const drafted = draft?.main.get(pkg);
    return draft && drafted && test(draft.inventory, drafted);
  });
}
