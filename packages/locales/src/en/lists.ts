const en = {
  'too-large': 'It is larger than the limit of {{limit, number}} MB.',
  'too-many-lines': 'It has more than the limit of {{limit, number}} lines.',
  'too-many-cells': 'It has more than the limit of {{limit, number}} cells.',
  'too-many-cards': 'It has {{found, number}} cards, and the limit is {{limit, number}}.',
  'too-long':
    'Line {{line}} has an entry longer than the limit of {{limit}} characters. Put commas or line breaks between entries.',

  'not-utf8':
    'It is not UTF-8 text. Save it again as "CSV UTF-8" in a spreadsheet, or with the encoding UTF-8 in a text editor.',
  'control-code':
    'Line {{line}} holds the control code {{character}}. Remove it, or save the file again as plain UTF-8 text.',
  empty: 'It has no entries.',
  'bad-quotes':
    'Line {{line}} has an entry that opens with a quotation mark but does not close with one. Write it as "an ""entry"" like this".',
  'bad-json':
    'It starts like JSON, but is not valid JSON ({{reason}}). If it is plain text, put its first entry in quotation marks.',
  'json-shape': 'Its JSON must be an array, or an object that holds one array.',
  'json-item': 'Item {{item}}, on line {{line}}, must be a string, a number, or an array of those.',

  'maybe-header':
    'Line {{line}}, "{{text}}", could be a title or header, or could be data. Set {{headerRows}} to {{rows}} to skip it, or to 0 to keep it.',
  'maybe-labels':
    'The first column counts up from "{{text}}", so it could number the cards or could hold symbols. Set {{labelColumns}} to 1 to skip it, or to 0 to keep it.',
  'maybe-names':
    'The first column, from "{{text}}" down, holds nothing that the other columns have, so it could name the cards or could hold symbols. Set {{labelColumns}} to 1 to skip it, or to 0 to keep it.',
  'maybe-notes':
    'The cards match without what ends their rows, such as "{{text}}" on line {{line}}, so that could be notes or could be symbols. Set {{noteColumns}} to {{columns}} to skip it, or to 0 to keep it.',
  'maybe-spaces':
    'Spaces on line {{line}} could be between entries or inside them. Put commas between entries, or set {{separator}} to space.',
  'many-columns':
    'It has several rows, and line {{line}} has several cells. Set {{column}} to the number of the column to read, or to all; or set {{separator}} to none if each line is one entry.',
  'empty-column': 'Column {{number}} has no entries.',
  'no-separator':
    'No card has more than one symbol. Write one card a line, with commas between its symbols.',
  repeated: '"{{text}}" is on line {{first}} and again on line {{line}}. Remove one of them.',
  'repeated-in-line': '"{{text}}" is on line {{line}} twice. Remove one of them.',

  'kept-first':
    'Read line {{line}}, "{{text}}", as an entry. If it is a title, set {{headerRows}} to 1.',
  'kept-notes':
    'Read "{{text}}" on line {{line}} as a symbol, though the cards match without its column. If that holds notes, set {{noteColumns}} to {{columns}}.',
  'skipped-header':
    'Skipped line {{line}}, "{{text}}", as a title or header. Set {{headerRows}} to 0 to keep it.',
  'skipped-labels':
    'Skipped the first column, which numbers or names the cards. Set {{labelColumns}} to 0 to keep it.',
  'skipped-columns': 'Read only as far as column {{number}}, the last that is headed as symbols.',
  'chose-column': 'Read only column {{number}}. Set {{column}} to read another, or all.',
  'look-alike':
    '"{{text}}" on line {{line}} differs from "{{other}}" only in letter case. They count as two symbols.',
  'merged-case':
    'Read "{{text}}" on line {{line}} as "{{other}}", and likewise any other symbols that differ only in letter case.',
} as const;

/**
 * A sentence for each `Remark` on a user's file. Besides its values, pass what the user knows each
 * option as, a flag or a control's label: `headerRows`, `separator`, `column`, `labelColumns` and
 * `noteColumns`.
 */
export const listMessages = { name: 'lists', en } as const;
