export const code = (text) => `\`${text}\``;

export const codes = (texts) => texts.map(code).join(", ");

export function table(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}
