// Compares `deps --transitive` with syft, lock file by lock file. usage: node bench/dependencies.js REPO...
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { PackageURL } from "packageurl-js";

const CLI = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
const LOCK = /(?:\.lock|-lock\.json|-lock\.yaml|go\.mod)$/;
const SYFT_SETTINGS = {
  SYFT_CHECK_FOR_APP_UPDATE: "false",
  SYFT_JAVASCRIPT_INCLUDE_DEV_DEPENDENCIES: "true",
  SYFT_GOLANG_USE_PACKAGES_LIB: "false",
};

function json(program, args) {
  const env = { ...process.env, ...SYFT_SETTINGS };
  return JSON.parse(execFileSync(program, args, { env, maxBuffer: 2 ** 30, stdio: ["ignore", "pipe", "ignore"] }));
}

/** Without qualifiers, letter case and a leading v, in which the two differ. */
function identity(purl) {
  const { type, namespace, name, version } = PackageURL.fromString(purl);
  return `${type}:${namespace ? `${namespace}/` : ""}${name}@${version?.replace(/^v/, "") ?? ""}`.toLowerCase();
}

for (const repo of process.argv.slice(2)) {
  const ours = json(process.execPath, [CLI, "deps", repo, "--transitive", "--json"]).dependencies;
  const listed = new Set(ours.filter(({ version }) => version).map(({ purl }) => identity(purl)));
  const theirs = new Set();
  const locks = new Set(ours.filter(({ direct, file }) => !direct && LOCK.test(file)).map(({ file }) => file));
  for (const lock of locks) {
    for (const { purl } of json("syft", [`file:${join(repo, lock)}`, "-o", "json"]).artifacts) {
      if (purl) theirs.add(identity(purl));
    }
  }
  const types = new Set([...theirs].map((one) => one.split(":")[0]));
  const locked = ours.filter(({ versionKind }) => versionKind === "locked").map(({ purl }) => identity(purl));
  const onlyOurs = [...new Set(locked)].filter((one) => types.has(one.split(":")[0]) && !theirs.has(one));
  const onlyTheirs = [...theirs].filter((one) => !listed.has(one));
  const both = theirs.size - onlyTheirs.length;
  console.log(`${basename(repo)}: both ${both}, only stackprint ${onlyOurs.length}, only syft ${onlyTheirs.length}`);
  if (onlyOurs.length > 0) console.log(`  stackprint: ${onlyOurs.join(" ")}`);
  if (onlyTheirs.length > 0) console.log(`  syft: ${onlyTheirs.join(" ")}`);
}
