import { describe, expect, it } from 'vitest';
import { readList, readPairs, type ListOptions, type PairOptions } from './index.js';
import { file, outcome, sample } from './testing/outcome.js';

const bytes = (given: string | Uint8Array) => (typeof given === 'string' ? file(given) : given);
const read = (given: string | Uint8Array, options?: PairOptions) =>
  outcome(readPairs(bytes(given), options), ({ first, second }) => `${first}=${second}`);
const words = (given: string | Uint8Array, options?: ListOptions) =>
  outcome(readList(bytes(given), options), ({ text }) => text);

const SEVEN = 'perro=dog gato=cat cerdo=pig oveja=sheep vaca=cow cabra=goat pato=duck'.split(' ');
const TERMS = SEVEN.map((pair) => pair.split('=')[0]);
const THREE = SEVEN.slice(0, 3);

describe('pairs', () => {
  it.each([
    ['tabs', 'perro\tdog\ngato\tcat\ncerdo\tpig'],
    ['commas', 'perro, dog\n\ngato, cat\ncerdo, pig'],
    ['languages as a header', 'Español;English\nperro;dog\ngato;cat\ncerdo;pig'],
    ['a title and more columns', 'Week 3\nNotes,Meaning,Word\na,dog,perro\n,cat,gato\n,pig,cerdo'],
    ['Chinese commas', 'perro，dog\ngato，cat\ncerdo，pig'],
    ['row numbers', '1,perro,dog\n2,gato,cat\n3,cerdo,pig'],
    ['blank columns', ',perro,,dog,\n,gato,,cat,\n,cerdo,,pig,'],
    ['JSON', '[["perro", "dog"], ["gato", "cat"], ["cerdo", "pig"]]'],
  ])('read the same with %s', (_, text) => {
    expect(read(text)).toEqual(THREE);
  });

  it('may have numbers on one side', () => {
    expect(read('1,one\n2,two')).toEqual(['1=one', '2=two']);
  });

  it('are asked about when there are more columns, and take either order', () => {
    const text = 'perro,dog\ngato,cat,tom';
    expect(read(text)).toEqual({ code: 'many-sides', line: 2 });
    expect(read(text, { pairColumns: [2, 1] })).toEqual(['dog=perro', 'cat=gato']);
  });

  it('need both sides, unless the second is optional', () => {
    const optional = { secondIsOptional: true };
    expect(read('perro\ngato')).toEqual({ code: 'one-side' });
    expect(read('perro\tdog\ngato\t')).toMatchObject({ code: 'half-pair', line: 2, number: 2 });
    expect(read('perro\tdog\ngato\t', optional)).toEqual(['perro=dog', 'gato=']);
    expect(read('perro,dog\ngato', optional)).toEqual(['perro=dog', 'gato=']);
    expect(read('1,perro\n2,gato', optional)).toEqual(['perro=', 'gato=']);
    expect(read('perro,dog\n,cat', optional)).toMatchObject({ code: 'half-pair', number: 1 });
  });

  it('limit the length only of the cells that are used', () => {
    const text = `perro\tdog\t${'long '.repeat(99)}\ngato\tcat\t`;
    expect(read(text, { pairColumns: [1, 2] })).toHaveLength(2);
    expect(read(text, { pairColumns: [1, 3] })).toMatchObject({ code: 'too-long', line: 1 });
  });
});

describe('an export from Anki', () => {
  it.each(['anki-plain.txt', 'anki-html.txt'])('gives its pairs, or one side: %s', (name) => {
    expect(read(sample(name))).toEqual(SEVEN);
    expect(words(sample(name))).toMatchObject({ code: 'many-columns' });
    expect(words(sample(name), { column: 1 })).toEqual(TERMS);
  });

  it('still reads when its settings are counted as header rows', () => {
    expect(words(sample('anki-html.txt'), { column: 1, headerRows: 3 })).toEqual(TERMS);
  });

  it.each(['My animals', 'Front\tBack'])('asks about %j under its settings', (text) => {
    const edited = `#separator:tab\n#html:true\n${text}\nperro\tdog\ngato\tcat\ncerdo\tpig`;
    expect(read(edited)).toMatchObject({ code: 'maybe-header', line: 3, rows: 3 });
    expect(read(edited, { headerRows: 3 })).toEqual(THREE);
    expect(words(edited, { column: 1, headerRows: 0 })).toHaveLength(4);
  });

  it('has its separator and its columns of tags, decks and ids honoured', () => {
    const head = '#separator:Pipe\n#guid column:1\n#deck column:2\n#tags column:5\n';
    const text = `${head}"a#1"|Farm|perro|dog, hound|pets\nb2|Farm|gato|cat, tom|`;
    expect(read(text)).toEqual(['perro=dog, hound', 'gato=cat, tom']);
    expect(words(text, { column: 3 })).toEqual(['perro', 'gato']);
    expect(read('#separator:;\n#columns:Back;Word\ndog;perro')).toEqual(['perro=dog']);
  });

  it('reads once a spreadsheet has saved it with another separator', () => {
    const pairs = ['perro=dog', 'gato=cat'];
    expect(read('#separator:tab;\n#html:true;\nperro;dog\ngato;cat')).toEqual(pairs);
    expect(read('#separator:tab\n#tags column:3\nperro,dog,\ngato,cat,pets')).toEqual(pairs);
    expect(words('#separator:tab\nyes, please\nno, thanks')).toEqual(['yes, please', 'no, thanks']);
  });

  it('has no entry for a comment, or for the settings of a second export', () => {
    const head = '#separator:tab\n#html:true\n';
    expect(words(`${head}# Week 3\nperro\n${head}gato`)).toEqual(['perro', 'gato']);
  });

  it('loses markup, but not what only looks like it', () => {
    const field = '"<div class=""a"">{{c1::fish::hint}}<br>&amp; chips</div><img src=""a.png"">"';
    expect(read(`#html:true\n${field}\t&lt;b&gt; 1 < 2`)).toEqual(['fish & chips=<b> 1 < 2']);
    expect(read('#html:false\n<b>[sound:b.mp3]\t&amp;')).toEqual(['<b>=&amp;']);
    expect(read('<b>vaca</b>[sound:vaca.mp3]\tcow\ngato\tcat')).toEqual(['vaca=cow', 'gato=cat']);
    expect(words('<b>\n#tag')).toEqual(['<b>', '#tag']);
  });
});

describe('an export from Quizlet', () => {
  it('may have semicolons between its rows', () => {
    const rows = sample('quizlet-semicolon-rows.txt');
    expect(read(rows)).toEqual(SEVEN);
    expect(read(rows.toString().replaceAll(',', '\t'))).toEqual(SEVEN);
    expect(read('perro,dog, hound\npet;gato,cat;')).toEqual(['perro=dog, hound pet', 'gato=cat']);
    expect(words(rows)).toEqual({ code: 'maybe-pairs', line: 1, text: 'perro, dog' });
    expect(words(rows, { column: 1 })).toEqual(TERMS);
    expect(words(rows, { separator: 'semicolon' })).toContain('perro,dog');
  });

  it('is not seen in other uses of semicolons', () => {
    expect(words('salt, fine;oil, olive')).toEqual(['salt, fine', 'oil, olive']);
    expect(read('a,b;c,d\ne,f;g,h')).toEqual(['a,b=c,d', 'e,f=g,h']);
    expect(read('perro\tdog; hound; cur\ngato\tcat; tom')).toContain('gato=cat; tom');
  });

  it('is asked about when a line may continue a definition', () => {
    const lines = sample('quizlet-multiline.txt');
    const question = { code: 'maybe-continued', line: 2, text: 'pet' };
    expect(read(lines)).toEqual(question);
    expect(words(lines, { column: 1 })).toEqual(question);
    expect(read(lines, { loneLines: 'join' })).toEqual(['perro=dog, hound pet', ...SEVEN.slice(1)]);
    expect(words(lines, { column: 1, loneLines: 'join' })).toEqual(TERMS);
    expect(words(lines, { column: 1, loneLines: 'keep' })).toContain('pet');
  });

  it('gets a note for such a line if it has commas, as a typed list may', () => {
    expect(readList(file('perro,dog\npet\ngato,cat'), { column: 1 })).toMatchObject({
      notes: [{ code: 'kept-lone', values: { line: 2 } }],
    });
  });

  it('may start a cell with a quotation, as copied cells may', () => {
    expect(read('hola\t"hello", hi\nadiós\t"a ""b"""')).toEqual([
      'hola="hello", hi',
      'adiós=a "b"',
    ]);
  });
});
