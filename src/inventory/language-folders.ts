// Some repositories keep one library for each language: go/, java/, javascript/, php/.
import type { Files } from "../tree/files.js";

const NAMES = "cpp csharp dart dotnet elixir go java javascript js kotlin php python ruby rust swift typescript";
const FEWEST = 3;

/** The folders at the top that are named for a language. Fewer than three may be chance, and give none. */
export function languageFolders({ folders }: Files): string[] {
  const found = NAMES.split(" ").filter((name) => folders.has(name));
  return found.length >= FEWEST ? found : [];
}
