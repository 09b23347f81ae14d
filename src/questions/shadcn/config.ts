import type { ComponentsJson } from "../../readers/components-json.js";
import { baseOfStyle, configuredBaseOf } from "./bases.js";
import type { ShadcnBase } from "./report.js";

/** A components.json, and what its style means. */
export interface Config extends ComponentsJson {
  /** The base that the style stands for, if it is a known one. */
  base?: ShadcnBase;
  configuredBase?: string;
}

/** The ports use the same style names for other libraries. */
export function configOf(file: ComponentsJson): Config {
  const { style, port } = file;
  if (style === undefined || port) return file;
  return { ...file, base: baseOfStyle(style), configuredBase: configuredBaseOf(style) };
}
