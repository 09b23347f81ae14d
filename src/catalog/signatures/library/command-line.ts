import type { Signature } from "../../signature.js";

export const COMMAND_LINE: readonly Signature[] = [
  { id: "typer", name: "Typer", category: "library", packages: { pypi: ["typer"] } },
  { id: "clap", name: "clap", category: "library", packages: { cargo: ["clap"] } },
  { id: "ratatui", name: "Ratatui", category: "library", packages: { cargo: ["ratatui"] } },
  { id: "cobra", name: "Cobra", category: "library", packages: { go: ["github.com/spf13/cobra"] } },
  {
    id: "bubble-tea",
    name: "Bubble Tea",
    category: "library",
    packages: { go: ["github.com/charmbracelet/bubbletea", "charm.land/bubbletea"] },
  },
  { id: "commander", name: "Commander.js", category: "library", packages: { npm: ["commander"] } },
  { id: "oclif", name: "oclif", category: "library", packages: { npm: ["@oclif/core"] } },
  { id: "ink", name: "Ink", category: "library", packages: { npm: ["ink"] } },
  { id: "click", name: "Click", category: "library", packages: { pypi: ["click"] } },
  { id: "textual", name: "Textual", category: "library", packages: { pypi: ["textual"] } },
  { id: "urfave-cli", name: "urfave/cli", category: "library", packages: { go: ["github.com/urfave/cli"] } },
  { id: "tview", name: "tview", category: "library", packages: { go: ["github.com/rivo/tview"] } },
  { id: "thor", name: "Thor", category: "library", packages: { gem: ["thor"] } },
  {
    id: "picocli",
    name: "picocli",
    category: "library",
    packages: { maven: ["info.picocli:picocli"] },
    imports: { maven: ["picocli"] },
  },
  {
    id: "spectre-console",
    name: "Spectre.Console",
    category: "library",
    packages: { nuget: ["spectre.console", "spectre.console.cli"] },
  },
  {
    id: "swift-argument-parser",
    name: "Swift Argument Parser",
    category: "library",
    packages: { swift: ["swift-argument-parser"] },
    imports: { swift: ["ArgumentParser"] },
  },
  {
    id: "ncurses",
    name: "ncurses",
    category: "library",
    packages: { cpp: ["ncurses", "ncursesw", "curses"] },
    imports: { cpp: ["ncurses.h", "curses.h", "ncursesw"] },
  },
];
