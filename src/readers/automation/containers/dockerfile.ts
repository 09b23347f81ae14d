// The images that a Dockerfile builds on. dockerfile-ast would do, but loading it takes half as long as a whole scan.
import type { File } from "../../../tree/listing.js";
import type { ImageUse } from "../ci/model.js";
import { fillVariables, isSecretName } from "../variables.js";

const NAME = /(?:^|[._-])(?:docker|container)file(?:$|[._-])/;
const NOT_DOCKERFILES = [
  "dockerignore",
  "md",
  "txt",
  "json",
  "yml",
  "yaml",
  "j2",
  "tt",
  "erb",
  "tmpl",
  "tpl",
  "template",
];

const TAKE_HEREDOCS = ["RUN", "COPY", "ADD", "ONBUILD"];
/** A heredoc's start, or else an escape or a quoted text, in which "<<" starts nothing. */
const HEREDOC = /(?<!\S)\d?<<(-?) ?("[^"]+"|'[^']+'|[a-z_][\w.-]*)|\\.|"(?:[^"\\]|\\.)*"?|'[^']*'?/gi;

interface Heredoc {
  end: string;
  /** After "<<-", the last line may be indented with tabs. */
  isIndented: boolean;
}

interface Instruction {
  keyword: string;
  words: string[];
  line: number;
}

/** Dockerfile, Containerfile, Dockerfile.dev, Dockerfile-alpine and api.Dockerfile. */
export function isDockerfileName({ name, extension }: File): boolean {
  return name.includes("erfile") && NAME.test(name) && !NOT_DOCKERFILES.includes(extension);
}

/**
 * The images of `FROM` and `COPY --from`, apart from the file's own stages. `given` overrides the defaults of `ARG`.
 */
export function baseImages(text: string, file: string, given: ReadonlyMap<string, string> = new Map()): ImageUse[] {
  const args = new Map<string, string>();
  // Each stage's base image, which it may have from an earlier stage.
  const stages = new Map<string, ImageUse | undefined>();
  let lastBase: ImageUse | undefined;
  const images: ImageUse[] = [];
  const fill = (written: string): string => fillVariables(written.replace(/["']/g, ""), (name) => args.get(name));
  let isInStage = false;
  for (const { keyword, words, line } of instructionsOf(text)) {
    // Only the arguments before the first stage can be used in `FROM`.
    if (keyword === "ARG" && !isInStage) {
      for (const [name = "", written] of words.map((word) => word.split("=", 2))) {
        const value = given.get(name) ?? written;
        if (value !== undefined && !isSecretName(name)) args.set(name, fill(value));
      }
    }
    const [base, , stage] = keyword === "FROM" ? words.filter((word) => !word.startsWith("--")) : [];
    const source =
      keyword === "COPY" ? words.find((word) => word.startsWith("--from="))?.slice("--from=".length) : base;
    const image = source && fill(source);
    // `COPY --from` also takes a stage's number, or the name of a build context.
    const isImage = image && !stages.has(image.toLowerCase()) && (keyword === "FROM" || /[:/]/.test(image));
    if (isImage) images.push({ image, file, line });
    if (keyword === "FROM") lastBase = isImage ? images.at(-1) : stages.get(image?.toLowerCase() ?? "");
    if (stage) stages.set(stage.toLowerCase(), lastBase);
    isInStage ||= keyword === "FROM";
  }
  if (lastBase) lastBase.isShipped = !file.includes(".devcontainer/");
  return images;
}

function instructionsOf(text: string): Instruction[] {
  const continuation = /^#[ \t]*escape[ \t]*=[ \t]*`/im.test(text) ? "`" : "\\";
  const instructions: Instruction[] = [];
  let open: Instruction | undefined;
  // Those that are still open, with the one that ends next at the end.
  let heredocs: Heredoc[] = [];
  text.split(/\r?\n/).forEach((written, i) => {
    const heredoc = heredocs.at(-1);
    if (heredoc) {
      if ((heredoc.isIndented ? written.replace(/^\t+/, "") : written) === heredoc.end) heredocs.pop();
      return;
    }
    const line = written.trim();
    if (line === "" || line.startsWith("#")) return;
    const continues = line.endsWith(continuation);
    const words = (continues ? line.slice(0, -1) : line).match(/\S+/g) ?? [];
    const instruction = open ?? { keyword: words.shift()?.toUpperCase() ?? "", words: [], line: i + 1 };
    if (!open) instructions.push(instruction);
    for (const word of words) instruction.words.push(word);
    if (!continues) heredocs = heredocsOf(instruction).reverse();
    open = continues ? instruction : undefined;
  });
  return instructions;
}

function heredocsOf({ keyword, words }: Instruction): Heredoc[] {
  if (!TAKE_HEREDOCS.includes(keyword) || !words.some((word) => word.includes("<<"))) return [];
  return [...words.join(" ").matchAll(HEREDOC)].flatMap(([, dash, name]) =>
    name ? { end: name.replace(/["']/g, ""), isIndented: dash === "-" } : [],
  );
}

const PLAIN_BASE =
  /^(?:(?:cimg|circleci)\/\w+|ubuntu|debian|alpine|fedora|centos|almalinux|rockylinux|python|node|golang|rust|ruby|gcc|r-base|rocker\/r-ver)(?:[:@]|$)/;
const IDLES = /^(?:(?:\/bin\/)?(?:ba|z)?sh|sleep infinity|tail -f \/dev\/null)$/;
const TESTS =
  /^(?:bundle exec |python3? -m |\w+ run |(?:vendor\/)?bin\/)?(?:pytest|tox|rspec|phpunit|(?:npm|yarn|pnpm|go|cargo|mix|dotnet|mvn|make|rake) test)(?: |$)/;
const DEVELOPS = /^(?:npm|yarn|pnpm|bun)(?: run)? (?:start[:-])?dev(?: |$)|^(?:npx )?nodemon /;

/**
 * Whether a Dockerfile makes something other than the product's image: it builds a sample, starts a shell, the tests or
 * a development server, or only adds system packages to a plain system or language image and starts nothing.
 */
export function isBuildEnvironment(text: string): boolean {
  const instructions = instructionsOf(text);
  const all = (wanted: string): string[] =>
    instructions.flatMap(({ keyword, words }) => (keyword === wanted ? words.join(" ") : []));
  if (all("WORKDIR").some((folder) => /\w\/(?:samples?|examples?)\//i.test(folder))) return true;
  // An image that takes a program from an earlier stage ships it, whatever starts it.
  if (all("COPY").some((words) => /--from=(?!composer )[\w-]+ /.test(words))) return false;
  const commands = [...all("ENTRYPOINT"), ...all("CMD")].map((words) => words.replace(/[\s"',[\]]+/g, " ").trim());
  if (commands.length > 0)
    return commands.every((command) => [IDLES, TESTS, DEVELOPS].some((one) => one.test(command)));
  // PHP's images start by themselves. One with no code in it is for code that a developer mounts.
  const bringsCode =
    all("ADD").length > 0 ||
    all("COPY").some((words) => !/^--from|\.(?:ini|conf)\b/.test(words)) ||
    all("RUN").some((words) => /\b(?:git clone|create-project)\b/.test(words));
  if (/^php:/.test(all("FROM").at(-1) ?? "") && !bringsCode) return true;
  if (all("EXPOSE").length > 0) return false;
  // A server's image, or a team's own base, may bring the command.
  const base =
    all("FROM")
      .at(-1)
      ?.replace(/^--\S+ /, "")
      .split(" ", 1)[0] ?? "";
  return PLAIN_BASE.test(base) && all("RUN").some((words) => /\b(?:apt|apt-get|apk|yum|dnf) /.test(words));
}
