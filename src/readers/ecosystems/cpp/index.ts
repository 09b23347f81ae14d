import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { CPP_LIBRARIES } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const CPP: Ecosystem = {
  name: "C/C++",
  registry: CPP_LIBRARIES,
  otherPurlTypes: ["conan", "vcpkg"],
  manifests: [
    "CMakeLists.txt",
    "conanfile.py",
    "conanfile.txt",
    "conan.lock",
    "vcpkg.json",
    "meson.build",
    "configure.ac",
    "configure.in",
    "Makefile",
    "GNUmakefile",
  ],
  languages: [
    {
      extensions: ["c", "cc", "cpp", "cxx", "h", "hh", "hpp", "hxx", "cu"],
      registry: CPP_LIBRARIES,
      syntax: SYNTAX.c,
      separator: "/",
      scan: scanFor(/^[ \t]*#[ \t]*include[ \t]*[<"]([\w./-]+)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  buildsNativeShells: true,
  makesExtensions: true,
  unreadBuildFiles: ["platformio.ini"],
  alsoBuilds: ["ino"],
  load: () => import("./reader.js"),
};
