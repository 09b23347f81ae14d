import { describe, expect, test } from "vitest";
import { wordsOf } from "../../src/catalog/words.js";

describe("a pattern's words", () => {
  test.each([
    [/\bid: *eslint\b/, ["eslint"]],
    [/\/vercel-action@|\bvercel deploy\b/, ["/vercel-action@", "vercel deploy"]],
    [/^a(?:mysql|mariadb)/m, ["mysql", "mariadb"]],
    [/colou?r/, ["colo"]],
    [/(?:optional)?ab(?!longer)/, ["ab"]],
    [/a(?:longer|)/, ["a"]],
    [/word|\d+/, ["word", ""]],
    [/word/i, [""]],
  ])("%s needs one of %j", (pattern, words) => {
    expect(wordsOf(pattern)).toEqual(words);
  });
});
