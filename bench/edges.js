// Compares `graph` with a workspace's own manager. usage: node bench/edges.js cargo|go|npm|pnpm|yarn REPO...
// A manager may run a repository's plugins, so it gets a copy that holds only manifests, lock files and Go or Rust source.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
const COPIED =
  /(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|Cargo\.toml|go\.(?:mod|sum|work))$|\.(?:rs|go)$/;
const SETTINGS = {
  npm_config_manage_package_manager_versions: "false",
  npm_config_package_manager_strict: "false",
  SKIP_YARN_COREPACK_CHECK: "1",
  GOTOOLCHAIN: "local",
};

function run(cwd, program, ...args) {
  const env = { ...process.env, ...SETTINGS };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" });
}

/** Each gives the members of the workspace, as pairs of a folder and the folders that it uses. */
const MANAGERS = {
  cargo(root) {
    const { packages } = JSON.parse(run(root, "cargo", "metadata", "--no-deps", "--offline", "--format-version=1"));
    return packages.map((one) => [dirname(one.manifest_path), one.dependencies.flatMap(({ path }) => path ?? [])]);
  },
  go(root, paths) {
    const format = "{{if and (not .Main) (not .Indirect) .Replace}}{{.Replace.Dir}}{{else if .Main}}{{.Dir}}{{end}}";
    const folders = paths.filter((path) => basename(path) === "go.mod").map((path) => join(root, dirname(path)));
    return folders.map((folder) => {
      const { Require } = JSON.parse(run(folder, "go", "mod", "edit", "-json"));
      const direct = (Require ?? []).filter(({ Indirect }) => !Indirect).map(({ Path }) => Path);
      const found = direct.length > 0 ? run(folder, "go", "list", "-e", "-m", "-f", format, ...direct) : "";
      return [folder, found.split("\n").filter((path) => path.startsWith(root))];
    });
  },
  npm(root) {
    const members = JSON.parse(run(root, "npm", "query", ":root, .workspace", "--package-lock-only"));
    const { packages } = JSON.parse(fs.readFileSync(join(root, "package-lock.json")));
    // The root has an edge to each member, whether or not it asks for it.
    const linked = (to) => (packages[to]?.link ? packages[to].resolved : []);
    return members.filter(({ location }) => location).map(({ location, to }) => [location, to.flatMap(linked)]);
  },
  pnpm(root) {
    return JSON.parse(run(root, "pnpm", "list", "--recursive", "--lockfile-only", "--json")).map((one) => {
      const used = Object.values({ ...one.dependencies, ...one.devDependencies, ...one.optionalDependencies });
      return [
        one.path,
        used.flatMap(({ version }) => (version.startsWith("link:") ? resolve(one.path, version.slice(5)) : [])),
      ];
    });
  },
  yarn(root) {
    const members = JSON.parse(run(root, "yarn", "--silent", "workspaces", "info"));
    return Object.values(members).map((one) => [
      one.location,
      one.workspaceDependencies.map((name) => members[name].location),
    ]);
  },
};
const ECOSYSTEMS = { cargo: "Rust", go: "Go" };

const [manager, ...repos] = process.argv.slice(2);
for (const repo of repos) {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "stackprint-edges-")));
  const paths = run(repo, "git", "ls-files", "-z")
    .split("\0")
    .filter((path) => COPIED.test(path));
  for (const path of paths) fs.cpSync(join(repo, path), join(root, path));
  const inRepo = (path) => relative(root, resolve(root, path)) || ".";
  const members = MANAGERS[manager](root, paths).map(([folder, used]) => [inRepo(folder), used.map(inRepo)]);
  fs.rmSync(root, { recursive: true });

  const { packages } = JSON.parse(run(repo, process.execPath, CLI, "graph", "--all", "--json"));
  const own = packages.filter(({ ecosystem }) => ecosystem === (ECOSYSTEMS[manager] ?? "Node.js"));
  const edges = (from, used) => used.filter((to) => to !== from).map((to) => `${from} -> ${to}`);
  const theirs = new Set(members.flatMap(([folder, used]) => edges(folder, used)));
  const ours = members.flatMap(([folder]) => edges(folder, own.find(({ path }) => path === folder)?.dependsOn ?? []));
  const onlyOurs = ours.filter((edge) => !theirs.has(edge));
  const onlyTheirs = [...theirs].filter((edge) => !ours.includes(edge));
  console.log(`${basename(repo)}: ${members.length} packages, ${ours.length - onlyOurs.length} edges in both`);
  for (const edge of onlyOurs) console.log(`  only stackprint: ${edge}`);
  for (const edge of onlyTheirs) console.log(`  only ${manager}: ${edge}`);
}
