import { folderOf, join, resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { asList, asTexts, at, isTable, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";

export async function commandsOf(
  files: Files,
  folder: string,
  manifest: Table,
  hasMembers: boolean,
): Promise<Commands> {
  const isCrate = isTable(manifest.package);
  // At a root that is a crate too, Cargo leaves the other members out unless asked.
  const leavesMembersOut = isCrate && hasMembers;
  const defaultMembers = at(manifest, "workspace", "default-members");
  const all = leavesMembersOut && defaultMembers === undefined ? " --workspace" : "";
  // `cargo run` chooses among the programs of all default members.
  const runsOthers = asTexts(defaultMembers).some((member) => resolve(".", member) !== ".");
  const own = runsOthers ? ` -p ${shellWord(textAt(manifest, "package", "name") ?? "")}` : "";
  const program =
    isCrate && !runsInBrowser(files, folder, manifest) ? programOption(files, folder, manifest) : undefined;
  return {
    install: "cargo fetch",
    ...(isCrate && { add: "cargo add" }),
    build: `cargo build${all}`,
    test: `cargo test${all}`,
    lint: `cargo clippy${all}`,
    format: leavesMembersOut ? "cargo fmt --all" : "cargo fmt",
    typecheck: `cargo check${all}`,
    ...(program !== undefined && { start: `cargo run${own}${program}${await serverSubcommand(files, folder)}` }),
  };
}

/** Where clap demands a subcommand, a bare `cargo run` only prints the usage. */
async function serverSubcommand(files: Files, folder: string): Promise<string> {
  for (const file of ["main.rs", "cli.rs", "cli/mod.rs"].flatMap(
    (name) => files.pick(join(folder, "src"), name) ?? [],
  )) {
    const text = await files.glance(file);
    const isDemanded = /#\[(?:command|clap)\(subcommand\)\]\s+(?:pub\S* )?\w+: (?!Option<)/.test(text);
    const [, name] = (isDemanded && /^ {4}(Serve|Server)(?:,|\(| \{)/m.exec(text)) || [];
    if (name) return ` -- ${name.toLowerCase()}`;
  }
  return "";
}

/** These work only in WebAssembly, so the program that `cargo run` builds for this machine stops at its first call. */
const BROWSER_CRATES = ["wasm-bindgen", "web-sys", "yew", "leptos", "sycamore"];

function runsInBrowser(files: Files, folder: string, manifest: Table): boolean {
  const hasPage = files.pick(folder, "index.html", "Trunk.toml") !== undefined;
  return hasPage && BROWSER_CRATES.some((name) => at(manifest, "dependencies", name) !== undefined);
}

/** A program with such a name serves the crate's tests or its upkeep. */
const HELPER = /(?:^|\/)bin\/(?:[^/]*[_-])?(?:fixtures?|tests?|bench|fuzz|codegen|bindgen)(?:[_-][^/]*)?\.rs$/;

/**
 * What `cargo run` needs to find the crate's program: nothing if there is one, and of several the name of src/main.rs.
 * It refuses to build one whose features are off.
 */
function programOption(files: Files, folder: string, manifest: Table): string | undefined {
  const declared = asList(manifest.bin);
  if (declared.some((program) => at(program, "required-features") !== undefined)) return undefined;
  if (textAt(manifest, "package", "default-run") !== undefined) return "";
  const found = at(manifest, "package", "autobins") === false ? [] : programFiles(files, folder);
  const paths = new Set(
    declared.flatMap((program) => textAt(program, "path") ?? []).map((path) => resolve(folder, path)),
  );
  // A [[bin]] without a path only configures one of the files that Cargo finds by itself.
  const [only, other] = new Set([...found, ...paths]);
  if (other === undefined) return only === undefined || HELPER.test(only) ? undefined : "";
  const main = join(folder, "src/main.rs");
  const renamed = declared.find((program) => resolve(folder, textAt(program, "path") ?? "") === main);
  const name = textAt(renamed ?? (found.includes(main) ? manifest.package : undefined), "name");
  return name && ` --bin ${shellWord(name)}`;
}

function programFiles(files: Files, folder: string): string[] {
  const programs = join(folder, "src/bin");
  const main = files.pick(join(folder, "src"), "main.rs");
  if (!files.folders.has(programs)) return main ? [main] : [];
  const others = [
    ...files.inFolder(programs).filter((file) => file.extension === "rs"),
    ...files.find("main.rs").filter((file) => folderOf(file.folder) === programs),
  ].map((file) => file.path);
  return main ? [main, ...others] : others;
}
