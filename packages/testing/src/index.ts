/** The size of a long test: `full` when `ARCADE_FULL_TESTS=1`, as in `.ci/run`, and otherwise `short`. */
export function sweep<Size>(short: Size, full: Size): Size {
  return process.env.ARCADE_FULL_TESTS === '1' ? full : short;
}
