// The floor: what any scanner on Node must do at least, which is to start and have git list the files.
import { execFileSync } from "node:child_process";

const args = ["-C", process.argv[2], "ls-files", "-z", "--cached", "--others", "--exclude-standard"];
console.log(execFileSync("git", args, { maxBuffer: 2 ** 30 }).length);
