// The page follows the system's theme until its button is pressed, and then keeps that choice.
import { button } from "./dom.js";

const KEY = "stackprint-theme";

export function themeButton(): HTMLButtonElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(KEY));
  const isDark = (): boolean => (chosen ? chosen === "dark" : system.matches);
  const node = button("", () => {
    const theme = isDark() ? "light" : "dark";
    chosen = theme;
    withStorage((storage) => storage.setItem(KEY, theme));
    apply();
  });
  function apply(): void {
    if (chosen) document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    node.textContent = isDark() ? "Light theme" : "Dark theme";
  }
  system.addEventListener("change", apply);
  apply();
  return node;
}

/** A sandboxed frame, such as a CI system's preview of a file, may have no storage. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
