import type { Signature } from "../../signature.js";
import { ARRAYS_AND_FRAMES } from "./arrays-and-frames.js";
import { CHARTS_AND_NOTEBOOKS } from "./charts-and-notebooks.js";
import { JULIA } from "./julia.js";
import { MACHINE_LEARNING } from "./machine-learning.js";
import { PIPELINES } from "./pipelines.js";
import { SCIENCE } from "./science.js";
import { STATISTICS } from "./statistics.js";

export const DATA: readonly Signature[] = [
  ...ARRAYS_AND_FRAMES,
  ...MACHINE_LEARNING,
  ...STATISTICS,
  ...SCIENCE,
  ...PIPELINES,
  ...CHARTS_AND_NOTEBOOKS,
  ...JULIA,
];
