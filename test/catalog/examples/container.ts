import type { Example } from "../builders.js";

export const EXAMPLES: Example[] = [["docker", { Dockerfile: "FROM debian:12\n" }]];
