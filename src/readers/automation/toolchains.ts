// The versions of toolchains that images, dev container features and CI jobs name.
import { memoize } from "../../base/collections.js";
import type { Location, ToolchainVersion } from "../../base/terms.js";
import { namesOf, releaseOf, type Toolchain } from "../ecosystems/toolchain.js";
import type { CiJob, ImageUse, Step } from "./ci/model.js";
import { parseImage, versionAfter } from "./containers/image.js";
import type { ManagedVersion } from "./version-files.js";

type Kind = ToolchainVersion["kind"];

/** They publish an image for each language under its usual name: cimg/go, bitnami/python. */
const PUBLISHERS = ["cimg", "circleci", "bitnami", "devcontainers", "amd64", "arm64v8", "arm32v7"];

export function versionsInImage(use: ImageUse, kind: Kind, toolchains: readonly Toolchain[]): ToolchainVersion[] {
  const { path = "", tag } = parseImage(use.image) ?? {};
  if (!tag) return [];
  const name = path.replace(/^vscode\//, "");
  const own = toolchainsOfImage(name, toolchains);
  return toolchains.flatMap((toolchain) => {
    if (own.includes(toolchain)) return statedVersion(toolchain, withoutImageVersion(name, tag), kind, use);
    return toolchain.tagWords ? statedVersion(toolchain, versionAfter(toolchain.tagWords, tag), kind, use) : [];
  });
}

/** Those whose version an image's tag starts with. */
export function toolchainsOfImage(path: string, toolchains: readonly Toolchain[]): Toolchain[] {
  const [publisher = "", language = ""] = path.split("/");
  return toolchains.filter(
    (one) => one.images?.includes(path) || (PUBLISHERS.includes(publisher) && namesOf(one).includes(language)),
  );
}

export function versionsOfFeature(feature: ManagedVersion, toolchains: readonly Toolchain[]): ToolchainVersion[] {
  const toolchain = toolchains.find((one) => namesOf(one).includes(feature.tool));
  return toolchain ? statedVersion(toolchain, feature.text, "image", feature) : [];
}

export function versionsInJob({ images, steps }: CiJob, toolchains: readonly Toolchain[]): ToolchainVersion[] {
  return [
    ...images.flatMap((use) => versionsInImage(use, "ci", toolchains)),
    ...steps.flatMap((step) => (step.action ? versionsInStep(step, step.action.toLowerCase(), toolchains) : [])),
  ];
}

function versionsInStep(step: Step, action: string, toolchains: readonly Toolchain[]): ToolchainVersion[] {
  const byInput = toolchainsByInput(toolchains);
  const inInputs = [...step.inputs].flatMap(([input, values]) => {
    const toolchain = byInput.get(`${action} ${input.toLowerCase()}`) ?? byInput.get(input.toLowerCase());
    if (!toolchain) return [];
    // Some actions install several versions, one to a line.
    return values.flatMap(({ text: lines, file, line = 1 }) =>
      lines
        .split("\n")
        .flatMap((text, i) =>
          statedVersion(toolchain, text, isOpenRange(text, toolchain) ? "minimum" : "ci", { file, line: line + i }),
        ),
    );
  });
  const versioned = byInput.get(`${action} @`);
  return versioned ? [...statedVersion(versioned, step.actionVersion, "ci", step), ...inInputs] : inInputs;
}

/**
 * The toolchain whose version an input names. A key is "ACTION INPUT", or "INPUT" for one that means the same on any
 * action, or "ACTION @" for an action whose own version is the toolchain's.
 */
const toolchainsByInput = memoize((toolchains: readonly Toolchain[]) => {
  const byInput = new Map<string, Toolchain>();
  for (const toolchain of toolchains) {
    for (const name of toolchain.hasCommonName ? [] : namesOf(toolchain)) byInput.set(`${name}-version`, toolchain);
    for (const action of toolchain.versionedActions ?? []) byInput.set(`${action} @`, toolchain);
    for (const [action, input] of Object.entries(toolchain.setupActions ?? {})) {
      byInput.set(`${action} ${input}`.toLowerCase(), toolchain);
    }
  }
  return byInput;
});

/** A setup action takes the newest release that fits, so ">=20" and Go's "^1.21" do not say which one runs. */
function isOpenRange(text: string, { hasMinorReleases }: Toolchain): boolean {
  return (text.startsWith(">") && !text.includes("<")) || (text.startsWith("^") && hasMinorReleases === true);
}

/**
 * Dev container images put their own version first: python:1-3.12-bookworm. In python:1-bookworm it stands alone.
 * AWS Lambda's images put the date of their build last: python:3.12.2025.04.01.18.
 */
function withoutImageVersion(name: string, tag: string): string {
  if (name.includes("devcontainer")) return tag.replace(/^(?:dev|[\d.]+)-(?=\d)|^[0-5](?:-|$)/, "");
  return tag.replace(/\.20\d\d\.\d\d\.\d\d.*/, "");
}

function statedVersion(
  toolchain: Toolchain,
  written: string | undefined,
  kind: Kind,
  { file, line }: Location,
): ToolchainVersion[] {
  const version = written && releaseOf(toolchain, written);
  return version ? [{ id: toolchain.id, version, kind, file, line }] : [];
}
