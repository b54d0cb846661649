import sys
from collections import deque


def sign(x):
    return (x > 0) - (x < 0)


def solve(rows):
    def cells(ch):
        return [(r, c) for r in range(9) for c in range(8) if rows[r][c] == ch]

    start = (cells("S")[0], frozenset(cells("E")), frozenset(cells("#")))
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        (ship, enemies, rocks), depth = queue.popleft()
        if not enemies:
            return True
        if depth == 9:
            continue
        for r in range(max(0, ship[0] - 1), min(9, ship[0] + 2)):
            for c in range(max(0, ship[1] - 1), min(8, ship[1] + 2)):
                pos = (r, c)
                if pos == ship or pos in rocks or pos in enemies:
                    continue
                moved = [(a + sign(r - a), b + sign(c - b)) for a, b in enemies]
                if pos in moved:
                    continue
                blocked = rocks | {e for e in moved if moved.count(e) > 1}
                state = (pos, frozenset(moved) - blocked, blocked)
                if state not in seen:
                    seen.add(state)
                    queue.append((state, depth + 1))
    return False


data = sys.stdin.read().split()
for i in range(int(data[0])):
    if solve(data[1 + 9 * i:10 + 9 * i]):
        print("I'm the king of the Seven Seas!")
    else:
        print("Oh no! I'm a dead man!")
