/** An optional field that has gone would still be assignable, so the names are compared too. */
type NoLostField<Today, Released> = Record<Exclude<keyof Released, keyof Today>, never>;

/** Compiles while today's type can be read, or called, as the released one. It may gain fields. */
export type Reads<Today extends Released, Released extends NoLostField<Today, Released>> = Today;

/** The same for what programs also build or implement, which may gain only optional fields. */
export type Builds<
  Today extends Released,
  Released extends Accepted & NoLostField<Today, Released>,
  Accepted = Today,
> = Today;
