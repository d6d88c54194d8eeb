"""A first mouse. It takes the open way that it has used least, until it is in the centre.

It speaks the protocol of the simulator mms: print a command, and read the reply.
"""

import sys
from collections import Counter

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west
SENSORS = ["wallFront", "wallRight", "wallBack", "wallLeft"]
TURNS = [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]]


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def draw(*words: object) -> None:
    """Drawing commands get no reply."""
    print(*words, flush=True)


def log(*words: object) -> None:
    print(*words, file=sys.stderr, flush=True)


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    x, y, heading = 0, 0, 0  # the bottom left, facing north
    visits: Counter = Counter()
    log("Looking for the cheese")
    while ask("getStat best-run-distance") == "-1":  # until a run has reached a goal
        visits[x, y] += 1
        draw("setColor", x, y, "B")

        def cost(turn: int) -> tuple:
            """Your idea goes here: the way with the lowest cost is taken."""
            dx, dy = STEPS[(heading + turn) % 4]
            to_centre = abs(2 * (x + dx) + 1 - width) + abs(2 * (y + dy) + 1 - height)
            return visits[x + dx, y + dy], to_centre

        ways = [turn for turn in range(4) if ask(SENSORS[turn]) == "false"]
        if not ways:
            return log("Walled in")
        turn = min(ways, key=cost)
        for command in TURNS[turn]:
            ask(command)
        ask("moveForward")
        heading = (heading + turn) % 4
        x, y = x + STEPS[heading][0], y + STEPS[heading][1]
    log("Found it, with a score of", ask("getStat score"))


main()
