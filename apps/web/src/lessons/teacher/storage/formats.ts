// What a teacher keeps on the device. Each item has a name of its own, so two tabs never collide.
import {
  ACTIVITY_KINDS,
  activitySchema,
  LESSON_LIMITS,
  receiptsSchema,
} from '@sprout-arcade/lessons';
import { CONFLICT, jsonFormat, settingsFormat, type StoredFormat } from '@sprout-arcade/play';
import { anyFormat, type AnyFormat } from '@sprout-arcade/play/backup';
import * as z from 'zod/mini';

/** The format of items that are stored as `folder/ID.json`. */
export type FolderFormat<Value> = StoredFormat<Value> & { readonly folder: string };

function inFolder(folder: string): { readonly folder: string; readonly names: RegExp } {
  return { folder, names: new RegExp(`^${folder}/[\\w-]+\\.json$`) };
}

const listSchema = z.object({
  title: z.string(),
  text: z.string(),
  options: z.object({
    headerRows: z.optional(z.int()),
    separator: z.optional(z.enum(['tab', 'semicolon', 'comma', 'bar', 'colon', 'space', 'none'])),
    pairColumns: z.optional(z.readonly(z.tuple([z.int(), z.optional(z.int())]))),
    loneLines: z.optional(z.enum(['join', 'keep'])),
  }),
  /** The list's language, which it is read aloud in if `isReadAloud`. */
  language: activitySchema.shape.voice,
  isReadAloud: z.boolean(),
  ignoresAccents: z.boolean(),
  changedAt: z.int(),
});

/** A list as it was typed, so that it is kept even while it cannot be read. */
export type StoredList = z.infer<typeof listSchema>;

const contentOf = (list: StoredList): string => JSON.stringify({ ...list, changedAt: 0 });

/** A list. One that differs between this device and a backup is kept both ways. */
export const listFormat: FolderFormat<StoredList> = {
  ...jsonFormat(listSchema),
  ...inFolder('lesson-lists'),
  kind: 'lists',
  merge: (mine, theirs) => (contentOf(mine) === contentOf(theirs) ? mine : CONFLICT),
  spareName(_, isTaken, now) {
    for (let number = now; ; number++) {
      const name = `${listFormat.folder}/${number.toString(36)}.json`;
      if (!isTaken(name)) return name;
    }
  },
};

const passSchema = z.object({
  secret: z.string(),
  title: z.string(),
  kind: z.enum(ACTIVITY_KINDS),
  changedAt: z.int(),
});

/** The secret of a lesson on the server, and enough to list it while the server is away. */
export type StoredPass = z.infer<typeof passSchema>;

/** A lesson's pass, under its code. */
export const passFormat: FolderFormat<StoredPass> = {
  ...jsonFormat(passSchema),
  ...inFolder('lesson-secrets'),
  kind: 'lessons',
  merge: (mine, theirs) => (mine.secret === theirs.secret ? mine : CONFLICT),
};

const homeworkSchema = z.object({
  activity: activitySchema,
  receipts: receiptsSchema,
  changedAt: z.int(),
});

/** An activity as it was handed out, which later changes to its list leave alone, and its receipts. */
export type StoredHomework = z.infer<typeof homeworkSchema>;

/** Homework. An import adds the receipts that this device lacks. */
export const homeworkFormat: FolderFormat<StoredHomework> = {
  ...jsonFormat(homeworkSchema),
  ...inFolder('lesson-receipts'),
  kind: 'homework',
  merge(mine, theirs) {
    const held = new Set(mine.receipts.map(({ digits }) => digits));
    const added = theirs.receipts.filter(({ digits }) => !held.has(digits));
    const receipts = [...mine.receipts, ...added];
    const isSame = JSON.stringify(mine.activity) === JSON.stringify(theirs.activity);
    return isSame && receipts.length <= LESSON_LIMITS.pupils ? { ...mine, receipts } : CONFLICT;
  },
};

const settingsSchema = z.partial(
  z.object({ key: z.string(), homeworkUrl: z.string(), startsTogether: z.boolean() }),
);

/** The server's key, the address that homework links use, and how lessons start. */
export type TeacherSettings = z.infer<typeof settingsSchema>;

/** A teacher's settings. */
export const teacherSettingsFormat = settingsFormat(/^lesson-settings\.json$/, settingsSchema);

/** All of these, for an import. */
export function teacherFormats(): AnyFormat[] {
  return [
    anyFormat(listFormat),
    anyFormat(passFormat),
    anyFormat(homeworkFormat),
    anyFormat(teacherSettingsFormat),
  ];
}
