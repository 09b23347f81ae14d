import { folderOf, nameOf } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import { zoneOfName } from "../../source/folder-names.js";
import type { Evaluation } from "./msbuild.js";
import type { Settings } from "./settings.js";
import { isRunnable, isSdkStyle, isTestProject, needsWorkload } from "./traits.js";

/** A program among tests, examples or tools is not what the solution is for. */
function liesAside(file: string): boolean {
  return folderOf(file)
    .split("/")
    .some((name) => name !== "." && name !== ".." && (name === "_build" || zoneOfName(name) !== "main"));
}

/**
 * The commands for `target`, a solution or a project file, which builds `projects`. With a database project that only
 * Visual Studio can build, the build of the whole solution fails.
 */
export function commandsOf(
  files: Files,
  target: string,
  projects: readonly Evaluation[],
  settings: Settings,
  hasDatabaseProject = false,
): Commands {
  if (!projects.every(isSdkStyle)) return {};
  const folder = folderOf(target);
  const siblings = files.inFolder(folder).filter(({ extension }) => /^sln[xf]?$|proj$/.test(extension));
  // The dotnet command finds its target only where the folder has no other.
  const targetArgument = siblings.length > 1 ? ` ${shellPath(nameOf(target))}` : "";
  const own = projects.filter(({ file }) => folderOf(file) === folder);
  const application = applicationOf(projects.filter(({ file }) => !liesAside(files.relative(folder, file))));
  const isAlone = own.length === 1 && own[0] === application;
  const projectOption =
    application && (isAlone ? "" : ` --project ${shellPath(files.relative(folder, application.file))}`);
  // The testing platform takes its target only through an option.
  const testOption =
    targetArgument && settings.testingPlatform ? (/proj$/i.test(target) ? " --project" : " --solution") : "";
  // `dotnet format` knows C# and Visual Basic only.
  const isFSharp = projects.every(({ file }) => /\.fsproj$/i.test(file));
  const formatter = formatterIn(settings, isFSharp);
  const installs = [
    ...(formatter ? ["dotnet tool restore"] : []),
    ...(projects.some(needsWorkload) ? [`dotnet workload restore${targetArgument}`] : []),
    `dotnet restore${targetArgument}`,
  ];
  return {
    install: installs.join(" && "),
    ...(own.length === 1 && { add: "dotnet add package" }),
    ...(application && { dev: `dotnet watch${projectOption}`, start: `dotnet run${projectOption}` }),
    build: hasDatabaseProject
      ? application && `dotnet build ${shellPath(files.relative(folder, application.file))}`
      : `dotnet build${targetArgument}`,
    ...(projects.some(isTestProject) && { test: `dotnet test${testOption}${targetArgument}` }),
    ...(!isFSharp && { format: `dotnet format${targetArgument}` }),
    ...(formatter && { format: formatter }),
  };
}

/** A formatter among the local tools. CSharpier has had subcommands since 1.0. */
function formatterIn({ tools }: Settings, isFSharp: boolean): string | undefined {
  if (isFSharp) return tools.has("fantomas") ? "dotnet fantomas ." : undefined;
  if (!tools.has("csharpier")) return undefined;
  return tools.get("csharpier")?.startsWith("0.") ? "dotnet csharpier ." : "dotnet csharpier format .";
}

export function paketCommands({ tools }: Settings): Commands {
  return tools.has("paket")
    ? { install: "dotnet tool restore && dotnet paket restore", add: "dotnet paket add" }
    : { install: "paket restore", add: "paket add" };
}

/** The only program, or else the Aspire host that starts the others, or else the only web application. */
function applicationOf(projects: readonly Evaluation[]): Evaluation | undefined {
  const programs = projects.filter(isRunnable);
  const hosts = programs.filter(
    ({ sdks, file }) => !/test/i.test(file) && sdks.some((sdk) => sdk.startsWith("Aspire.AppHost.Sdk")),
  );
  const sites = programs.filter(({ sdks }) => sdks.includes("Microsoft.NET.Sdk.Web"));
  return [programs, hosts, sites].find((candidates) => candidates.length === 1)?.[0];
}
