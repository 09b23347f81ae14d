// From the names in a report back to their descriptors.
import type { Ecosystem } from "./ecosystem.js";
import { ECOSYSTEMS } from "./index.js";
import type { Toolchain } from "./toolchain.js";

export function ecosystemNamed(name: string | null): Ecosystem | undefined {
  return ECOSYSTEMS.find((ecosystem) => ecosystem.name === name);
}

export function toolchainWithId(id: string): Toolchain | undefined {
  return ECOSYSTEMS.flatMap(({ toolchains }) => toolchains).find((toolchain) => toolchain.id === id);
}

export function toolchainName(id: string): string {
  return toolchainWithId(id)?.name ?? id;
}

/** The runtime or compiler of the ecosystem with this name. */
export function runtimeOfEcosystem(name: string | null): Toolchain | undefined {
  return ecosystemNamed(name)?.toolchains[0];
}
