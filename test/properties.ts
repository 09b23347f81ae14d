// What every parser written here must do, checked through the whole engine on files in memory.
import fc from "fast-check";
import { expect, test } from "vitest";
import { takeInventory } from "../src/decisions/kinds/index.js";
import { stackOf } from "../src/questions/stack/answer.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";

// FUZZ_SECONDS=120 turns each property into a fuzzer with a new seed.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
export const runs = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { seed: 20, numRuns: 40 };
/** For a property whose every input is long, and so takes a while. */
export const fewRuns = { ...runs, endOnFailure: true, ...(!seconds && { numRuns: 12 }) };
export const timeout = 60_000 + seconds * 1000;

export const scanMemory = async (contents: Record<string, string | Uint8Array>) =>
  stackOf(await takeInventory(new Files(openMemoryTree(contents))));

/**
 * Declares the properties for the parser of `file`. `sample` is a well-formed text that uses much of the format;
 * its pieces are shuffled into new inputs. `beside` holds any files without which it would not be read.
 */
export function parserProperties(file: string, sample: string, beside: Record<string, string> = {}) {
  const scanWith = (content: string | Uint8Array) => scanMemory({ ...beside, [file]: content });
  const tokens = [...new Set(sample.match(/\w+|\s|[^\w\s]/g))];
  const pieces = fc.oneof(
    fc.constantFrom(...tokens),
    fc.constantFrom(...sample.split(/(?<=\n)/)),
    fc.constantFrom("__proto__", "constructor", "\\", "é"),
  );
  const edit = fc.tuple(fc.nat(sample.length), fc.nat(20), pieces);
  const texts = fc.oneof(
    fc.array(pieces, { maxLength: 60, size: "max" }).map((parts) => parts.join("")),
    fc
      .array(edit)
      .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample)),
  );

  test(`${file}: any text gives one report, whatever its line ends, byte order mark or place`, { timeout }, () =>
    fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const plain = await scanWith(text);
        expect(await scanWith(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(plain);
        expect(await scanWith(Buffer.from(`\uFEFF${text}`, "utf16le"))).toEqual(plain);
        expect(await scanMemory({ [file]: text, ...beside })).toEqual(plain);
      }),
      { ...runs, examples: [[sample]] },
    ),
  );

  // Quadratic work on these inputs takes minutes, so it shows as a hung test with no clock to read.
  test(`${file}: a long run of any piece, at any place, is read to its end`, { timeout }, () =>
    fc.assert(
      fc.asyncProperty(fc.nat(sample.length), fc.array(pieces, { minLength: 1, maxLength: 3 }), async (at, parts) => {
        const piece = parts.join("");
        const report = await scanWith(sample.slice(0, at) + piece.repeat(200_000 / piece.length) + sample.slice(at));
        expect(report.schemaVersion).toBe(1);
      }),
      fewRuns,
    ),
  );
}
