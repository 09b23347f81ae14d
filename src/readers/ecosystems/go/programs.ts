import type { Launcher, Program, Tools } from "../program.js";
import { generateCommands } from "./generate.js";
import { goTests, packageOf } from "./test-files.js";

export { embedsBuildOf } from "./embeds.js";
export { frameworksOf } from "./test-files.js";

const SOURCE = /\.go$/;
const TAGS = ["-tags=", "--tags="];
const TEST = { job: "test", forTests: goTests, takes: SOURCE, keeps: [...TAGS, "-short", "-p="] } as const;
const GOLANGCI = {
  forFile: (file: string) => `golangci-lint run ${packageOf(file)}`,
  takes: SOURCE,
  keeps: ["-c=", "--config=", "--build-tags="],
} as const;

export const programs: readonly Program[] = [
  { call: "go mod download", job: "install" },
  { call: "go test", flags: ["-bench", "-fuzz", "-list", "-c"], job: "check" },
  { call: "go test", ...TEST, picksPart: namesOnePackage },
  { call: "gotestsum|ginkgo|richgo", ...TEST, isExtra: true, wraps: "go" },
  // A magefile is Go, and is not read, so a target's name is all there is to go by.
  { call: "mage test|test:*", job: "test", isExtra: true },
  { call: "golangci-lint fmt", job: "format", note: "rewrites" },
  { call: "golangci-lint", flags: ["--fix"], job: "lint-fix", note: "rewrites", ...GOLANGCI },
  { call: "golangci-lint", job: "lint", actions: ["golangci/golangci-lint-action"], ...GOLANGCI },
  { call: "go vet", job: "lint", forFile: (file) => `go vet ${packageOf(file)}`, takes: SOURCE, keeps: TAGS },
  { call: "staticcheck|revive|golint", job: "lint", isExtra: true },
  { call: "govulncheck|gosec", job: "check" },
  { call: "go fmt", job: "format", note: "rewrites", forFile: "gofmt -w FILE", takes: SOURCE },
  {
    call: "gofmt|gofumpt|goimports",
    flags: ["-w"],
    job: "format",
    note: "rewrites",
    forFile: "gofmt -w FILE",
    takes: SOURCE,
  },
  { call: "gofmt|gofumpt|goimports", job: "check" },
  { call: "go build", job: "build", keeps: TAGS },
  { call: "go generate", job: "generate", sideCommands: generateCommands },
  { call: "templ generate", job: "generate" },
  { call: "air", job: "dev", note: "watches" },
  { call: "go run .|main.go|*/main.go|./cmd|./cmd/*", job: "start", alsoDoes: "dev", keeps: TAGS },
];

export const launchers: readonly Launcher[] = [{ call: "go tool|run", startsPrograms: true }];

/** `go test ./meta`, but not `go test ./cmd/...`. */
function namesOnePackage(words: readonly string[]): boolean {
  const [only, other] = words.filter((word) => /^\.(?:$|\/)/.test(word));
  return other === undefined && only !== undefined && /^\.\/\w/.test(only) && !only.endsWith("...");
}

export const tests: Tools["tests"] = { path: /_test\.go$/ };
