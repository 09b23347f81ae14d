// An agent loads the list of tools in every conversation, so the schemas in that list are short. Arguments and answers
// are still checked against the whole schemas.
import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import * as z from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Lists every argument with its description. */
export function listedInput(schema: z.ZodObject): StandardSchemaWithJSON {
  return listedAs(schema, () => ({ ...z.toJSONSchema(schema, { io: "input" }), $schema: undefined }));
}

/**
 * Lists the answer's top-level fields and their types. A tool with several kinds of answer gives one schema for each;
 * then only the fields that all of them have are required.
 */
export function listedOutput(kinds: readonly z.ZodObject[]): StandardSchemaWithJSON {
  return listedAs(z.union(kinds), () => {
    const schemas = kinds.map((kind) => z.toJSONSchema(kind));
    const fields = schemas.flatMap(({ properties = {} }) => Object.entries(properties));
    return {
      type: "object",
      properties: Object.fromEntries(fields.map(([name, field]) => [name, outline(field as JsonSchema)])),
      required: schemas[0]?.required?.filter((name) => schemas.every(({ required }) => required?.includes(name))),
    };
  });
}

function outline({ type, anyOf, enum: values }: JsonSchema): object {
  if (values) return { enum: values };
  return anyOf ? { anyOf: anyOf.map(outline) } : { type };
}

function listedAs(schema: z.ZodType, listed: () => Record<string, unknown>): StandardSchemaWithJSON {
  return { "~standard": { ...schema["~standard"], jsonSchema: { input: listed, output: listed } } };
}
