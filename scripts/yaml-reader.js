// A bundler plugin. js-yaml builds every schema, and its writer's rules, when it loads. This lets the bundler leave
// them out: src/formats/yaml.ts only reads, and always with the failsafe schema.
export const YAML_PURE_CALLS = [
  "defineScalarTag",
  "defineSequenceTag",
  "defineMappingTag",
  "Schema",
  "YAML11_SCHEMA",
  "RegExp",
  "String.raw",
];

export function yamlReader() {
  return {
    name: "yaml-reader",
    transform: {
      filter: { id: /js-yaml\.mjs$/ },
      handler: (code) =>
        code
          .replace("schema: CORE_SCHEMA,", "schema: FAILSAFE_SCHEMA,")
          .replace("Object.keys(DEFAULT_SCALAR_STYLE_RULES)", "/* @__PURE__ */ []"),
    },
  };
}
