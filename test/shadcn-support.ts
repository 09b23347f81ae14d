import { detectShadcn, type ShadcnOptions, type ShadcnReport } from "../src/index.js";
import { type Contents, repo } from "./support.js";

export const RADIX = 'import { Dialog as DialogPrimitive } from "radix-ui"\n';
export const BASE = 'import { Menu } from "@base-ui/react/menu"\n';
export const ARIA = 'import { Button } from "react-aria-components"\n';
export const COMBOBOX = 'import { Combobox as ComboboxPrimitive } from "@base-ui/react"\n';

export const manifest = (name: string, ...packages: string[]) => ({
  name,
  dependencies: Object.fromEntries(packages.map((one) => [one, "^1.0.0"])),
});

export const config = (style: string, ui = "@/components/ui") => ({ style, aliases: { ui } });

/** One app: its style (or no components.json), its dependencies and its other files. */
export const app = (style: string | null, packages: string[], files: Contents = {}): Contents => ({
  "package.json": manifest("app", ...packages),
  ...(style !== null && { "components.json": config(style) }),
  ...files,
});

export const ask = (contents: Contents, options?: ShadcnOptions) => detectShadcn(repo(contents), options);

/** The verdict, then the scores of Base UI, Radix and React Aria. */
export const outcome = ({ verdict, scores }: ShadcnReport) => [verdict, scores.base, scores.radix, scores.aria];

export const faults = ({ diagnostics }: ShadcnReport) => diagnostics.map(({ code, file }) => [code, file]);
