import { expect, test } from "vitest";
import { GO } from "../../src/readers/ecosystems/go/index.js";
import { parserProperties } from "../properties.js";
import { kinds, scan, technology, versions } from "../support.js";
import { importsOf } from "./reading.js";

const module = (name: string, rest = "") => `module example.com/${name}\n\ngo 1.23\n${rest}`;
const PROGRAM = "package main\n\nfunc main() {}\n";

const GO_MOD = `module "example.com/ferry" // the service

go 1.24
toolchain go1.24.3

require(
	"github.com/labstack/echo/v4" v4.13.3
	// github.com/gofiber/fiber/v2 v2.52.0
	github.com/gin-gonic/gin v1.9.1 //indirect; through a plugin
	gorm.io/gorm v1.25.0 // indirectly useful
	github.com/golangci/golangci-lint/v2 v2.1.6 // indirect
)

require github.com/go-chi/chi v4.1.2+incompatible

replace gorm.io/gorm v1.25.0 => gorm.io/gorm v1.25.12

tool github.com/golangci/golangci-lint/v2/cmd/golangci-lint
`;

test("reads direct requirements and tools", async () => {
  const report = await scan({ "go.mod": GO_MOD, ".golangci.yml": "" });
  expect(versions(report)).toEqual({ echo: "4.13.3", gorm: "1.25.12", chi: "4.1.2", "golangci-lint": "2.1.6" });
  expect(technology(report, "echo")?.evidence[0]).toMatchObject({ file: "go.mod", line: 7 });
  expect(report.packages).toMatchObject([{ name: "example.com/ferry", runtimeVersion: "1.24.3" }]);
  expect([report.commands.lint, report.diagnostics]).toEqual(["go tool golangci-lint run", []]);
});

test.each([
  ["gorm.io/gorm => example.com/fork/gorm v9.0.0", { gorm: "1.25.0" }],
  ["gorm.io/gorm => ./third_party/gorm", { gorm: "1.25.0" }],
  ["gorm.io/gorm v1.20.0 => gorm.io/gorm v1.20.5", { gorm: "1.25.0" }],
  ["gorm.io/gorm=>../gorm", {}],
])("replace %s", async (replacement, expected) => {
  const report = await scan({ "go.mod": module("ferry", `require gorm.io/gorm v1.25.0\nreplace ${replacement}\n`) });
  expect(versions(report)).toEqual(expected);
});

test("a module's commands", async () => {
  const contents = { "go.mod": module("ferry"), "cmd/ferry/main.go": PROGRAM, "cmd/ferry/main_test.go": "" };
  expect((await scan(contents)).commands).toEqual({
    install: "go mod download",
    add: "go get",
    dev: "go run ./cmd/ferry",
    build: "go build ./...",
    test: "go test ./...",
    lint: "go vet ./...",
    format: "go fmt ./...",
    start: "go run ./cmd/ferry",
  });
});

test.each([
  [{ "app.go": PROGRAM, "cmd/seed/main.go": PROGRAM }, "go run ."],
  [{ "cmd/api/main.go": PROGRAM, "cmd/seed/main.go": PROGRAM }, undefined],
  [{ "gen.go": `//go:build ignore\n\n${PROGRAM}`, "lib.go": "package ferry\n" }, undefined],
])("go run needs one program: %j", async (sources, start) => {
  expect((await scan({ "go.mod": module("ferry"), ...sources })).commands.start).toBe(start);
});

test("a go.work with no module beside it is the root, and its replacements win", async () => {
  const report = await scan({
    "go.work": 'go 1.23\nuse (\n\t./api\n\t"./jobs/"\n)\nreplace gorm.io/gorm => gorm.io/gorm v1.26.0\n',
    "api/go.mod": module("api", "require gorm.io/gorm v1.25.0\nreplace gorm.io/gorm => gorm.io/gorm v1.25.1\n"),
    "jobs/go.mod": module("jobs"),
    "spare/go.mod": module("spare"),
  });
  expect(versions(report)).toEqual({ gorm: "1.26.0" });
  expect(kinds(report)).toEqual({ ".": "main", api: "main", jobs: "main", spare: "main" });
  expect(report.packages.map(({ commands }) => commands?.test)).toEqual([
    "go test ./api/... ./jobs/...",
    "go test ./...",
    "go test ./...",
    "GOWORK=off go test ./...",
  ]);
});

test("from Go 1.25 a workspace's packages are called work", async () => {
  const report = await scan({ "go.work": "go 1.25.0\nuse ./api\n", "api/go.mod": module("api") });
  expect(report.commands).toEqual({
    install: "go mod download",
    build: "go build work",
    test: "go test work",
    lint: "go vet work",
    format: "gofmt -w .",
  });
});

test.each([
  ["require gorm.io/gorm v1.25.0\n{ oops }\n", "invalid Go module file at line 5: not a directive"],
  ["require (\n\tgorm.io/gorm v1.25.0\n", "invalid Go module file at line 4: a block is not closed"],
  [
    "require (\n<<<<<<< HEAD\n\tgorm.io/gorm v1.25.0\n=======\n>>>>>>> other\n)\n",
    "unresolved merge conflict at line 5",
  ],
])("a fault is named and the rest is read: %j", async (rest, message) => {
  const report = await scan({ "go.mod": module("ferry", rest) });
  expect(versions(report)).toEqual({ gorm: "1.25.0" });
  expect(report.diagnostics).toEqual([{ code: "invalid-file", file: "go.mod", message }]);
});

test("a module that is imported but still marked indirect has its version", async () => {
  const report = await scan({
    "go.mod": "module a\nrequire github.com/labstack/echo/v4 v4.13.3 // indirect\n",
    "a.go": 'package a\nimport "github.com/labstack/echo/v4"\n',
  });
  expect(versions(report)).toEqual({ echo: "4.13.3" });
});

parserProperties("go.mod", GO_MOD);
parserProperties("go.work", "go 1.23\n\nuse (\n\t./api // public\n\t.\n)\nreplace a.b/c => ../c\n", {
  "api/go.mod": GO_MOD,
});

test("a bracket in a comment does not end a block of imports", () => {
  const code = 'import (\n\t_ "github.com/lib/pq" // the driver (Postgres)\n\t/* (a) */ "os"\n)\nvar a = "b"\n';
  expect(importsOf(GO, code)).toEqual(["github.com/lib/pq", "os"]);
});
