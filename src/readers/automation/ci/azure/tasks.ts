// Azure's built-in tasks that install a toolchain or run a build tool. Any other task is known only by its name.

/** A task's inputs, each under its name or an alias, with macros filled in. An input that is not given is "". */
export interface Inputs {
  text(...names: string[]): string;
  /** The same, as a path from the repository's root that is quoted for a shell. */
  path(...names: string[]): string;
}

/** By the task's name in lower case: the toolchain that it installs, and the inputs that may name its version. */
export const INSTALLERS: ReadonlyMap<string, readonly [toolchain: string, ...inputs: string[]]> = new Map([
  ["nodetool", ["node", "versionSpec"]],
  ["usenode", ["node", "version"]],
  ["usepythonversion", ["python", "versionSpec"]],
  ["userubyversion", ["ruby", "versionSpec"]],
  ["gotool", ["go", "version"]],
  ["usedotnet", ["dotnet", "version"]],
  ["dotnetcoreinstaller", ["dotnet", "version"]],
  ["javatoolinstaller", ["java", "versionSpec"]],
  ["maven", ["java", "jdkVersionOption", "jdkVersion"]],
  ["gradle", ["java", "jdkVersionOption", "jdkVersion"]],
]);

/** The inputs that name the folder in which a task runs. */
export const FOLDER_INPUTS = ["workingDirectory", "workingDir", "cwd", "projectDirectory"];

/** By the task's name in lower case: the words of the command that it runs. Empty words are dropped. */
export const COMMANDS: ReadonlyMap<string, (inputs: Inputs) => string[]> = new Map([
  ["cmdline", ({ text }) => [text("script")]],
  ["bash", ({ text, path }) => (text("script") ? [text("script")] : ["bash", path("filePath"), text("arguments")])],
  ["shellscript", ({ text, path }) => ["bash", path("scriptPath"), text("args")]],
  ["npm", (inputs) => ["npm", subcommand(inputs, "customCommand", "install"), inputs.text("arguments")]],
  ["yarn", ({ text }) => ["yarn", text("arguments")]],
  ["go", (inputs) => ["go", subcommand(inputs, "customCommand", "get"), inputs.text("arguments")]],
  ["maven", maven],
  ["gradle", gradle],
  ["dotnetcorecli", dotnet],
]);

function subcommand({ text }: Inputs, custom: string, usual: string): string {
  return text("command") === "custom" ? text(custom) : text("command") || usual;
}

function maven({ text, path }: Inputs): string[] {
  const pom = path("mavenPomFile");
  return ["mvn", pom && pom !== "pom.xml" ? `-f ${pom}` : "", text("options"), text("goals") || "package"];
}

function gradle({ text, path }: Inputs): string[] {
  const wrapper = (path("gradleWrapperFile", "wrapperScript") || "gradlew").replace(/\.bat$/, "");
  // The wrapper is named from the root, and usually lies in the folder that the task runs in.
  const folder = `${path(...FOLDER_INPUTS)}/`;
  const program = wrapper.startsWith(folder) ? wrapper.slice(folder.length) : wrapper;
  return [`./${program}`, text("options"), text("tasks") || "build"];
}

/** A pattern for projects runs the command once for each. Without it, dotnet takes the folder's solution. */
function dotnet(inputs: Inputs): string[] {
  const projects = /[*\n]/.test(inputs.text("projects")) ? "" : inputs.path("projects");
  return ["dotnet", subcommand(inputs, "custom", "build"), projects, inputs.text("arguments")];
}
