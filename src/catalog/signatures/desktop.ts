import type { Signature } from "../signature.js";

export const DESKTOP: readonly Signature[] = [
  {
    id: "electron",
    name: "Electron",
    category: "desktop",
    packages: { npm: ["electron", "electron-nightly"] },
    companions: { npm: ["electron-builder", "electron-vite", "@electron-forge/cli"] },
    config: ["electron-builder.*", "electron.vite.config.*"],
    programs: ["electron", "electron-builder", "electron-forge", "electron-vite"],
  },
  {
    id: "tauri",
    name: "Tauri",
    category: "desktop",
    packages: { cargo: ["tauri"], npm: ["@tauri-apps/api", "@tauri-apps/cli"] },
    config: ["tauri.conf.json", "tauri.conf.json5", "Tauri.toml"],
    programs: ["tauri"],
    conventions: { "src-tauri": "the Rust side of the app" },
  },
];
