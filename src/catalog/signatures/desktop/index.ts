import type { Signature } from "../../signature.js";
import { EXTENSIONS } from "./extensions.js";
import { GAMES_AND_GRAPHICS } from "./games-and-graphics.js";
import { TOOLKITS } from "./toolkits.js";

export const DESKTOP: readonly Signature[] = [...TOOLKITS, ...EXTENSIONS, ...GAMES_AND_GRAPHICS];
