"""A depth-first solver with the faults that its arguments name, none a known misreading."""
import sys
from collections import Counter

faults = set(sys.argv[1:])
MOVES = [(1, 1), (-1, 0), (0, -1), (1, -1), (0, 1), (-1, -1), (1, 0), (-1, 1)]
ROWS = 10 if "past-the-south" in faults else 9


class DeadEnd(Exception):
    pass


def sign(n):
    return (n > 0) - (n < 0)


def wins(ship, enemies, rocks, turn, seen):
    if not enemies:
        return True
    key = (ship, turn, rocks, len(enemies) if "forgets-enemies" in faults else enemies)
    if key in seen:
        return False
    seen.add(key)
    cells = [(ship[0] + dr, ship[1] + dc) for dr, dc in MOVES]
    cells = [c for c in cells if 0 <= c[0] < ROWS and 0 <= c[1] < 8 and c not in rocks and c not in enemies]
    if not cells and "dead-end-ends-search" in faults:
        raise DeadEnd
    for row, col in cells:
        crowd = Counter((r + sign(row - r), c + sign(col - c)) for r, c in enemies)
        if (row, col) in crowd:
            continue
        wrecked = rocks.union(c for c, n in crowd.items() if n > 1)
        if wins((row, col), frozenset(crowd.keys() - wrecked), wrecked, turn + 1, seen):
            return True
    return False


words = sys.stdin.read().split()
rocks = frozenset()
for first in range(1, len(words), 9):
    def find(piece):
        return frozenset((r, c) for r in range(9) for c in range(8) if words[first + r][c] == piece)

    rocks = find("#") | (rocks if "keeps-rocks" in faults else frozenset())
    try:
        won = wins(min(find("S")), find("E"), rocks, 0, set())
    except DeadEnd:
        won = False
    print("I'm the king of the Seven Seas!" if won else "Oh no! I'm a dead man!")
