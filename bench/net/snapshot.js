// A stack report as a short text: one fact or list a line, with no evidence, so that only a changed answer shows.

const KINDS = ["main", "support", "docs", "example", "fixture"];
const KEY_WIDTH = 14;
const MOST_FOLDERS = 24;
const FEWEST_SIBLINGS_TO_FOLD = 5;

/** The keys whose value is a list. A change to one is shown item by item. */
export const LIST_KEYS = [
  ...KINDS.map((kind) => `${kind}-pkg`),
  ...["frameworks", "uses", "uses-optional", "uses-support", "toolchains", "services"],
  ...["high", "prerequisites", "environment", "diagnostics"],
];

const unique = (items) => [...new Set(items)];
const words = (...parts) => parts.filter(Boolean).join(" ");
const list = (key, items) => (items.length > 0 ? [[key, unique(items).join(", ")]] : []);

function groupBy(items, keyOf) {
  return unique(items.map(keyOf)).map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

function headline({ ecosystem, packageManager, isMonorepo, confidence }) {
  return [
    ["ecosystem", ecosystem ?? "none"],
    ["manager", packageManager ?? "none"],
    ["monorepo", isMonorepo ? "yes" : "no"],
    ["confidence", confidence],
  ];
}

/** Many packages in one subfolder become one item: `examples/* (12 Node.js)`. */
function folders(packages) {
  const parentOf = ({ path }) => path.replace(/[^/]*$/, "");
  const items = groupBy(packages, (one) => `${parentOf(one)} ${one.ecosystem}`).flatMap(([, siblings]) =>
    siblings.length >= FEWEST_SIBLINGS_TO_FOLD && parentOf(siblings[0]) !== ""
      ? [`${parentOf(siblings[0])}* (${siblings.length} ${siblings[0].ecosystem})`]
      : siblings.map(({ path, ecosystem }) => `${path} (${ecosystem})`),
  );
  if (items.length <= MOST_FOLDERS) return items.sort();
  return [...items.sort().slice(0, MOST_FOLDERS), `${packages.length} in all`];
}

function packagesByKind({ packages }) {
  return KINDS.flatMap((kind) => list(`${kind}-pkg`, folders(packages.filter((one) => one.kind === kind))));
}

function stack({ frameworks, technologies, deploymentPlatform }) {
  const named = frameworks.map(({ name, version, versionKind }) =>
    words(name, version && versionKind === "minimum" ? `${version}+` : version),
  );
  // Reports of 0.1.0 have no scope.
  const idsIn = (wanted) => technologies.filter(({ scope = "product" }) => scope === wanted).map(({ id }) => id);
  return [
    ...list("frameworks", named),
    ...list("uses", idsIn("product").sort()),
    ...list("uses-optional", idsIn("optional").sort()),
    ...list("uses-support", idsIn("support").sort()),
    ["deployment", deploymentPlatform ?? "none"],
  ];
}

function runtimes({ toolchains, services }) {
  const firsts = groupBy(toolchains, ({ id }) => id).map(([, [first]]) =>
    words(first.id, first.version, `(${words(first.kind, first.scope === "support" && "support")})`),
  );
  const started = services.map(({ id, version }) => words(id, version));
  return [...list("toolchains", firsts), ...list("services", started.sort())];
}

function commands({ tasks }) {
  const sorted = tasks.toSorted((a, b) => a.job.localeCompare(b.job, "en"));
  return sorted.map(({ job, command, notes }) => [job, notes?.length ? `${command}  # ${notes.join(", ")}` : command]);
}

function highConfidenceJobs({ tasks }) {
  const jobs = tasks.filter(({ confidence }) => confidence === "HIGH").map(({ job }) => job);
  return list("high", jobs.sort());
}

function setupSteps({ setup }) {
  return setup.map(({ kind, command }) => ["setup", `${kind}: ${command}`]);
}

function needs({ prerequisites = [], environment }) {
  return [
    ...list("prerequisites", prerequisites.map(({ name }) => name).sort()),
    ...list("environment", environment.map(({ name }) => name).sort()),
  ];
}

function diagnosticCodes({ diagnostics }) {
  const counted = groupBy(diagnostics, ({ code }) => code).map(([code, { length }]) => `${code} (${length})`);
  return list("diagnostics", counted.sort());
}

const SECTIONS = [
  headline,
  packagesByKind,
  stack,
  runtimes,
  commands,
  highConfidenceJobs,
  setupSteps,
  needs,
  diagnosticCodes,
];

/** Hosts are left out: a command may name a registry or a private server, and neither belongs in this project. */
function lineOf([key, value]) {
  const text = value.replaceAll("\n", "\\n").replace(/(https?:\/\/)[\w.-]+/g, "$1HOST");
  return `${key.padEnd(KEY_WIDTH - 1)} ${text}\n`;
}

/** Blank lines between the sections let git merge changes to different ones. */
export function snapshotOf(report) {
  return SECTIONS.map((section) => section(report).map(lineOf).join(""))
    .filter(Boolean)
    .join("\n");
}
