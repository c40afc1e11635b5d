import { describe, expect, it } from 'vitest';
import { LIMITS, readList, readSymbols, type ListOptions } from './index.js';
import { file, outcome, sample } from './testing/outcome.js';

const read = (text: string, options?: ListOptions) =>
  outcome(readList(file(text), options), (entry) => entry.text);
const lines = (text: string) => outcome(readList(file(text)), (entry) => entry.line);

describe('a list', () => {
  it.each([
    ['one entry a line', 'ice cream\ncafé\n熊猫\n'],
    ['Windows line ends and a byte-order mark', '\uFEFFice cream\r\ncafé\r\n熊猫'],
    ['old Mac line ends', 'ice cream\rcafé\r熊猫\r'],
    ['blank rows and stray spaces', '\n  ice\u00A0 cream \n\n,,\ncafé\t\n熊猫\n\n'],
    ['separate accents and invisible marks', 'ice cream\ncafe\u0301\u200B\n\u202E熊猫'],
    ['a code fence from a chat', '```csv\nice cream\ncafé\n熊猫\n```'],
    ['commas in a row', 'ice cream, café, 熊猫,'],
    ['semicolons in a row', 'ice cream;café;熊猫'],
    ['tabs in a row', 'ice cream\tcafé\t熊猫'],
    ['trailing separators', 'ice cream;;\ncafé;;\n熊猫;;'],
    ['an empty first column', ',ice cream\n,café\n,熊猫'],
    ["Excel's separator line", 'sep=;\r\nice cream;café;熊猫'],
    ['quotes with spaces around them', ' "ice\ncream" , "café", "熊猫" '],
    ['typed numbers', '1. ice cream\n2. café\n3. 熊猫'],
    ['numbers with no space after them', '1.ice cream\n2.café\n3.熊猫'],
    ['numbers in brackets', '(1) ice cream\n(2) café\n(3) 熊猫'],
    ['Chinese numbering', '1、ice cream\n2、café\n3、熊猫'],
    ['Arabic digits', '١. ice cream\n٢. café\n٣. 熊猫'],
    ['Devanagari digits', '१) ice cream\n२) café\n३) 熊猫'],
    ['dashes', '- ice cream\n- café\n- 熊猫'],
    ["Word's bullets", '\uf0b7\tice cream\n\uf0b7\tcafé\n\uf0b7\t熊猫'],
    ['Chinese commas in a row', 'ice cream，café，熊猫'],
    ['Japanese commas in a row', 'ice cream、café、熊猫\n'],
    ['Arabic commas in a row', 'ice cream، café، 熊猫'],
    ['a column of row numbers', '1,ice cream\n2,café\n3,熊猫'],
    ['a title and headed columns', 'Week 3,\nNotes,Word\ncold,ice cream\n,café\nzoo,熊猫'],
    ['columns headed in French', 'Mot;Notes\nice cream;froid\ncafé;\n熊猫;zoo'],
    ['a JSON array', '["ice cream", "café", " 熊猫", ""]'],
    ['JSON in an object', '{"title": "a", "words": ["ice cream", "café", "熊猫"]}'],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(['ice cream', 'café', '熊猫']);
  });

  it('keeps commas that are quoted, or that stand between semicolons', () => {
    expect(read('"salt, fine"\n"a ""b"""\n12" pizza')).toEqual([
      'salt, fine',
      'a "b"',
      '12" pizza',
    ]);
    expect(read('1,5;2,5;3,5')).toEqual(['1,5', '2,5', '3,5']);
  });

  it.each(['- 1\n- 2\n- 3', '-ing\n-ed\n-ly', '1.5\n2.5\n3.5', '你好，老師\n謝謝，再見'])(
    'keeps the signs that belong to the entries of %j',
    (text) => {
      expect(read(text)).toEqual(text.split('\n'));
    },
  );

  it.each(['{\\rtf1\\ansi cat\\\ndog}', '%PDF-1.7\n\uFFFD', '<!DOCTYPE html>\n<p>cat</p>'])(
    'names a formatted document as one: %j',
    (text) => {
      expect(read(text)).toEqual({ code: 'document' });
    },
  );

  it('gives each entry the line that an editor shows', () => {
    expect(lines('sep=,\r\n\r\n"a\r\nb"\r\nc\r\n\r\nd')).toEqual([3, 5, 7]);
    expect(lines('{"x": {"y": [1]},\n"z": [\n"a\\",[",\n\n"b", "c"\n]}')).toEqual([3, 5, 5]);
  });

  it.each([
    'Word',
    'Symbols',
    'Animals',
    'my pets:',
    'spelling list',
    'week 3 at school',
    'my pets\n',
  ])('asks whether %j at the top is a title, and takes either answer', (title) => {
    const text = `${title}\ncat\ndog\nhen`;
    expect(read(text)).toEqual({ code: 'maybe-header', line: 1, text: title.trim(), rows: 1 });
    expect(read(text, { headerRows: 1 })).toEqual(['cat', 'dog', 'hen']);
    expect(read(text, { headerRows: 0 })).toEqual([title.trim(), 'cat', 'dog', 'hen']);
  });

  it.each([
    ['Animals\nCat\nDog\nHen'],
    ['animals\ncat\ndog\nhen'],
    ['Week 3\nCat\nRed fox\nHen'],
    ['Farmyard\n\nCat\nDog\nHen'],
    ['FARMYARD\nCat\nDog\nHen'],
    ['mots\nchat\nchien\npoule'],
    ['動物\n貓\n狗\n雞'],
  ])('asks about a title that is written much like its entries: %j', (text) => {
    expect(read(text)).toMatchObject({ code: 'maybe-header', line: 1, rows: 1 });
  });

  it('says that it kept a first line which nothing tells from a title, unless it was told to', () => {
    const names = file('Robins\nAda\nBen\nCy');
    expect(readList(names)).toMatchObject({
      items: { length: 4 },
      notes: [{ code: 'kept-first', values: { line: 1, text: 'Robins' } }],
    });
    expect(readList(names, { headerRows: 0 })).toMatchObject({ notes: [] });
    expect(readList(file('ant\nbee\ncat\ndog'))).toMatchObject({ notes: [] });
  });

  it.each([
    ['כלב\nחתול\nדג', []],
    ['ねこ\nいぬ\nさかな', []],
    ['पानी\nकमला\nकिताब', []],
    ['חיות בית\nכלב\nחתול\nדג', ['kept-first']],
    ['こんしゅうのことば\nねこ\nいぬ\nさかな', ['kept-first']],
  ])('without capitals, notes a first line only if its length stands out: %j', (text, codes) => {
    expect(readList(file(text))).toMatchObject({ notes: codes.map((code) => ({ code })) });
  });

  it('does not take the entries above a blank row for titles', () => {
    expect(read('cat\n\ndog\nhen\nowl')).toHaveLength(4);
    expect(read('cat\nred fox\n\ndog\nhen\nowl')).toHaveLength(5);
  });

  it('counts a title and a header together', () => {
    expect(read('My pets\n\nWord\ncat\ndog\nhen')).toMatchObject({ line: 3, rows: 2 });
  });

  it('asks what several rows of several cells mean, and takes any answer', () => {
    const text = '1,5\n2,5';
    expect(read(text)).toEqual({ code: 'many-columns', line: 1 });
    expect(read(text, { separator: 'none' })).toEqual(['1,5', '2,5']);
    expect(read(text, { column: 1 })).toEqual(['1', '2']);
    expect(read(text, { column: 'all' })).toEqual(['1', '5', '2', '5']);
    expect(read(text, { column: 3 })).toEqual({ code: 'empty-column', number: 3 });
  });

  it('asks whether the spaces in a lone line separate entries', () => {
    expect(read('cat "ice cream" hen')).toEqual({ code: 'maybe-spaces', line: 1 });
    expect(read('cat "ice cream" hen', { separator: 'space' })).toEqual([
      'cat',
      'ice cream',
      'hen',
    ]);
  });

  it.each([
    [' \n,,\n', { code: 'empty' }],
    ['cat\n"dog\nhen', { code: 'bad-quotes', line: 2 }],
    ['cat\n\x1b[2Jdog', { code: 'control-code', line: 2, character: 'U+001B' }],
    ['["cat", "\\u009b"]', { code: 'control-code', character: 'U+009B' }],
    ['["cat",', { code: 'bad-json' }],
    ['{"a": [], "b": []}', { code: 'json-shape' }],
    ['["cat",\nnull]', { code: 'json-item', item: 2, line: 2 }],
  ])('refuses %j with the cause', (text, problem) => {
    expect(read(text)).toMatchObject(problem);
  });

  it.each([
    ['latin1', 'café', 'garbled'],
    ['utf16le', 'thé\ncat', 'garbled'],
    ['utf16le', 'cat\ndog', 'control-code'],
  ] as const)('refuses %s %j rather than guess', (encoding, text, code) => {
    expect(readList(Buffer.from(text, encoding))).toMatchObject({ problem: { code } });
  });

  it('honours a byte-order mark, and otherwise the encoding that it is given', () => {
    const words = (bytes: Uint8Array, encoding?: string) =>
      outcome(readList(bytes, { encoding }), (entry) => entry.text);
    const [unicode, ansi] = [sample('excel-unicode.txt'), sample('excel-ansi.csv')];
    expect(words(unicode)).toEqual(expect.arrayContaining(['chien', 'chèvre', 'élan']));
    expect(words(Buffer.from(unicode).swap16(), 'windows-1252')).toEqual(words(unicode));
    expect(words(ansi)).toEqual({ code: 'garbled', line: 3 });
    expect(words(ansi, 'windows-1252')).toEqual(expect.arrayContaining(['cœur', 'élan']));
    expect(words(new Uint8Array([0x94, 0x4c]), 'shift_jis')).toEqual(['猫']);
    expect(words(ansi, 'ansi')).toEqual({ code: 'unknown-encoding', text: 'ansi' });
  });

  it.each(['Word,Meaning,Notes', 'Français;Anglais', 'Week 3\nWord\tClue', 'Word,Page', 'Words'])(
    'has no entries if it is only the header %j',
    (text) => {
      expect(read(text)).toMatchObject({ code: 'header-only' });
      expect(read(text, { mayBeEmpty: true })).toEqual([]);
    },
  );

  it('skips a header of languages, but not a list of them', () => {
    expect(read('Français;Anglais\nChat;Cat\nOie;Goose', { column: 1 })).toEqual(['Chat', 'Oie']);
    expect(read('Français;French\nAnglais;English', { column: 2 })).toEqual(['French', 'English']);
    expect(read('French, German, Greek, Latin')).toHaveLength(4);
  });

  it.each(['', '[]', '\n'])('may be %j where no entries are needed', (text) => {
    expect(read(text, { mayBeEmpty: true })).toEqual([]);
  });

  it.each([
    ["export const WORDS = [\n  'plant',\n  'grape',\n]", 'source-code', 1],
    ['# fruit\nWORDS = [\n    "plant",\n]', 'source-code', 2],
    ['module.exports = ["plant", "grape"];', 'source-code', 1],
    ['class W {\n  static String[] words = {"plant"};\n}', 'source-code', 2],
    ['// fruit\n["plant", "grape"]', 'json-comment', 1],
    ['\n/* fruit,\n * ripe */\n{"words": ["plant"]}', 'json-comment', 2],
    ['[\n"plant", // green\n"grape"]', 'json-comment', 2],
  ])('names %j as code, or its comment', (text, code, line) => {
    expect(read(text)).toEqual({ code, line });
  });

  it('does not take keywords or sums for code', () => {
    expect(read('const\nexport\ny = (x + 1)\nlet x = 5\nA = {1}', { headerRows: 0 })).toHaveLength(
      5,
    );
  });

  it('may start with a bracket once its separator is given', () => {
    expect(read('[n] cat\n[v] run', { separator: 'tab' })).toEqual(['[n] cat', '[v] run']);
  });

  it('tells an endless cell from a quotation mark left open', () => {
    expect(read(`cat\n${'"'.repeat(99_999)}`)).toMatchObject({ code: 'too-long', line: 2 });
    expect(read(`cat\n"dog\n${'hen\n'.repeat(9999)}`)).toEqual({ code: 'bad-quotes', line: 2 });
    expect(read(`"${'""'.repeat(LIMITS.entryLength)}"`)).toEqual(['"'.repeat(LIMITS.entryLength)]);
  });

  it('is refused past each limit', () => {
    const huge = new Uint8Array(LIMITS.bytes + 1);
    expect(readList(huge)).toMatchObject({ problem: { code: 'too-large' } });
    expect(read('\n'.repeat(LIMITS.lines + 1))).toMatchObject({ code: 'too-many-lines' });
    expect(read(','.repeat(LIMITS.cells + 1))).toMatchObject({ code: 'too-many-cells' });
    expect(read('a'.repeat(LIMITS.entryLength))).toHaveLength(1);
    expect(read('a'.repeat(LIMITS.entryLength + 1))).toMatchObject({ code: 'too-long', line: 1 });
  });
});

it('refuses a repeated symbol with both its lines, whichever way its accent is written', () => {
  expect(outcome(readSymbols(file('café\ndog\n\ncafe\u0301')), String)).toEqual({
    code: 'repeated',
    text: 'café',
    first: 1,
    line: 4,
  });
});

it('keeps symbols that differ only in letter case, and says so', () => {
  expect(readSymbols(file('cat\ndog\nCat'))).toMatchObject({
    items: { length: 3 },
    notes: [{ code: 'look-alike', values: { text: 'Cat', line: 3, other: 'cat' } }],
  });
});
