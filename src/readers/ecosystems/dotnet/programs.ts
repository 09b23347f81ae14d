import { nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Program } from "../program.js";

export const programs: readonly Program[] = [
  { call: "dotnet nuget push", job: "deploy" },
  { call: "dotnet restore", job: "install" },
  { call: "dotnet test", job: "test", forFile: testsOfFile, takes: /Tests?\.(?:cs|fs|vb)$/ },
  { call: "dotnet format", flags: ["--verify-no-changes"], job: "lint" },
  {
    call: "dotnet format",
    job: "format",
    note: "rewrites",
    forFile: "dotnet format --include FILE",
    takes: /\.(?:cs|vb)$/,
  },
  { call: "dotnet build|publish|pack", job: "build" },
  { call: "dotnet watch", job: "dev", note: "watches" },
  { call: "dotnet ef database update", job: "migrate" },
];

/** A test class has its file's name. */
function testsOfFile(file: string): string {
  return `dotnet test --filter ${shellWord(`FullyQualifiedName~${nameOf(file).replace(/\.\w+$/, "")}`)}`;
}
