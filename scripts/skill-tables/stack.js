// The tables of framework-signatures.md. An agent reads them, so they hold only what a report's summary shows.
import { importSource } from "../bundle.js";
import { code, codes, table } from "./markdown.js";

const TOOLS = ["build", "monorepo", "testing"];
const PLATFORMS = ["hosting", "orchestration", "container", "ci"];
const MOST_NAMES = 3;

export async function stackTables() {
  const { SIGNATURES } = await importSource("src/catalog/signatures/index.ts");
  const { ECOSYSTEMS } = await importSource("src/readers/ecosystems/index.ts");
  const { NODE_LOCKS } = await importSource("src/readers/ecosystems/node/manager.ts");
  const { LOCK_FILES } = await importSource("src/readers/ecosystems/python/lock.ts");
  const shown = SIGNATURES.filter(({ role, category }) => role || [...TOOLS, ...PLATFORMS].includes(category));
  const nameOf = (id) => SIGNATURES.find((signature) => signature.id === id).name;
  const locks = (managers) => Object.entries(managers).map(([file, manager]) => `${code(file)} (${manager})`);
  return {
    ecosystems: table(["Ecosystem", "Manifests and lock files", "Version files"], ECOSYSTEMS.map(ecosystemRow)),
    locks: table(
      ["Ecosystem", "Lock files, the winner first"],
      [
        ["Node.js", locks(NODE_LOCKS).join(", ")],
        ["Python", locks(LOCK_FILES).join(", ")],
      ],
    ),
    files: byKind(shown, fileEntry),
    structure: table(
      ["Framework", "Needs one of"],
      shown.flatMap(({ name, layouts }) => (layouts ? [[name, layouts.map(({ shows }) => shows).join("; ")]] : [])),
    ),
    implied: table(
      ["Also report", "Where there is"],
      [...groups(shown.flatMap(({ name, implies = [] }) => implies.map((id) => [id, name])))]
        .filter(([id]) => shown.some((signature) => signature.id === id))
        .map(([id, names]) => [nameOf(id), names.join(", ")]),
    ),
    packages: [...groups(ECOSYSTEMS.map(({ registry, name }) => [registry.id, name]))]
      .filter(([registry]) => shown.some((signature) => packageEntry(signature, registry)))
      .map(([registry, names]) => `### ${names.join(", ")}\n\n${byKind(shown, (one) => packageEntry(one, registry))}`)
      .join("\n\n"),
  };
}

function ecosystemRow({ name, manifests, toolchains }) {
  return [name, codes(manifests), codes(toolchains.flatMap(({ versionFiles = [] }) => versionFiles))];
}

/** A host is often known only by a setting, as Heroku is by a Procfile. */
function fileEntry({ name, category, files = [], config = [], fileTypes = [], settings = [] }) {
  const byName = [...files, ...config, ...fileTypes].slice(0, MOST_NAMES).map(code);
  const rules = settings.filter(({ isProof }) => category === "hosting" || isProof);
  const byContent = [...new Set(rules.map((rule) => rule.files[0]))].slice(0, MOST_NAMES);
  const signs = [...byName, ...byContent.map((file) => `${code(file)} (by content)`)];
  return signs.length > 0 ? `${name} ${signs.join(" ")}` : undefined;
}

/** A database has no package of its own, so its drivers stand for it. */
function packageEntry({ name, packages, companions }, registry) {
  const names = (packages?.[registry] ?? companions?.[registry] ?? []).slice(0, MOST_NAMES);
  if (names.length === 0) return undefined;
  const list = names.map(code).join(" ");
  return names[0].toLowerCase() === name.toLowerCase() ? list : `${name} ${list}`;
}

/** One row for each role, and for each category of what has no role. */
function byKind(signatures, entryOf) {
  const entries = signatures.map((one) => [one.role ?? one.category, entryOf(one)]).filter(([, entry]) => entry);
  return table(
    ["Role or kind", "Technologies"],
    [...groups(entries)].map(([kind, list]) => [kind, list.join("; ")]),
  );
}

function groups(pairs) {
  const grouped = new Map();
  for (const [key, value] of pairs) grouped.set(key, [...(grouped.get(key) ?? []), value]);
  return grouped;
}
