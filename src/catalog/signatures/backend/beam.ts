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
  {
    id: "cowboy",
    name: "Cowboy",
    category: "backend",
    packages: { hex: ["cowboy"] },
    companions: { hex: ["plug_cowboy"] },
  },
  { id: "bandit-server", name: "Bandit (Elixir)", category: "backend", packages: { hex: ["bandit"] } },
  { id: "wisp", name: "Wisp", category: "backend", role: "BACKEND", packages: { hex: ["wisp"] } },
  { id: "mist", name: "Mist", category: "backend", packages: { hex: ["mist"] } },
];
