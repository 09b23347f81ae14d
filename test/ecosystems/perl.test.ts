import { expect, test } from "vitest";
import { PERL } from "../../src/readers/ecosystems/perl/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { commandsFor, dependenciesOf, factsOf, importsOf, purlsOf } from "./reading.js";

const CPANFILE = `requires 'perl', '5.010001';
requires "Plack" => '>= 1.0, < 2.0';
requires 'LWP::UserAgent', 0; # requires 'Moose';
recommends 'JSON::XS', '== 4.03';
on test => sub {
  requires 'Test::Deep';
};
feature 'pg', 'PostgreSQL' => sub { requires 'DBD::Pg' };
requires 'Moo';
`;
const SNAPSHOT = `# carton snapshot format: version 1.0
DISTRIBUTIONS
  libwww-perl-6.77
    provides:
      LWP::UserAgent 6.77
    requirements:
      Plack 0
  Try-Tiny-0.31
    provides:
      Try::Tiny 0.31
`;
const MAKEFILE = `use ExtUtils::MakeMaker;
=pod

requires 'Moose';

=cut
WriteMakefile(
  NAME => 'Ferry::Boat',
  MIN_PERL_VERSION => '5.016',
  PREREQ_PM => { 'Path::Tiny' => '0.1', Moo => 2 },
  TEST_REQUIRES => { 'Test::More' => 0 },
);
`;
const DIST =
  "name = Ferry-Boat\n[Prereqs]\nMoo = 2.0 ; objects\n[Prereqs / TestRequires]\nTest::Deep = 0\n[Git]\ntag = 1\n";

test("a cpanfile and its snapshot", async () => {
  const contents = { cpanfile: CPANFILE, "cpanfile.snapshot": SNAPSHOT };
  expect(await dependenciesOf(contents)).toEqual([
    "DBD::Pg development cpanfile:8",
    "JSON::XS 4.03 pinned development cpanfile:4",
    "Moo runtime cpanfile:9",
    "Plack 1.0 minimum runtime cpanfile:2",
    "Test::Deep development cpanfile:6",
    "LWP::UserAgent 6.77 locked runtime cpanfile:3",
    "Try-Tiny 0.31 locked runtime cpanfile.snapshot:8 indirect",
  ]);
  expect(await purlsOf(contents)).toContain("pkg:cpan/libwww-perl@6.77");
  const { packageManager, toolchains, commands } = await scanMemory({ ...contents, "t/a.t": "" });
  expect([packageManager, toolchains?.map(({ version }) => version), commands]).toEqual([
    "carton",
    ["5.10.1"],
    { install: "carton install", test: "carton exec prove -lr t" },
  ]);
});

test("Makefile.PL, whose XS code is tested through the build", async () => {
  const contents = { "Makefile.PL": MAKEFILE, "Boat.xs": "", "t/a.t": "" };
  expect(await dependenciesOf(contents)).toEqual([
    "Moo 2 minimum runtime Makefile.PL:10",
    "Path::Tiny 0.1 minimum runtime Makefile.PL:10",
    "Test::More development Makefile.PL:11",
  ]);
  expect(await factsOf("Perl", contents)).toMatchObject({
    name: "Ferry::Boat",
    toolchains: [{ version: "5.16", line: 9 }],
    defaultCommands: { test: "perl Makefile.PL && make test" },
  });
});

test("dist.ini", async () => {
  expect(await dependenciesOf({ "dist.ini": DIST })).toEqual([
    "Moo 2.0 minimum runtime dist.ini:3",
    "Test::Deep development dist.ini:5",
  ]);
});

test("one test file", async () => {
  expect(await commandsFor({ cpanfile: "", "t/a.t": "" }, "t/a.t")).toEqual({ test: "prove -l t/a.t" });
});

test("a .t file is Perl's, though a package.json shares the folder", async () => {
  const contents = { cpanfile: "", "package.json": '{ "scripts": { "test": "jest" } }', "a.js": "", "t/a.t": "" };
  expect(await commandsFor(contents, "t/a.t")).toEqual({ test: "prove -l t/a.t" });
});

test("a skeleton for new applications makes no monorepo", async () => {
  expect((await scanMemory({ cpanfile: "", "share/skel/default/cpanfile": "" })).isMonorepo).toBe(false);
});

test("POD and data import nothing", () => {
  const text = "use Moo;\n=head1 SYNOPSIS\n\nuse Moose;\n\n=cut\nrequire DBI;\n__END__\nuse Dancer2;\n";
  expect(importsOf(PERL, text)).toEqual(["Moo", "DBI"]);
});

test("broken files are named", async () => {
  const report = await scanMemory({ cpanfile: "requires 'A';\non test => sub {\n", "cpanfile.snapshot": "<html>" });
  expect(report.diagnostics).toEqual([
    { code: "invalid-file", file: "cpanfile", message: "invalid Perl at line 2: a brace has no partner" },
    { code: "invalid-file", file: "cpanfile.snapshot", message: "expected a list of DISTRIBUTIONS" },
  ]);
});

test("what dist.ini conflicts with is no dependency", async () => {
  const ini =
    "[Prereqs]\nMoo = 2\n[Prereqs / RuntimeConflicts]\nA = 1\n[Prereqs / Old]\n-relationship = conflicts\nB = 1\n";
  expect(await dependenciesOf({ "dist.ini": ini })).toEqual(["Moo 2 minimum runtime dist.ini:2"]);
});

parserProperties("cpanfile", CPANFILE);
parserProperties("Makefile.PL", MAKEFILE);
parserProperties("dist.ini", DIST);
parserProperties("cpanfile.snapshot", SNAPSHOT, { cpanfile: CPANFILE });
parserProperties("lib/A.pm", "use Mojo::Base; # a\nmy $b = $#c;\n=pod\nuse D;\n=cut\nrequire DBI;\n__END__\n", {
  cpanfile: "",
});
