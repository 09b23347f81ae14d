// The panel that an opened repository is shown in. As a modal dialog, it keeps the focus and closes on Escape.
import { repositoryKey } from "../labels.js";
import { repositoryDetails } from "./details.js";
import { button, type Child, element } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { describe } from "./repositories.js";
import type { Selection } from "./selection.js";
import type { View } from "./view.js";

const SHORT_COMMIT = 10;

export class RepositoryDialog {
  readonly node = element("dialog", { "aria-labelledby": "opened" });

  constructor(onClose: () => void) {
    // The "close" event is not sent at once, and another repository may have been opened by then.
    this.node.addEventListener("close", () => this.node.open || onClose());
    // The content fills the dialog, so a click on the dialog itself is a click on its backdrop.
    this.node.addEventListener("click", ({ target }) => target === this.node && this.node.close());
  }

  show(fleet: Fleet, { repository: name, copy = "1" }: View, selection: Selection): void {
    if (name === undefined) {
      this.node.close();
      return;
    }
    const repository = fleet.repositories.find((one) => one.key === repositoryKey(name) && String(one.copy) === copy);
    const content: Child[] =
      repository && repository.error === undefined
        ? repositoryDetails(fleet, repository, selection.matches(repository))
        : [element("p", { class: "error" }, repository?.error ?? "This inventory has no such repository.")];
    const commit = repository?.row.commit?.slice(0, SHORT_COMMIT);
    const facts = element("p", { class: "quiet" }, repository && describe(repository), commit && ` · commit ${commit}`);
    const title = element("div", {}, element("h2", { id: "opened" }, repository?.name ?? name), facts);
    const close = button("Close", () => this.node.close());
    this.node.replaceChildren(element("article", {}, element("header", {}, title, close), content));
    if (!this.node.open) this.node.showModal();
    // The dialog is one element for all repositories, so it would keep the last one's position.
    this.node.scrollTo(0, 0);
  }
}
