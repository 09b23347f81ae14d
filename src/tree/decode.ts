import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or what a byte order mark names. Every line ends in "\n", so no parser has to mind the others. */
export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}
