import { pypiName, type Requirement } from "./requirement.js";

// Packages that others pull in, and that hardly anyone lists by hand.
const PULLED_IN = new Set(
  `amqp annotated-types anyio asgiref asttokens billiard blinker certifi cffi chardet charset-normalizer contourpy cycler
  distlib fonttools greenlet h11 httpcore idna iniconfig itsdangerous jedi jmespath kiwisolver mako markupsafe mccabe
  mdurl mpmath mypy-extensions parso platformdirs pluggy pyasn1 pycparser pydantic-core pyparsing s3transfer six sniffio
  soupsieve sqlparse threadpoolctl traitlets tzdata vine wcwidth zipp
  bzip2 ca-certificates libcxx libffi libgcc libgcc-ng libzlib ncurses readline tk vc vs2015-runtime xz`.split(/\s+/),
);

/** Whether a list looks like the output of `pip freeze`: nearly all pinned, with packages that nobody lists by hand. */
export function isFreeze(requirements: readonly Requirement[]): boolean {
  const pulledIn = requirements.filter(({ name, isPinned }) => isPinned && PULLED_IN.has(pypiName(name)));
  return pulledIn.length >= 2 && isPinnedThroughout(requirements);
}

/** Nine in ten is enough, because people add a line or two by hand to what a tool wrote. */
export function isPinnedThroughout(requirements: readonly Requirement[]): boolean {
  return requirements.filter(({ isPinned }) => isPinned).length >= 0.9 * requirements.length;
}
