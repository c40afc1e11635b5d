import { readFileSync } from 'node:fs';
import type { Starter } from './starter.js';

interface Language {
  readonly source: string;
  readonly needs: string;
  readonly build?: string;
  readonly run: string;
  /** Further files, which are written as JSON. */
  readonly settings?: Readonly<Record<string, object>>;
}

const LANGUAGES: Readonly<Record<Starter['language'], Language>> = {
  python: { source: 'main.py', needs: 'Python 3.8 or later', run: 'python3 main.py' },
  cpp: {
    source: 'main.cpp',
    needs: 'g++, on Linux, macOS or WSL',
    build: 'g++ -std=c++17 -O2 -o main main.cpp',
    run: './main',
  },
  java: {
    source: 'Main.java',
    needs: 'JDK 17 or later',
    build: 'javac -d out Main.java',
    run: 'java -cp out Main',
  },
  // Node 20 cannot run TypeScript, and a grader starts the program too often to compile it each time.
  typescript: {
    source: 'main.ts',
    needs: 'Node 20 or later',
    build: 'npm install --no-audit && npx tsc',
    run: 'node main.js',
    settings: {
      'package.json': {
        private: true,
        type: 'module',
        devDependencies: { '@types/node': '^20.19.0', typescript: '^7.0.0' },
      },
      'tsconfig.json': {
        compilerOptions: { strict: true, module: 'nodenext', types: ['node'], skipLibCheck: true },
      },
    },
  },
};

const TASKS: Readonly<Record<Starter['game'], string>> = {
  wordle: `# Sproutle

Write the server of a word-guessing game. It answers \`POST /connect\` and \`POST /guess\`. The grader starts it with
\`PORT\` in its environment, and with \`ARCADE_ANSWERS\` and \`ARCADE_GUESSES\`, which name files of the answers and of every legal guess.`,
  snake: `# Sprouthon

Write Snake's rules, and an autopilot that fills the board. In a move, each segment takes the cell and direction of the
one before it, and keeps its colour. A new one takes the old tail's cell and direction, and the apple's colour. Only a
bare head may turn straight back.`,
  byow: `# Build Your Own World

Write a world builder. Its argument is a string of keys, and it prints the world. A seed, from 0 to 2⁶³ − 1, always
gives the same world. Keys may be in either case. Keep the save in a file.`,
  dobble: `# Dobble

Write a deck generator. Its argument is the number of symbols a card, and it prints one card a line.`,
};

const COURSE_PROJECT = `
## A course project

\`CourseProject.java\` wraps your own \`core.AutograderBuddy.getWorldFromInput\`, and reads tiles by your
\`isBoundaryTile\` and \`isGroundTile\`. Copy it beside your \`src\` folder, and put the course's jars in \`lib\`. Then run
this there, with \`;\` for \`:\` on Windows:

\`\`\`sh
arcade grade byow --build 'javac -encoding UTF-8 -cp "lib/*" -sourcepath src -d out CourseProject.java' --run 'java -cp "out:lib/*" CourseProject'
\`\`\`
`;

/** The one command that builds and grades a starter, in its folder. */
export function gradingCommand({ game, language }: Starter): string {
  const { build, run } = LANGUAGES[language];
  return `arcade grade ${game}${build ? ` --build "${build}"` : ''} --run "${run}"`;
}

function readmeOf(starter: Starter): string {
  const { source, needs, run } = LANGUAGES[starter.language];
  const watching = `
Once that has run, \`arcade snake simulate --run "${run}" --replays games\` ranks your autopilot, and saves its games.
`;
  return `${TASKS[starter.game]}

Fill in each \`TODO\` in \`${source}\`. Print anything for debugging to standard error. You need ${needs}.
Grade it from this folder:

\`\`\`sh
${gradingCommand(starter)}
\`\`\`
${starter.game === 'snake' ? watching : ''}`;
}

/** A starter's files, by name. The build copies their sources beside the command. */
export function filesOf(starter: Starter): Map<string, string> {
  const { game, language } = starter;
  const { source, settings = {} } = LANGUAGES[language];
  const wrapsCourse = game === 'byow' && language === 'java';
  const files = new Map([['README.md', readmeOf(starter) + (wrapsCourse ? COURSE_PROJECT : '')]]);
  for (const name of wrapsCourse ? [source, 'CourseProject.java'] : [source]) {
    files.set(name, readFileSync(new URL(`starters/${game}/${name}`, import.meta.url), 'utf8'));
  }
  for (const [name, content] of Object.entries(settings)) {
    files.set(name, `${JSON.stringify(content, null, 2)}\n`);
  }
  return files;
}
