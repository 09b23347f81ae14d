// The panel that an opened repository is shown in. As a modal dialog, it keeps the focus and closes on Escape.
import { repositoryDetails } from "./details.js";
import { button, type Child, element } from "./dom.js";
import { type Listed, type Selection, unpack } from "./fleet.js";
import { describe } from "./repositories.js";

export class RepositoryDialog {
  readonly node = element("dialog", { "aria-labelledby": "opened" });

  constructor(onClose: () => void) {
    this.node.addEventListener("close", onClose);
    // The content fills the dialog, so a click on the dialog itself is a click on its backdrop.
    this.node.addEventListener("click", ({ target }) => target === this.node && this.node.close());
  }

  async show(repository: Listed | undefined, { isWanted }: Selection): Promise<void> {
    if (!repository) return this.node.close();
    const { name, details, error } = repository;
    const content: Child[] =
      details === undefined
        ? [element("p", { class: "error" }, error)]
        : repositoryDetails(await unpack(details), isWanted);
    const title = element("div", {}, element("h2", { id: "opened" }, name), element("p", {}, describe(repository)));
    const close = button("Close", () => this.node.close());
    this.node.replaceChildren(element("article", {}, element("header", {}, title, close), content));
    if (!this.node.open) this.node.showModal();
  }
}
