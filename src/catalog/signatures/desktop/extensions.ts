import type { Signature } from "../../signature.js";

export const EXTENSIONS: readonly Signature[] = [
  {
    id: "vscode-extension",
    name: "VS Code Extension API",
    category: "desktop",
    companions: { npm: ["@types/vscode", "@vscode/vsce"] },
  },
  {
    id: "intellij-platform",
    name: "IntelliJ Platform",
    category: "desktop",
    companions: { maven: ["plugin:org.jetbrains.intellij", "plugin:org.jetbrains.intellij.platform"] },
    imports: { maven: ["com.intellij.openapi.actionSystem"] },
  },
  { id: "wxt", name: "WXT", category: "desktop", packages: { npm: ["wxt"] }, config: ["wxt.config.*"] },
  { id: "plasmo", name: "Plasmo", category: "desktop", packages: { npm: ["plasmo"] } },
];
