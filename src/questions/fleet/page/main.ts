// The inventory page's start: unpacks its data, and hands over to the screen.
import { messageOf } from "../../../base/errors.js";
import { counted } from "../labels.js";
import type { PageData } from "../page-data.js";
import { element } from "./dom.js";
import { loadFleet } from "./fleet.js";
import { showScreen } from "./screen.js";
import { themeButton } from "./theme.js";

// The theme is applied first, so that the progress message has it too.
const theme = themeButton();
const progress = element("p", { class: "empty", role: "status" });
document.body.append(progress);

async function start(): Promise<void> {
  const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
  const fleet = await loadFleet(data, (done) => {
    progress.textContent = `Reading ${done.toLocaleString("en")} of ${counted(data.repositories.length, "repository")}…`;
  });
  showScreen(fleet, theme);
  progress.remove();
}

start().catch((error: unknown) => {
  progress.textContent = `This inventory cannot be shown. The file is damaged, or the browser is older than 2024: ${messageOf(error)}`;
});
