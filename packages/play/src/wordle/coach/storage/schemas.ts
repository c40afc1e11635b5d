import * as z from 'zod/mini';

/** A word of a game played elsewhere, as it is compared. It is safe in a file's name, but for ñ. */
export const wordSchema = z.string().check(z.regex(/^[a-zñ]{4,8}$/));
