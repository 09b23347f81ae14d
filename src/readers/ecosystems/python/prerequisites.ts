// The system packages that Python packages need, because they come as source or load a library when imported.
import type { Prerequisite } from "../../../base/terms.js";
import type { Workplace } from "../program.js";
import { pypiName } from "./requirement.js";

/** By name on PyPI, with Debian's names. */
const SYSTEM_PACKAGES: Readonly<Record<string, readonly string[]>> = {
  psycopg2: ["gcc", "libpq-dev"],
  psycopg: ["libpq5"],
  "psycopg-c": ["gcc", "libpq-dev"],
  mysqlclient: ["gcc", "pkg-config", "default-libmysqlclient-dev"],
  mariadb: ["gcc", "libmariadb-dev"],
  pyodbc: ["unixodbc"],
  "python-ldap": ["gcc", "libldap2-dev", "libsasl2-dev"],
  "django-auth-ldap": ["gcc", "libldap2-dev", "libsasl2-dev"],
  gssapi: ["gcc", "libkrb5-dev"],
  pycairo: ["gcc", "pkg-config", "libcairo2-dev"],
  pyaudio: ["gcc", "portaudio19-dev"],
  pyicu: ["g++", "pkg-config", "libicu-dev"],
  gdal: ["g++", "libgdal-dev"],
  uwsgi: ["gcc"],
  "python-magic": ["libmagic1"],
  pytesseract: ["tesseract-ocr"],
  pdf2image: ["poppler-utils"],
  "ffmpeg-python": ["ffmpeg"],
  pyzbar: ["libzbar0"],
  weasyprint: ["libpango-1.0-0", "libpangoft2-1.0-0"],
};

export async function prerequisites({ facts }: Workplace): Promise<Prerequisite[]> {
  const declared = [...facts.dependencies, ...(facts.features ?? [])];
  const hasOwnLibpq = declared.some(({ name }) => /^psycopg[-[]binary/i.test(name));
  const hasCExtra = declared.some(({ name }) => /^psycopg\[c\b/i.test(name));
  // conda and pixi install built packages, with their libraries.
  if (facts.manager === "conda" || facts.manager === "pixi") return [];
  return facts.dependencies.flatMap(({ name, scope, isOffered, file, line }) => {
    const key = name === "psycopg" && hasCExtra ? "psycopg-c" : pypiName(name);
    const isNeeded = scope !== "local" && !isOffered && !(key === "psycopg" && hasOwnLibpq);
    const names = isNeeded && Object.hasOwn(SYSTEM_PACKAGES, key) ? SYSTEM_PACKAGES[key] : undefined;
    return (names ?? []).map((one): Prerequisite => ({ kind: "system-package", name: one, file, line: line() }));
  });
}
