import sys


def generate_deck(size):
    """Returns cards of `size` symbols, of which every two share exactly one."""
    # TODO: a complete deck has size * size - size + 1 cards.
    return [list(range(size))]


# The input and output are done.

if __name__ == "__main__":
    for card in generate_deck(int(sys.argv[-1])):
        print(",".join(f"S{symbol}" for symbol in card))
