// Compares the edges of the bill of materials with those that another tool finds in the same lock file.
// usage: node bench/lock-edges.js syft|npm|cargo LOCKFILE...
import { execFileSync } from "node:child_process";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
const SYFT_SETTINGS = { SYFT_CHECK_FOR_APP_UPDATE: "false", SYFT_JAVASCRIPT_INCLUDE_DEV_DEPENDENCIES: "true" };

function json(program, args, cwd) {
  const options = {
    cwd,
    env: { ...process.env, ...SYFT_SETTINGS },
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "ignore"],
  };
  return JSON.parse(execFileSync(program, args, options));
}

const idOf = ({ group, name, version = "" }) =>
  `${group ? `${group}/` : ""}${name}@${version.replace(/^v/, "")}`.toLowerCase();

/** Packages by their reference, and pairs of references. */
function fromCycloneDx({ components = [], dependencies = [] }) {
  const pairs = dependencies.flatMap(({ ref, dependsOn = [] }) => dependsOn.map((to) => [ref, to]));
  return { packages: new Map(components.map((one) => [one["bom-ref"], one])), pairs };
}

const TOOLS = {
  syft: (lock) => fromCycloneDx(json("syft", [`file:${lock}`, "-o", "cyclonedx-json"])),
  npm(lock) {
    const nodes = json("npm", ["query", "*", "--package-lock-only"], dirname(lock));
    const pairs = nodes.flatMap(({ location, to }) => to.map((other) => [location, other]));
    return { packages: new Map(nodes.map((one) => [one.location, one])), pairs };
  },
  cargo(lock) {
    const { packages, resolve } = json(
      "cargo",
      ["metadata", "--locked", "--all-features", "--format-version=1"],
      dirname(lock),
    );
    const pairs = resolve.nodes.flatMap(({ id, dependencies }) => dependencies.map((to) => [id, to]));
    return { packages: new Map(packages.map((one) => [one.id, one])), pairs };
  },
};

/** Only edges between packages that both list count: the other tools also list the repository's own. */
function edgesOf({ packages, pairs }, other) {
  const shared = new Set([...other.packages.values()].map(idOf));
  const named = pairs.map((pair) => pair.map((ref) => packages.has(ref) && idOf(packages.get(ref))));
  return new Set(
    named.filter(([from, to]) => from !== to && shared.has(from) && shared.has(to)).map((pair) => pair.join(">")),
  );
}

const [tool, ...locks] = process.argv.slice(2);
for (const lock of locks) {
  const own = fromCycloneDx(
    json(process.execPath, [CLI, "deps", dirname(lock), "--transitive", "--format", "cyclonedx"]),
  );
  const other = TOOLS[tool](lock);
  const [ours, theirs] = [edgesOf(own, other), edgesOf(other, own)];
  const onlyOurs = [...ours].filter((edge) => !theirs.has(edge));
  const onlyTheirs = [...theirs].filter((edge) => !ours.has(edge));
  const counts = `both ${ours.size - onlyOurs.length}, only stackprint ${onlyOurs.length}, only ${tool} ${onlyTheirs.length}`;
  console.log(`${basename(dirname(lock))} ${basename(lock)}: ${counts}`);
  if (onlyOurs.length > 0) console.log(`  stackprint: ${onlyOurs.join(" ")}`);
  if (onlyTheirs.length > 0) console.log(`  ${tool}: ${onlyTheirs.join(" ")}`);
}
