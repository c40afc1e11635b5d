const [WIDTH, HEIGHT] = [80, 30];
const [NOTHING, WALL, FLOOR, AVATAR] = [' ', '#', '.', '@'];

/** Returns world[x][y] after keys such as N123SWWD:Q. (0, 0) is the bottom left. */
function getWorldFromInput(keys: string): string[][] {
  // TODO: N, a seed and S build rooms and hallways. W, A, S and D move. :Q saves, and L loads.
  // A seed may be too large for a number, so read it with BigInt.
  const world = Array.from({ length: WIDTH }, () => Array<string>(HEIGHT).fill(NOTHING));
  world[2][1] = AVATAR;
  return world;
}

// The input and output are done.

const columns = getWorldFromInput(process.argv.at(-1) ?? '');
for (let y = (columns[0]?.length ?? 0) - 1; y >= 0; y--) {
  console.log(columns.map((column) => column[y]).join(''));
}
