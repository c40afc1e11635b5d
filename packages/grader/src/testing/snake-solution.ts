/** The mistakes that the solution can be made with. */
export type SnakeFault =
  | 'scores yellow highest'
  | 'counts every apple as red'
  | 'never scores'
  | 'counts cells by columns'
  | 'counts cells from 0'
  | 'counts the snake’s own cells'
  | 'leaves the apple in the corner'
  | 'keeps the last snake’s cells'
  | 'ages an apple one move late'
  | 'turns an old apple red again'
  | 'copies the body from the front'
  | 'does not copy directions'
  | 'copies colours too'
  | 'lets a body turn back'
  | 'stops a bare head from turning back'
  | 'swaps rows and columns at the wall'
  | 'hits the cell that the tail has left'
  | 'passes through its body'
  | 'grows on the new tail’s cell'
  | 'grows red segments only'
  | 'eats in the apple’s row or column'
  | 'wins one cell early'
  | 'runs straight at the apple'
  | 'circles for ever';

const [COLS, ROWS] = [16, 15];
const STEPS = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
] as const;

/** A solution in the manner of the assignment's arrays. The arcade keeps a list of cells. */
export function snakeSolution(fault?: SnakeFault): (line: string) => string {
  const taken = new Set<string>();

  function age([time = 0]: number[]) {
    const colour = Math.floor(
      (fault === 'ages an apple one move late' ? Math.max(time - 1, 0) : time) / 15,
    );
    return [fault === 'turns an old apple red again' ? colour % 3 : Math.min(colour, 2)];
  }

  function score([colour = 0, ...board]: number[]) {
    if (fault === 'never scores') return board;
    board[0]! += fault === 'scores yellow highest' ? colour + 1 : 3 - colour;
    board[fault === 'counts every apple as red' ? 1 : colour + 1]!++;
    return board;
  }

  function spawn([n = 0, , ...cells]: number[]) {
    if (fault === 'leaves the apple in the corner') return [0, 0];
    if (fault !== 'keeps the last snake’s cells') taken.clear();
    for (let at = 0; at < cells.length; at += 2) taken.add(cells.slice(at, at + 2).join());
    if (fault === 'counts the snake’s own cells') taken.clear();
    let left = fault === 'counts cells from 0' ? n + 1 : n;
    for (let at = 0; at < COLS * ROWS; at++) {
      const cell =
        fault === 'counts cells by columns'
          ? [Math.floor(at / ROWS), at % ROWS]
          : [at % COLS, Math.floor(at / COLS)];
      if (!taken.has(cell.join()) && --left === 0) return cell;
    }
    return [0, 0];
  }

  function move([wanted = 0, appleX, appleY, colour = 0, length = 0, ...fields]: number[]) {
    const snake = Array.from({ length }, (_, at) => {
      const [x = 0, y = 0, way = 0, shade = 0] = fields.slice(4 * at, 4 * at + 4);
      return { x, y, way, shade };
    });
    const [head, tail] = [snake[0]!, { ...snake.at(-1)! }];
    const order = [...snake.keys()].slice(1);
    for (const at of fault === 'copies the body from the front' ? order : order.reverse()) {
      const [segment, { x, y, way, shade }] = [snake[at]!, snake[at - 1]!];
      Object.assign(segment, { x, y }, fault !== 'does not copy directions' && { way });
      if (fault === 'copies colours too') segment.shade = shade;
    }
    const mayReverse =
      fault === 'lets a body turn back' ||
      (length === 1 && fault !== 'stops a bare head from turning back');
    if (mayReverse || Math.abs(wanted - head.way) !== 2) head.way = wanted;
    head.x += STEPS[head.way]![0];
    head.y += STEPS[head.way]![1];

    const [width, height] =
      fault === 'swaps rows and columns at the wall' ? [ROWS, COLS] : [COLS, ROWS];
    const body = fault === 'passes through its body' ? [] : snake.slice(1);
    if (fault === 'hits the cell that the tail has left') body.push(tail);
    const isOut = head.x < 0 || head.y < 0 || head.x >= width || head.y >= height;
    const isLost = isOut || body.some(({ x, y }) => x === head.x && y === head.y);

    const matches = Number(head.x === appleX) + Number(head.y === appleY);
    if (matches === 2 || (matches === 1 && fault === 'eats in the apple’s row or column')) {
      const { x, y } = fault === 'grows on the new tail’s cell' ? snake.at(-1)! : tail;
      snake.push({ x, y, way: tail.way, shade: fault === 'grows red segments only' ? 0 : colour });
    }
    const isWon = snake.length >= COLS * ROWS - Number(fault === 'wins one cell early');
    const status = isWon ? 'won' : 'playing';
    return [
      isLost ? 'lost' : status,
      snake.length,
      ...snake.flatMap(({ x, y, way, shade }) => [x, y, way, shade]),
    ];
  }

  /** Up and down the columns, and home along the top row. */
  function steer([appleX = 0, appleY = 0, , direction = 0, , x = 0, y = 0]: number[]) {
    if (fault === 'circles for ever') return 'URDL'[direction];
    if (fault === 'runs straight at the apple')
      return x === appleX ? 'UD'[Number(y < appleY)] : 'LR'[Number(x < appleX)];
    if (y === 0) return x === 0 ? 'D' : 'L';
    if (x % 2 === 0) return y === ROWS - 1 ? 'R' : 'D';
    return y === 1 && x < COLS - 1 ? 'R' : 'U';
  }

  const rules = new Map(Object.entries({ age, score, spawn, move }));
  return (line) => {
    const rule = rules.get(line.slice(0, line.indexOf(' ')));
    if (!rule) return steer(line.split(' ', 7).map(Number))!;
    return rule(line.split(' ').slice(1).map(Number)).join(' ');
  };
}
