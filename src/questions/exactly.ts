import type * as z from "zod";

/** Spells out intersections and drops `readonly`, neither of which shows in JSON. */
type Plain<T> = T extends readonly (infer Item)[]
  ? Plain<Item>[]
  : T extends object
    ? { -readonly [Key in keyof T]: Plain<T[Key]> }
    : T;

/** Whether two types are identical. Testing that each extends the other would not notice a missing optional field. */
type IsSame<A, B> = (<X>() => X extends A ? 1 : 2) extends <X>() => X extends B ? 1 : 2 ? true : false;

/** `exactly<T>()(schema)` gives the schema back, and compiles only while it describes T field for field. */
export function exactly<T>() {
  return <Schema extends z.ZodType>(
    schema: Schema & (IsSame<Plain<z.infer<Schema>>, Plain<T>> extends true ? unknown : "differs from its type"),
  ): Schema => schema;
}
