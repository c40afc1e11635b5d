const en = {
  'too-large': 'It is larger than the limit of {{limit, number}} MB.',
  'unzips-too-large':
    'Once unpacked, this workbook is larger than the limit of {{limit, number}} MB. Copy the list into a new one.',
  'too-many-lines': 'It has more than the limit of {{limit, number}} lines.',
  'too-many-cells': 'It has more than the limit of {{limit, number}} cells.',
  'too-many-cards': 'It has {{found, number}} cards, and the limit is {{limit, number}}.',
  'too-long':
    'Line {{line}} has an entry longer than the limit of {{limit}} characters. Put commas or line breaks between entries.',

  garbled:
    'Line {{line}} has garbled text. Save the file again as "CSV UTF-8" or .xlsx, or set {{encoding}} to the one that it is in: Excel often writes windows-1252.',
  'unknown-encoding':
    '"{{text}}" is not a known encoding. Set {{encoding}} to one such as windows-1252, shift_jis or utf-16le.',
  'not-workbook':
    'It is not an .xlsx workbook that can be opened: it may be of another kind, such as .xls, .ods or .docx, or damaged, or have a password. Save it again as .xlsx or "CSV UTF-8".',
  'many-sheets': 'It has several sheets. Set {{sheet}} to one of these: {{names}}.',
  'no-sheet':
    'It has no sheet "{{text}}" with anything in it. Set {{sheet}} to one of these: {{names}}.',
  'control-code':
    'Line {{line}} holds the control code {{character}}. Remove it, or save the file again as plain UTF-8 text.',
  empty: 'It has no entries.',
  'header-only':
    'It has no entries, only the header "{{text}}" on line {{line}}. If that is data, set {{headerRows}} to 0.',
  document:
    'It is a formatted document, such as RTF, PDF or a web page. Copy the entries out of it, or save it as plain text.',
  'source-code':
    'It is source code, as line {{line}} shows. Copy only the entries, one a line or as a JSON array.',
  'json-comment':
    'It is JSON with a comment on line {{line}}, which JSON does not allow. Remove the comment.',
  'outside-brackets':
    'Line {{line}}, "{{text}}", is among cards that are in brackets, but has none. Put it in brackets, or remove it.',
  'bad-quotes':
    'Line {{line}} has an entry that opens with a quotation mark but does not close with one. Write it as "an ""entry"" like this".',
  'bad-json':
    'It starts like JSON, but is not valid JSON ({{reason}}). If it is plain text, put its first entry in quotation marks.',
  'json-shape': 'Its JSON must be an array, or an object that holds one array.',
  project: 'It is a project from the deck maker, not a list. Open it as a project.',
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
  'maybe-pairs':
    'Semicolons on line {{line}} could be between pairs, such as "{{text}}", or between whole entries. Set {{column}} to 1 or 2 to read one side of each pair, or set {{separator}} to semicolon.',
  'maybe-continued':
    'Line {{line}}, "{{text}}", has no separator, so it could continue the row above or be a row of its own. Set {{loneLines}} to join or to keep.',
  'many-sides':
    'Line {{line}} has more than two cells. Set {{pairColumns}} to the two that make a pair, or put quotation marks round text that holds a separator.',
  'one-side':
    'Pairs need two columns. Write one pair a line, with a comma or a tab between its sides, or set {{pairColumns}} to two of them.',
  'half-pair':
    'Line {{line}}, "{{text}}", has nothing in column {{number}}. Fill it in, or remove the line.',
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
  'kept-lone':
    'Read line {{line}}, "{{text}}", as a row of its own. If it continues the row above, set {{loneLines}} to join.',
  'skipped-outside':
    'Skipped line {{line}}, "{{text}}", which is not in brackets as the cards are.',
  'chose-columns': 'Read only columns {{numbers}}. Set {{pairColumns}} to read others.',
  'look-alike':
    '"{{text}}" on line {{line}} differs from "{{other}}" only in letter case. They count as two symbols.',
  'merged-case':
    'Read "{{text}}" on line {{line}} as "{{other}}", and likewise any other symbols that differ only in letter case.',

  'list.file': 'Read a file',
  'list.reading': 'Reading {{name}}.',
  'list.unreadable': '{{name}} could not be read. Choose it again.',
  'list.type': 'Type instead',
  'list.auto': 'Automatic',
  'list.headerRows': 'Header rows',
  'list.labelColumns': 'Label columns',
  'list.noteColumns': 'Note columns',
  'list.column': 'Column',
  'list.column.all': 'all',
  'list.separator': 'Separator',
  'list.control': '“{{label}}”',
  'list.pairColumns': 'Columns',
  'list.encoding': 'Encoding',
  'list.sheet': 'Sheet',
  'list.choose': 'Choose',
  'list.loneLines': 'Lone lines',
  'list.loneLines.join': 'join',
  'list.loneLines.keep': 'keep',
  'separator.comma': 'comma',
  'separator.semicolon': 'semicolon',
  'separator.tab': 'tab',
  'separator.bar': 'bar',
  'separator.space': 'space',
  'separator.none': 'none',
  'separator.colon': 'colon',
  'table.title': 'The table as it was read',
  'table.hint.list': 'Pick the column to use. If a row is a header, pick its number.',
  'table.hint.pairs': 'Pick the two columns to use. If a row is a header, pick its number.',
  'table.hint.deck':
    'Pick any column of names or notes, to leave it out. If a row is a header, pick its number.',
  'table.column': 'Column {{number}}',
  'table.line': 'Line',
  'table.header': 'Line {{line}} is a header',
  'table.rest': 'Rows in all: {{total, number}}.',
} as const;

/**
 * A sentence for each `Remark` on a user's file, and the labels of the browser's controls, whose keys
 * have a dot. Besides a remark's values, pass what the user knows each option as, a flag or a label:
 * `headerRows`, `separator`, `encoding`, `sheet`, `column`, `pairColumns`, `loneLines`,
 * `labelColumns` and `noteColumns`.
 */
export const listMessages = { name: 'lists', en } as const;
