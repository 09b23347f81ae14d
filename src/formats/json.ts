/** The built-in parser is many times faster, so the lenient one is loaded only for what that refuses. */
export async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    return (await import("./jsonc.js")).parseJsonc(text);
  }
}
