// These are the same as in package.json; a test checks that they agree.

export const VERSION = "0.2.0";

export const OLDEST_NODE = { major: 20, minor: 19 };
