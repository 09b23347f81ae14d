import { lowerCase, type Registry } from "../registry.js";

export const CPP_LIBRARIES: Registry = { id: "cpp", purlType: "generic", canonicalName: lowerCase };

export const CONAN: Registry = { ...CPP_LIBRARIES, purlType: "conan" };

export const VCPKG: Registry = { ...CPP_LIBRARIES, purlType: "vcpkg" };
