import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getWorldFromInput, worldToText } from '@sprout-arcade/byow-core';
import { checkWorld, readWorld, USUAL_LEGEND, type Sheet } from '@sprout-arcade/grader/grade';
import { sweep } from '@sprout-arcade/testing';
import { expect, test } from 'vitest';
import { runInProcess } from '../testing/in-process.js';
import { scratchFolder } from '../testing/run.js';

const posix = test.skipIf(process.platform === 'win32');

/** Right for prime orders alone, as the article's generator is. */
const DECK = `awk -v k="$1" 'BEGIN { n = k - 1; if (k > 9) exit 3
  for (m = 0; m <= n; m++) for (c = 0; c < n; c++) {
    for (x = 0; x < n; x++) printf "p%d_%d,", (m < n ? x : c), (m < n ? (m * x + c) % n : x)
    print "d" m }
  for (m = 0; m < n; m++) printf "d%d,", m
  print "d" n }'`;

/** Takes every guess for a miss, and exits at an id that it did not give. */
const SERVER = `import { createServer } from 'node:http';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
const [word] = readFileSync(process.env.ARCADE_ANSWERS, 'utf8').split('\\n');
let users = 0;
createServer(async (request, response) => {
  const { user_id, guess } = await json(request);
  if (user_id >= users) throw new RangeError('no such user');
  const guess_results = Array.from(guess ?? '', (letter, at) => (letter === word[at] ? 0 : 2));
  response.end(JSON.stringify(guess ? { reply_status: 0, guess_results } : { user_id: users++ }));
}).listen(process.env.PORT, '127.0.0.1');`;

function folderWith(files: Record<string, string>) {
  const home = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  return home;
}

posix('a sheet, its JSON and Gradescope’s results give the same marks and failures', async () => {
  const home = folderWith({ 'deck.sh': DECK });
  const args = ['grade', 'dobble', '--run', 'sh deck.sh'];
  const text = await runInProcess([...args, '--gradescope', 'results.json'], { home });
  expect(text.status).toBe(1);
  expect(text.stdout).toMatch(/LOST +2\/3 +5 symbols a card \*\n/);
  expect(text.stdout).toMatch(/Repeat: +sh deck.sh 5\n[^]*Dobble generator: 21 of 27\n$/);

  const sheet = JSON.parse((await runInProcess([...args, '--json'], { home })).stdout) as Sheet;
  expect(sheet).toMatchObject({ score: 21, outOf: 27 });
  expect(sheet.lines[0]).toMatchObject({
    name: '2 symbols a card',
    score: 3,
    outOf: 3,
    failure: null,
  });
  expect(JSON.parse(readFileSync(join(home, 'results.json'), 'utf8'))).toMatchObject({
    score: 21,
    ['output_format']: 'text',
    tests: sheet.lines.map(({ score, outOf, failure }) => ({
      score,
      ['max_score']: outOf,
      status: failure ? 'failed' : 'passed',
      output: failure ?? '',
    })),
  });
});

posix(
  'in a class, one that is missing, floods or fails to build loses only its own marks',
  async () => {
    const home = folderWith({
      'in/=ana/deck.sh': DECK,
      'in/broken/deck.sh': DECK,
      'in/broken/build.sh': 'echo "line 3: no semicolon" >&2; exit 1',
      'in/empty/notes.txt': '',
      'in/floods/deck.sh': 'yes',
      'in/late.zip': '',
    });
    const { status, stderr } = await runInProcess(
      [
        'grade',
        'dobble',
        '--submissions',
        'in',
        '--run',
        'sh deck.sh',
        '--time-limit',
        '60',
      ].concat('--build', '[ ! -f build.sh ] || sh build.sh'),
      { home },
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('Not graded: late.zip.')]);
    const report = (name: string) => readFileSync(join(home, 'grades', name), 'utf8');
    expect(
      report('marks.csv')
        .split('\r\n')
        .slice(1, -1)
        .map((row) => row.split(',', 2).join()),
    ).toEqual([`"'=ana",21`, '"broken",0', '"empty",0', '"floods",0']);
    expect(report('broken.txt')).toMatch(/Every line was lost[^]*was not built[^]*no semicolon/);
    expect(report('floods.txt')).toContain('printed over 4,000,000 characters');
  },
);

posix(
  'a real process is asked about Snake’s rules, and what it prints cannot control a terminal',
  async () => {
    const program = `read size; while read verb n rest; do
    if [ "$verb" = age ]; then echo $((n < 30 ? n / 15 : 2)); else printf '\\033[2J\\n'; fi; done`;
    const { stdout } = await runInProcess(['grade', 'snake', '--run', 'sh snake.sh'], {
      home: folderWith({ 'snake.sh': program }),
    });
    expect(stdout).toContain("printf '%s\\n' '16 15' 'score 0 0 0 0 0' | sh snake.sh");
    expect(stdout).not.toContain('\x1b');
    expect(stdout).toMatch(/ok +3\/3 +Apple ageing[^]*Sprouthon: 3 of 100\n$/);
  },
);

posix('send starts a server with one hidden word, and says why it stopped', async () => {
  const home = folderWith({ 'server.mjs': SERVER });
  const args = [
    'wordle',
    'send',
    '--run',
    'node server.mjs',
    '--hide',
    'crane',
    '--time-limit',
    '60',
  ];
  const { status, stdout, stderr } = await runInProcess([...args, 'new', '1=crate', 'id:9=crate'], {
    home,
  });
  expect(stdout).toBe(
    'user 1 connects: id 0\nuser 1 guesses crate: OK, with CORRECT CORRECT CORRECT ABSENT CORRECT\n',
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('no such user')]);
});

posix('a command that repeats a failure reads the words as the grader did', async () => {
  const home = folderWith({ 'words.csv': '1,crane\n2,moist\n3,cat\n' });
  const line = 'grade wordle --run no-such-server --answers words.csv --column 2 --skip-invalid';
  const { stdout } = await runInProcess(line.split(' '), { home });
  expect(stdout).toContain(`${line.replace('grade wordle', 'wordle send')} new`);
});

posix('a server that never starts gets no marks, and one reason', async () => {
  const { status, stdout } = await runInProcess(['grade', 'wordle', '--run', 'no-such-server']);
  expect(status).toBe(1);
  expect(stdout.match(/the command was not found/g)).toHaveLength(1);
  expect(stdout).toMatch(/Sproutle: 0 of 100\n$/);
});

test.each([
  ['grade snake', /required option '--run/],
  ['grade snake --run a --run b', /Give it once/],
  ['grade dobble --run a --out marks', /Add --submissions/],
  ['grade dobble --run a --submissions nowhere', /cannot read nowhere/],
  ['grade dobble --run a --submissions . --gradescope r.json', /cannot be used with/],
  ['grade dobble --run a --gradescope nowhere/r.json', /cannot write nowhere/],
  ['grade byow --run a --wall @', /both --wall and --avatar/],
  ['grade wordle', /give --url .* or --run/],
  ['grade wordle --url http://localhost:1', /--answers FILE/],
  ['grade wordle --run a --answers mixed.txt', /"cat" on line 2 has 3 letters/],
  ['wordle send --url http://localhost:1 --hide crane new', /--hide needs --run/],
  ['wordle send --run a --hide crane,cat find', /words of one length/],
  ['byow check mixed.txt', /mixed.txt is no world: it has no wall/],
])('arcade %s is refused before anything is run', async (line, reason) => {
  const home = folderWith({ 'mixed.txt': 'crane\ncat\n' });
  const { status, stdout, stderr } = await runInProcess(line.split(' '), { home });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(reason)]);
  expect(existsSync(join(home, 'grades'))).toBe(false);
});

test('the arcade’s own worlds are valid', () => {
  for (let seed = 1; seed <= sweep(10, 300); seed++) {
    const world = readWorld(worldToText(getWorldFromInput(`N${seed}S`)), USUAL_LEGEND);
    expect(typeof world === 'string' ? world : checkWorld(world).problems).toEqual([]);
  }
});

test('byow check marks a hole in a wall, and gives its place as JSON', async () => {
  const world = worldToText(getWorldFromInput('N42S'));
  const valid = await runInProcess(['byow', 'check', '-'], { input: world });
  expect([valid.status, valid.stdout]).toEqual([0, expect.stringMatching(/^Valid: /)]);

  const input = world.replace(/#(?=,)/, ' ');
  const drawn = await runInProcess(['byow', 'check', '-'], { input });
  expect(drawn.status).toBe(1);
  expect(drawn.stdout).toMatch(/ X.*\| <\n[^]*beside unused space[^]*Not valid.\n$/);
  const { stdout } = await runInProcess(['byow', 'check', '-', '--json'], { input });
  expect(JSON.parse(stdout)).toMatchObject({ valid: false, problems: [{ code: 'missing-wall' }] });
});
