// The commands that a project runs before or after each of its builds.
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

const ON_EVERY_BUILD = /\b(?:Build|PreBuildEvent|PostBuildEvent|BeforeBuild|AfterBuild)\b/;

/** Those of the projects in and below a folder. One with a condition is left out: it is usually for a release. */
export const buildEvents = oncePerScan(async (files: Files, folder: string): Promise<string[]> => {
  const commands: string[] = [];
  for (const { path } of files.below(folder).filter(({ extension }) => /^(?:cs|fs|vb)proj$/.test(extension))) {
    if (!/<Exec |BuildEvent>/.test((await files.text(path)) ?? "")) continue;
    const project = at(await files.xml(path), "Project");
    for (const group of unconditional(at(project, "PropertyGroup")))
      commands.push(...asTexts(at(group, "PreBuildEvent")), ...asTexts(at(group, "PostBuildEvent")));
    for (const target of unconditional(at(project, "Target")))
      if (ON_EVERY_BUILD.test(`${textAt(target, "@BeforeTargets")} ${textAt(target, "@AfterTargets")}`))
        commands.push(...unconditional(at(target, "Exec")).flatMap((exec) => textAt(exec, "@Command") ?? []));
  }
  // $(TargetDir) is a property, and no command. Where files are copied to says nothing of harm.
  return commands
    .filter((one) => !/^\s*(?:x|robo)?copy /i.test(one))
    .map((one) => one.replace(/\$\((\w+)\)/g, "property"));
});

function unconditional(elements: unknown): unknown[] {
  return asList(elements).filter((element) => at(element, "@Condition") === undefined);
}
