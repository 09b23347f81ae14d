// Elements are built, never parsed from strings, so a repository's text cannot become markup.

export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | boolean | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) node.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

export function span(className: string, ...children: (Child | Child[])[]): HTMLSpanElement {
  return element("span", { class: className }, ...children);
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", onClick);
  return node;
}

/** A list that starts with its first `size` items, and grows on request. */
export function pagedList<T>(items: readonly T[], size: number, render: (item: T) => Child | Child[]): HTMLElement {
  const list = element("ul");
  const more = button("", showMoreAndFocus, { class: "more" });
  function showUpTo(end: number): void {
    for (const item of items.slice(list.children.length, end)) list.append(element("li", {}, render(item)));
    more.hidden = end >= items.length;
    more.textContent = `Show more (${(items.length - end).toLocaleString("en")} left)`;
  }
  function showMoreAndFocus(): void {
    const shown = list.children.length;
    showUpTo(shown * 3);
    list.children[shown]?.querySelector<HTMLElement>("a, summary")?.focus();
  }
  showUpTo(size);
  return element("div", {}, list, more);
}

/** A disclosure whose content is made when it is first open. */
export function disclosure(summary: Child[], content: () => Child, isOpen = false): HTMLDetailsElement {
  const node = element("details", { open: isOpen }, element("summary", {}, summary));
  if (isOpen) node.append(content() || "");
  else node.addEventListener("toggle", () => node.append(content() || ""), { once: true });
  return node;
}

/** The first `most` items, and a button that puts the others in its place. */
export function shortened<T>(items: readonly T[], most: number, render: (item: T) => HTMLElement): HTMLElement[] {
  if (items.length <= most + 1) return items.map(render);
  const more = button(`and ${(items.length - most).toLocaleString("en")} more`, showRest, { class: "link" });
  function showRest(): void {
    const rest = items.slice(most).map(render);
    for (const node of rest) more.before(node);
    rest[0]?.setAttribute("tabindex", "-1");
    rest[0]?.focus({ preventScroll: true });
    more.remove();
  }
  return [...items.slice(0, most).map(render), more];
}
