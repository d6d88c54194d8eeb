"""A first shooter. It fires at random, and around a ship that it has hit.

Print a shot, from a0 to j9, and read the answer: aigua (miss), tocat (hit) or enfonsat (sunk).
The ships have 5, 4, 3, 3 and 2 cells, and never touch. After the fifth sinks, a new game starts.
"""

import random
import sys

random.seed(1)


def fire(row: int, column: int) -> str:
    print("abcdefghij"[row] + str(column), flush=True)
    return sys.stdin.readline().strip() or sys.exit()


def play() -> None:
    unknown = [(row, column) for row in range(10) for column in range(10)]
    random.shuffle(unknown)
    leads: list = []
    sunk = 0
    while sunk < 5:
        # Your idea goes here: which cell is the likeliest?
        row, column = next(cell for cell in leads + unknown if cell in unknown)
        unknown.remove((row, column))
        answer = fire(row, column)
        if answer == "tocat":
            leads += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        elif answer == "enfonsat":
            leads = []
            sunk += 1
            print(5 - sunk, "to go", file=sys.stderr, flush=True)


while True:
    play()
