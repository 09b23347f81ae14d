// Words that the text summary and the page share.

const CATEGORY_LABELS = new Map([
  ["ecosystem", "Ecosystem and runtime"],
  ["toolchain", "Toolchain and manager"],
  ["frontend", "Front end"],
  ["backend", "Back end"],
  ...["ai", "api", "ci", "cms", "orm"].map((category) => [category, category.toUpperCase()] as const),
]);

export function categoryLabel(category: string): string {
  return CATEGORY_LABELS.get(category) ?? category.charAt(0).toUpperCase() + category.slice(1);
}

/** "1 repository", "1,200 repositories". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;
}
