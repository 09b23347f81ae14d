import type { Signature } from "../../signature.js";

export const BEAM: readonly Signature[] = [
  {
    id: "phoenix",
    name: "Phoenix",
    category: "backend",
    role: "FULLSTACK",
    packages: { hex: ["phoenix"] },
    imports: { hex: ["Phoenix.Router", "Phoenix.Endpoint", "Phoenix.Controller"] },
    conventions: { "priv/repo/migrations": "database migrations", assets: "scripts and styles" },
  },
  {
    id: "ash",
    name: "Ash",
    category: "backend",
    role: "BACKEND",
    packages: { hex: ["ash"] },
    imports: { hex: ["Ash.Resource"] },
  },
];
