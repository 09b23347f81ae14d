// What a devcontainer.json builds on and adds.
import { folderOf, resolve } from "../../../base/paths.js";
import { lineOf } from "../../../formats/lines.js";
import { asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { ImageUse } from "../ci/model.js";
import type { ManagedVersion } from "../version-files.js";

export interface DevContainer {
  path: string;
  image?: ImageUse;
  dockerfile?: string;
  /** What it passes to the Dockerfile's `ARG`s. */
  buildArguments: ReadonlyMap<string, string>;
  composeFiles: string[];
  /** The compose service that one works in. */
  service?: string;
  /** The features that are given a version, each under the last part of its name. */
  features: ManagedVersion[];
}

const MAX_FEATURES = 200;

export async function readDevContainer(files: Files, path: string): Promise<DevContainer> {
  const config = await files.json(path);
  const text = (await files.text(path)) ?? "";
  const beside = (written: unknown): string[] => asTexts(written).flatMap((one) => resolve(folderOf(path), one) ?? []);
  const image = textAt(config, "image");
  const buildArguments = entriesOf(at(config, "build", "args"));
  return {
    path,
    image: image ? { image, file: path, line: lineOf(text, `"${image}"`) } : undefined,
    dockerfile: beside(at(config, "build", "dockerfile") ?? at(config, "dockerFile"))[0],
    buildArguments: new Map(
      buildArguments.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
    ),
    composeFiles: beside(at(config, "dockerComposeFile")),
    service: textAt(config, "service"),
    features: entriesOf(at(config, "features"))
      .slice(0, MAX_FEATURES)
      .flatMap(([id, options]) => {
        // The tag in "features/node:1" is the feature's own version.
        const tool = id.slice(id.lastIndexOf("/") + 1).split(/[:@]/, 1)[0] ?? "";
        const version = asText(options) ?? textAt(options, "version");
        return version ? [{ tool, text: version, file: path, line: lineOf(text, `"${id}"`) }] : [];
      }),
  };
}
