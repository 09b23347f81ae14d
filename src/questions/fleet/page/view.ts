// What is being looked at. It lives in the address, so links, bookmarks and the Back button all work.

const KEYS = ["search", "category", "scope", "technology", "major", "only", "repository", "copy"] as const;

/** `repository` is a name, so that a link still holds in next week's page. `copy` tells apart two of one name. */
export type View = Partial<Record<(typeof KEYS)[number], string>>;

export const CLOSED: View = { repository: undefined, copy: undefined };

export function currentView(): View {
  const fields = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, fields.get(key) || undefined]));
}

/** The address of the current view with these changes. */
export function linkTo(changes: View): string {
  const view = { ...currentView(), ...changes };
  return `#${new URLSearchParams(KEYS.flatMap((key) => (view[key] ? [[key, view[key]]] : [])))}`;
}
