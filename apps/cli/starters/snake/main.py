import sys
from collections import namedtuple

LEFT, UP, RIGHT, DOWN = range(4)
RED, ORANGE, YELLOW = range(3)

# (0, 0) is the top left cell, and a body is listed head first.
Cell = namedtuple("Cell", "x y")
Segment = namedtuple("Segment", "x y direction colour")


def apple_colour(life_time):
    """Red from 0, orange from 15 and yellow from 30."""
    return RED  # TODO


def add_score(colour, total, eaten):
    """Returns the total, and the count of each colour, once one more apple is eaten."""
    return total, eaten  # TODO: red is worth 3, orange 2 and yellow 1.


def spawn_apple(cols, rows, n, body):
    """Returns the n-th cell outside the body, counting from 1 in reading order."""
    return Cell(0, 0)  # TODO


def move(cols, rows, wanted, apple, colour, segments):
    """Returns "playing", "lost" or "won", and the segments after one move."""
    return "playing", segments  # TODO


def choose_move(cols, rows, apple, life_time, direction, body):
    """The autopilot: returns the direction to go in."""
    return direction  # TODO


# The input and output are done.


def group(kind, numbers):
    size = len(kind._fields)
    return [kind(*numbers[at : at + size]) for at in range(0, len(numbers), size)]


def answer(cols, rows, word, fields):
    n = [int(field) for field in fields]
    if word == "age":
        return [apple_colour(n[0])]
    if word == "score":
        total, eaten = add_score(n[0], n[1], n[2:])
        return [total, *eaten]
    if word == "spawn":
        return spawn_apple(cols, rows, n[0], group(Cell, n[2:]))
    if word == "move":
        status, segments = move(cols, rows, n[0], Cell(n[1], n[2]), n[3], group(Segment, n[5:]))
        return [status, len(segments), *(field for segment in segments for field in segment)]
    apple = Cell(int(word), n[0])
    return ["LURD"[choose_move(cols, rows, apple, n[1], n[2], group(Cell, n[4:]))]]


if __name__ == "__main__":
    board = [int(side) for side in input().split()]
    for line in sys.stdin:
        first, *rest = line.split()
        print(*answer(*board, first, rest), flush=True)
