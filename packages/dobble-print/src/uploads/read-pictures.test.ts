import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Raster } from '../artwork.js';
import { addPictures, LIMITS, type DeckSymbol } from '../maker.js';
import { codec } from '../node.js';
import { colourAt } from '../testing/ink.js';
import { plain, problemOf, svg, upload } from '../testing/samples.js';

function pixelsOf(symbol?: DeckSymbol) {
  const [header, data] = (symbol!.picture as Raster).source.split(',');
  return codec.decode(Buffer.from(data!, 'base64'), header!.includes('png') ? 'png' : 'jpeg', 800);
}
const disc = svg('<circle cx="50" cy="50" r="30" fill="red"/>');

it('reads four formats in the order of their names, and passes over stray files', async () => {
  const { symbols, problems } = await upload({
    'Thumbs.db': 'x',
    '._2.png': 'x',
    'notes.txt': 'x',
    '10.JPG': await plain(30, 20, 'red').jpeg().toBuffer(),
    '2.png': await plain(30, 20, 'green').toColourspace('grey16').png().toBuffer(),
    '2.webp': await plain(30, 20, 'blue').webp().toBuffer(),
    'red_disc.svg': disc,
    'unsized.svg': svg('<circle cx="9" cy="9" r="9"/>', ''),
  });
  expect(symbols.map(({ name }) => name)).toEqual(['2', '2.webp', '10', 'red disc', 'unsized']);
  expect(problems).toEqual([]);
});

it('names each picture that it cannot use, and keeps the rest', async () => {
  const good = await plain(300, 200, 'red').png().toBuffer();
  const { symbols, problems } = await upload({
    'a.png': good,
    'a (copy).png': good,
    'b.png': good.subarray(0, good.length / 2),
    'c.jpg': '',
    'd.heic': 'not a picture',
    'e.png': await plain(9, 9, 'white').png().toBuffer(),
    'f.svg': svg('<circle'),
  });
  expect(symbols.map(({ name }) => name)).toEqual(['a']);
  expect(problems.map(({ code, values }) => `${values.name} ${code}`)).toEqual([
    'a (copy).png picture-repeated',
    'b.png picture-unreadable',
    'c.jpg picture-unreadable',
    'd.heic picture-unreadable',
    'e.png picture-blank',
    'f.svg picture-unreadable',
  ]);
});

it('reads the other formats that sharp does, unless the codec knows only four', async () => {
  const files = {
    'a.gif': await plain(30, 20, 'red').gif().toBuffer(),
    'b.avif': await plain(30, 20, 'blue').avif({ effort: 0 }).toBuffer(),
    'c.tif': await plain(30, 20, 'lime').tiff().toBuffer(),
  };
  const { symbols, problems } = await upload(files);
  expect(problems).toEqual([]);
  const colours = await Promise.all(
    symbols.map(async (each) => colourAt(await pixelsOf(each), 9, 9)),
  );
  expect(colours.map((colour) => colour.findIndex((value) => value > 200))).toEqual([0, 2, 1]);

  const { decode, encode } = codec;
  const gif = new File([new Uint8Array(files['a.gif'])], 'a.gif');
  expect(await addPictures([], [gif], { decode, encode })).toMatchObject({
    problems: [{ code: 'picture-unreadable' }],
  });
});

it('says how to convert an iPhone’s picture', async () => {
  const photo = readFileSync(new URL('../../samples/phone.heic', import.meta.url));
  expect(await upload({ 'IMG_1.HEIC': photo, 'renamed.jpg': photo })).toEqual({
    symbols: [],
    problems: [
      { code: 'picture-unreadable', values: { name: 'IMG_1.HEIC' } },
      { code: 'picture-unreadable', values: { name: 'renamed.jpg' } },
    ],
    warnings: [{ code: 'warning.heic', values: {} }],
  });
});

it('unzips an SVG, but not past the limit', async () => {
  const { symbols, problems } = await upload({
    'disc.svgz': gzipSync(disc),
    'torn.svgz': gzipSync(disc).subarray(0, 40),
    'vast.svgz': gzipSync(Buffer.alloc(LIMITS.pictureBytes + 1), { level: 1 }),
  });
  expect(symbols.map(({ name }) => name)).toEqual(['disc']);
  expect(problems.map(({ code }) => code)).toEqual(['picture-unreadable', 'picture-bytes']);
});

it('keeps a picture that may print badly, and names it', async () => {
  const html = '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">TAXI</p></foreignObject>';
  const { symbols, warnings } = await upload({
    'ghost.svg': svg('<circle cx="50" cy="50" r="30" opacity="0.06"/>'),
    'hair.svg': svg(
      '<circle cx="50" cy="50" r="45" fill="none" stroke="black" stroke-width="0.04"/>',
    ),
    'label.svg': svg(`<circle cx="50" cy="50" r="30" fill="pink"/>${html}`),
    'line.svg': svg(
      '<circle cx="50" cy="50" r="30" fill="none" stroke="black" stroke-width="0.5"/>',
    ),
    'stand-in.svg': svg(`<circle cx="50" cy="50" r="30"/><switch>${html}<text/></switch>`),
    'white.svg': svg('<circle cx="50" cy="50" r="30" fill="white"/>'),
    'yellow.svg': svg('<circle cx="50" cy="50" r="30" fill="yellow"/>'),
  });
  expect(symbols).toHaveLength(7);
  expect(warnings.map(({ code, values }) => `${values.name} ${code}`)).toEqual([
    'ghost.svg warning.faint',
    'hair.svg warning.faint',
    'label.svg warning.html',
    'white.svg warning.faint',
  ]);
});

it('checks the limits on count, bytes and pixels before it decodes anything', async () => {
  const watched = { ...codec, decode: vi.fn(codec.decode) };
  const header = await plain(1, 1, 'red').png().toBuffer();
  header.writeUInt32BE(9000, 16);
  header.writeUInt32BE(8000, 20);
  const vast = new File([header], 'vast.png');
  const heavy = { name: 'heavy.png', size: LIMITS.pictureBytes + 1, arrayBuffer: vi.fn() };

  expect((await addPictures([], [heavy, vast], watched)).problems).toEqual([
    { code: 'picture-bytes', values: { name: 'heavy.png', limit: 50 } },
    { code: 'picture-pixels', values: { name: 'vast.png', width: 9000, height: 8000, limit: 64 } },
  ]);
  const crowd = Array.from({ length: 601 }, () => new File([disc], 'disc.svg'));
  expect(await problemOf(() => addPictures([], crowd, watched))).toHaveProperty(
    'code',
    'too-many-symbols',
  );
  expect(heavy.arrayBuffer).not.toHaveBeenCalled();
  expect(watched.decode).not.toHaveBeenCalled();
});

it('turns a JPEG with EXIF orientation 6 upright', async () => {
  const halves =
    '<rect width="40" height="20" fill="blue"/><rect width="20" height="20" fill="red"/>';
  const onItsSide = sharp(svg(halves, 'width="40" height="20"')).withMetadata({ orientation: 6 });
  const pixels = await pixelsOf(
    (await upload({ 'a.jpg': await onItsSide.jpeg().toBuffer() })).symbols[0],
  );
  expect([pixels.width, pixels.height]).toEqual([20, 40]);
  expect(colourAt(pixels, 10, 5)[0]).toBeGreaterThan(240);
  expect(colourAt(pixels, 10, 35)[2]).toBeGreaterThan(240);
});

it('cuts clip art out of its white ground, and keeps the white inside it', async () => {
  const ring = svg('<circle cx="50" cy="50" r="25" fill="none" stroke="red" stroke-width="10"/>');
  const bytes = await sharp(ring).flatten({ background: 'white' }).png().toBuffer();
  const pixels = await pixelsOf((await upload({ 'ring.png': bytes })).symbols[0]);
  expect(pixels.width).toBe(60);
  expect(colourAt(pixels, 1, 1)[3]).toBe(0);
  expect(colourAt(pixels, 30, 30)).toEqual([255, 255, 255, 255]);
});

it.each([
  'viewBox="0 0 100 100"',
  'width="2" height="2" viewBox="0 0 100 100"',
  'width="20000" height="20000" viewBox="0 0 100 100"',
  'width="100%" height="100%" viewBox="0,0,100,100"',
  'width="100" height="100"',
])('draws an SVG with %s sharply', async (attributes) => {
  const { symbols } = await upload({
    'a.svg': svg('<circle cx="50" cy="50" r="50"/>', attributes),
  });
  const pixels = await pixelsOf(symbols[0]);
  expect(pixels.width).toBe(800);
  expect([colourAt(pixels, 114, 114)[3], colourAt(pixels, 120, 120)[3]]).toEqual([0, 255]);
});

it('neither runs an SVG’s scripts nor fetches what it refers to', async () => {
  const green = await plain(9, 9, 'lime').png().toBuffer();
  const answer = vi.fn((_: unknown, response: { end: (body: Buffer) => void }) =>
    response.end(green),
  );
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'print-'));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, 'green.png');
  writeFileSync(file, green);

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const redUnder = async (href: string) => {
    const body = `<style>@import "${url}";</style><script>fetch("${url}")</script><rect width="100" height="100" fill="red"/><image width="100" height="100" xlink:href="${href}"/>`;
    const pixels = await pixelsOf((await upload({ 'a.svg': svg(body) })).symbols[0]);
    return colourAt(pixels, 400, 400)[0]! > 200;
  };
  for (const href of [url, file, pathToFileURL(file).href]) expect(await redUnder(href)).toBe(true);
  expect(await redUnder(`data:image/png;base64,${green.toString('base64')}`)).toBe(false);
  expect(answer).not.toHaveBeenCalled();
});
