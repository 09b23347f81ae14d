import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsSecret, textWithoutSecrets, withoutSecrets } from "../src/base/secrets.js";
import { checkRules, listDependencies } from "../src/index.js";
import { fleetIn, madeUpRow, ndjsonOf } from "./fleet-support.js";
import { cli, repo } from "./support.js";

const SPELLINGS = [
  ["git+https://bot:SECRET@example.com/a.git@v1", "git+https://example.com/a.git@v1"],
  ["https://SECRET@example.com/a.tgz", "https://example.com/a.tgz"],
  ["https://bot:a/b#SECRET@example.com/a", "https://example.com/a"],
  ["postgres://app:p@SECRET@db.example.com/app?sslmode=disable", "postgres://db.example.com/app?sslmode=disable"],
  ["postgres://app:SECRET@$HOST/app", "postgres://$HOST/app"],
  ["redis://:SECRET@cache.example.com", "redis://cache.example.com"],
  ["https://example.com/a.tgz?ref=v1&t=SECRET#sha1", "https://example.com/a.tgz?ref=v1&t=***#sha1"],
  ["-dsn app:SECRET@tcp(db.example.com:3306)/app", "-dsn ***@tcp(db.example.com:3306)/app"],
  ["app:SECRET@db.example.com:3306/app", "***@db.example.com:3306/app"],
  ["jdbc:oracle:thin:app/SECRET@db.example.com:1521/x", "***@db.example.com:1521/x"],
  [
    "jdbc:mysql://db.example.com/a?user=a&password=SECRET&ssl=1",
    "jdbc:mysql://db.example.com/a?user=a&password=***&ssl=1",
  ],
  ["Server=db.example.com;User Id=sa;Pwd={a;SECRET};", "Server=db.example.com;User Id=sa;Pwd=***;"],
  ["host=db.example.com password='a SECRET' user=app", "host=db.example.com password=*** user=app"],
  ["AccountName=a;AccountKey=SECRET==;x=1", "AccountName=a;AccountKey=***;x=1"],
  ["PGPASSWORD=SECRET psql -h db.example.com", "PGPASSWORD=*** psql -h db.example.com"],
  ["mysql -h db.example.com -pSECRET app", "mysql -h db.example.com -p*** app"],
  ["mvn verify -Dsonar.token=SECRET", "mvn verify -Dsonar.token=***"],
  ["codecov --upload-token SECRET", "codecov --upload-token ***"],
  ["newman run --auth bot:SECRET", "newman run --auth ***"],
  ["probe --bearer 'SECRET'", "probe --bearer '***'"],
  ["probe --user bot:SECRET", "probe --user bot:***"],
  ["probe -H 'Cookie: id=SECRET'", "probe -H 'Cookie: ***'"],
  ["jarsigner -storepass SECRET", "jarsigner -storepass ***"],
  ["cypress run --record --key=SECRET-12", "cypress run --record --key=***"],
  ["go test ./... -password SECRET", "go test ./... -password ***"],
  ["mvn verify -Dsonar.login=SECRET12", "mvn verify -Dsonar.login=***"],
  ["curl -u bot:SECRET https://example.com", "curl -u bot:*** https://example.com"],
  ["Authorization: Bearer SECRET12", "Authorization: Bearer ***"],
  [`https://example.com/ghp_SECRET${"a".repeat(30)}/a`, "https://example.com/***/a"],
  [
    "pkg:generic/a?vcs_url=https:%2F%2Fbot:SECRET%40example.com%2Fa",
    "pkg:generic/a?vcs_url=https:%2F%2Fexample.com%2Fa",
  ],
];

test.each(SPELLINGS)("%s", (written, shown) => {
  expect([textWithoutSecrets(written), holdsSecret(written), holdsSecret(shown)]).toEqual([shown, true, false]);
});

test("what only looks like a secret stays", () => {
  const texts = `git+ssh://git@github.com/a/b.git git@github.com:a/b.git npm:@acme/ui@1.2.3 pkg:npm/%40acme/ui@1.2.3
    postgres:17@sha256:abc docker://node:18@sha256:abc https://example.com:8443/@acme/ui https://\${TOKEN}@example.com
    github:a/b@v1 jsonwebtoken==9.0.0 secret==1.0 --password=$PASSWORD --token-file=token.txt --auth=scram-sha-256 --key=certs/tls2.pem --key=name bypass=true
    pkg:conan/zlib@1.2?user=acme&channel=stable zlib/1.2@acme/stable uses:acme/tool@release.x`.split(/\s+/);
  texts.push("docker run --user postgres:postgres a", "docker run -u 1000:100000 a", "initdb --auth trust");
  expect(texts.filter((text) => textWithoutSecrets(text) !== text)).toEqual([]);
});

test("the login of a test's own database stays where it is run or set, and nowhere else", () => {
  const local = [
    "postgres://app:pw@localhost/app",
    "a:pw@tcp(127.0.0.1:3306)/a",
    "mysql -uroot -ppw",
    "docker run -d -p 127.0.0.1:5432:5432 -e POSTGRES_PASSWORD=pw postgres:16",
    "Host=db;Password=pw",
  ];
  const isService = (host: string) => host === "db";
  const runnable = { commands: { test: local[0] }, environment: local.map((value) => ({ value })) };
  expect(withoutSecrets(runnable, isService)).toBe(runnable);
  expect(
    withoutSecrets({ declared: local[0], value: "redis://:pw@cache", command: "a --token=pw -h db" }, isService),
  ).toEqual({
    declared: "postgres://localhost/app",
    value: "redis://cache",
    command: "a --token=*** -h db",
  });
});

test("a secret goes wherever it stands among other text", () => {
  const around = fc.constantFrom("", "npm test && ", "run --flag=1 ", "\n", "a@b ");
  fc.assert(
    fc.property(around, fc.constantFrom(...SPELLINGS), around, (before, [written], after) => {
      expect(textWithoutSecrets(`${before}${written} ${after}`)).not.toContain("SECRET");
    }),
    { seed: 21, numRuns: 200 },
  );
});

const LEAKY = {
  "package.json": { dependencies: { a: "git+https://bot:a/SECRET@example.com/a.git" } },
  "api/requirements.txt": "b @ https://example.com/b.whl?key=SECRET\n",
  "stackprint.json": { rules: [{ forbid: "npm:a" }, { forbid: "pypi:b" }] },
};

test("none leaves through the library, a format, an error or an old saved row", async () => {
  const folder = repo(LEAKY);
  const [list, check] = [await listDependencies(folder), await checkRules(folder)];
  expect([list.dependencies.length, check.violations.length]).toEqual([2, 2]);
  const row = {
    ...madeUpRow("old", {}),
    dependencies: [{ ...list.dependencies[0], declared: "https://SECRET@example.com" }],
  };
  const fleet = fleetIn({ saved: ndjsonOf([row]) }).fleet(
    "--from",
    "saved",
    "https://SECRET@example.com/a",
    "--format",
    "ndjson",
  );
  expect(fleet.stdout).toContain('"declared":"https://example.com"');
  const outputs = [list, check, fleet, cli(["deps", folder, "--format", "csv"]), cli(["https://SECRET@example.com/a"])];
  expect(JSON.stringify(outputs)).not.toContain("SECRET");
});
