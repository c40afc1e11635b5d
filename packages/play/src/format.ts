import * as z from 'zod/mini';

/** Why stored text cannot be used. */
type Fault = 'damaged' | 'newer';

/** What stored text turned out to be. */
type Reading<Value> = { readonly value: Value } | { readonly fault: Fault };

/** How one kind of value is written as text, and validated when it is read back. */
export interface Format<Value> {
  readonly parse: (text: string) => Reading<Value>;
  readonly stringify: (value: Value) => string;
}

/** A JSON format that writes its latest version, and reads that and every earlier one. */
export interface JsonFormat<Value> extends Format<Value> {
  /** The next version: its schema, and how a value of this version becomes a value of that one. */
  readonly migrate: <Next>(
    schema: z.ZodMiniType<Next>,
    convert: (earlier: Value) => Next,
  ) => JsonFormat<Next>;
}

/** Where the value is: under `data`, or in fields of its own beside `version`. */
type Envelope = 'data' | 'inline';

/** `read` checks the data of any version up to `latest`, and converts it. It throws if it is damaged. */
function formatAt<Value>(
  latest: number,
  envelope: Envelope,
  read: (version: number, data: unknown) => Value,
): JsonFormat<Value> {
  const versioned = z.looseObject({ version: z.int().check(z.positive()) });
  return {
    parse(text) {
      try {
        const { version, ...fields } = versioned.parse(JSON.parse(text));
        if (version > latest) return { fault: 'newer' };
        return { value: read(version, envelope === 'data' ? fields.data : fields) };
      } catch {
        return { fault: 'damaged' };
      }
    },
    stringify: (data) =>
      JSON.stringify({ version: latest, ...(envelope === 'data' ? { data } : data) }),
    migrate: (schema, convert) =>
      formatAt(latest + 1, envelope, (version, data) =>
        version > latest ? schema.parse(data) : convert(read(version, data)),
      ),
  };
}

/**
 * Version 1 of the format `{ "version": n, "data": … }`. Each `.migrate(…)` after it adds a version,
 * so a version cannot be raised without a way to read the earlier ones.
 */
export function jsonFormat<Value>(
  schema: z.ZodMiniType<Value>,
  envelope: Envelope = 'data',
): JsonFormat<Value> {
  return formatAt(1, envelope, (_, data) => schema.parse(data));
}
