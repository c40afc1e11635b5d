import sys

WIDTH, HEIGHT = 80, 30
NOTHING, WALL, FLOOR, AVATAR = " ", "#", ".", "@"


def get_world_from_input(keys):
    """Returns world[x][y] after keys such as N123SWWD:Q. (0, 0) is the bottom left."""
    # TODO: N, a seed and S build rooms and hallways. W, A, S and D move. :Q saves, and L loads.
    world = [[NOTHING] * HEIGHT for _ in range(WIDTH)]
    world[2][1] = AVATAR
    return world


# The input and output are done.

if __name__ == "__main__":
    for row in reversed(list(zip(*get_world_from_input(sys.argv[-1])))):
        print("".join(row))
