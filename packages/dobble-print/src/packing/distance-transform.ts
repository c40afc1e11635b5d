/**
 * For each point of a square grid, row by row, the squared distance to the nearest marked point, or
 * Infinity if none is marked. That point is the nearest in its own column, so one pass down and up
 * the columns leaves only `side` candidates for each point.
 */
export function squaredDistances(isMarked: readonly boolean[], side: number): Float64Array {
  const inColumn = new Float64Array(side * side);
  for (let at = 0; at < inColumn.length; at++) {
    const above = at < side ? Infinity : (inColumn[at - side] ?? 0);
    inColumn[at] = isMarked[at] ? 0 : above + 1;
  }
  for (let at = inColumn.length - side - 1; at >= 0; at--) {
    inColumn[at] = Math.min(inColumn[at] ?? 0, (inColumn[at + side] ?? 0) + 1);
  }

  return inColumn.map((vertical, at) => {
    const column = at % side;
    let nearest = vertical * vertical;
    for (let across = -column; across < side - column; across++) {
      const down = inColumn[at + across] ?? 0;
      const distance = across * across + down * down;
      if (distance < nearest) nearest = distance;
    }
    return nearest;
  });
}
