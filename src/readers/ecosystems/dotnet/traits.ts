// What sort of project an evaluated project file is.
import type { ToolchainVersion } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import { newestFirst } from "./conditions.js";
import { namesIn } from "./lines.js";
import { type Evaluation, lineIn, propertyOf } from "./msbuild.js";

/** In lower case. */
const TEST_RUNNERS = new Set([
  "microsoft.net.test.sdk",
  "xunit",
  "xunit.v3",
  "xunit.v3.mtp-v1",
  "xunit.v3.mtp-v2",
  "nunit",
  "mstest",
  "mstest.testframework",
  "tunit",
  "expecto",
]);
const TARGET_PROPERTIES = ["TargetFramework", "TargetFrameworks", "TargetFrameworkVersion"];
/** .NET Framework ends at v4. A higher "v13.0" is Xamarin's name for a release of Android. */
const FRAMEWORK = /\b(?:net(?:coreapp)?|v(?=[1-4]\.))(\d[\d.]*)/g;
/** No real project has more. */
const MAX_FRAMEWORKS = 30;
const TEST_NAME = /(?:Tests?|Specs?|(?<![A-Za-z])tests?)\.\w+proj$/;
const APPLICATION_SDK = /^(?:Microsoft\.NET\.Sdk\.(?:Web|Worker|BlazorWebAssembly)|Aspire\.AppHost\.Sdk)\b/i;

export function isTestProject(project: Evaluation): boolean {
  const declared = project.property("IsTestProject");
  // A shared file often computes the value, or sets false and then true under a condition. Neither is evaluated.
  const value = declared?.condition ? undefined : declared?.value.toLowerCase();
  if (value === "true") return true;
  if (value === "false" && declared?.file === project.file) return false;
  const hasRunner = project.items.some(
    ({ type, metadata, condition, file }) =>
      type === "PackageReference" &&
      TEST_RUNNERS.has(metadata.get("include")?.toLowerCase() ?? "") &&
      (file === project.file || condition === ""),
  );
  return hasRunner || TEST_NAME.test(project.file) || project.sdks.some((sdk) => sdk.startsWith("MSTest.Sdk"));
}

/** A project such as Shop.Tests.Common holds no tests, but only helpers for them. */
export function isPartOfTests(file: string): boolean {
  return /\.(?:Unit|Integration)?Tests\.[^/]+$/.test(file);
}

/** A project for phones cannot even be restored until the SDK has their workloads. */
export function needsWorkload(project: Evaluation): boolean {
  return TARGET_PROPERTIES.some((name) =>
    /-(?:android|ios|maccatalyst|macos|tvos)/.test(propertyOf(project, name) ?? ""),
  );
}

/** The dotnet command builds only projects that name an SDK. Older ones need Visual Studio's MSBuild. */
export function isSdkStyle(project: Evaluation): boolean {
  return project.sdks.length > 0;
}

function isApplication(project: Evaluation): boolean {
  const output = propertyOf(project, "OutputType");
  const isProgram = output ? /exe$/i.test(output) : project.sdks.some((sdk) => APPLICATION_SDK.test(sdk));
  return isProgram && isSdkStyle(project) && !isTestProject(project) && !isPartOfTests(project.file);
}

/** With several target frameworks, `dotnet run` must be told which. */
export function isRunnable(project: Evaluation): boolean {
  return isApplication(project) && !propertyOf(project, "TargetFrameworks");
}

/** The properties that name its targets. A single TargetFramework makes MSBuild ignore the list. */
function targetProperties(project: Evaluation): string[] {
  const single = project.property("TargetFramework");
  return single?.value && !single.condition ? ["TargetFramework"] : TARGET_PROPERTIES;
}

/** The frameworks that it is built for, in lower case and the newest first. Empty if they are not known. */
export function frameworksOf(project: Evaluation): string[] {
  const names = targetProperties(project).flatMap((name) => namesIn(propertyOf(project, name)?.toLowerCase()));
  return newestFirst(names.filter((name) => name.startsWith("net")).slice(0, MAX_FRAMEWORKS));
}

/** The highest .NET that it targets: "8.0" for net8.0-windows, "4.7.2" for net472. .NET Standard is no runtime. */
export function frameworkVersion(project: Evaluation): string | undefined {
  const targets = targetProperties(project).map((name) => propertyOf(project, name));
  const versions = [...targets.join(";").matchAll(FRAMEWORK)].map(([, number = ""]) =>
    number.includes(".") ? number : [...number].join("."),
  );
  return versions.sort(compareVersions).at(-1);
}

/**
 * `frameworkVersion` as a toolchain. It is a minimum, since any later SDK can build for it too. But an application does
 * not start on a later major release, unless `RollForward` lets it. .NET Framework is updated in place.
 */
export function targetFramework(project: Evaluation): ToolchainVersion | undefined {
  const version = frameworkVersion(project);
  const [property] = targetProperties(project).flatMap((name) => project.property(name) ?? []);
  if (!version || !property) return undefined;
  const { file, name } = property;
  const isOnDotnet = frameworksOf(project).some((framework) => /^net(?:coreapp)?\d+\./.test(framework));
  const isTarget = isOnDotnet && isApplication(project) && !/major/i.test(propertyOf(project, "RollForward") ?? "");
  return {
    id: "dotnet",
    version,
    kind: "minimum",
    ...(isTarget && { isTarget }),
    file,
    line: lineIn(project, file, `<${name}>`),
  };
}
