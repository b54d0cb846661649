import sys
from collections import Counter
from functools import lru_cache
from itertools import product


@lru_cache(maxsize=None)
def wins(y, x, pirates, rocks, left):
    if len(pirates) == 0:
        return True
    if left == 0:
        return False
    for ny, nx in product((y - 1, y, y + 1), (x - 1, x, x + 1)):
        if (ny, nx) == (y, x) or ny not in range(9) or nx not in range(8) or (ny, nx) in rocks:
            continue
        # next to a pirate means caught
        if any(abs(a - ny) <= 1 and abs(b - nx) <= 1 for a, b in pirates):
            continue
        count = Counter((a + max(-1, min(1, ny - a)), b + max(-1, min(1, nx - b))) for a, b in pirates)
        wrecks = rocks.union(p for p in count if count[p] > 1)
        if wins(ny, nx, frozenset(count) - wrecks, wrecks, left - 1):
            return True
    return False


def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        where = {"S": [], "E": [], "#": [], ".": []}
        for y in range(9):
            for x, ch in enumerate(next(words)):
                where[ch].append((y, x))
        wins.cache_clear()
        y, x = where["S"][0]
        ok = wins(y, x, frozenset(where["E"]), frozenset(where["#"]), 9)
        print("I'm the king of the Seven Seas!" if ok else "Oh no! I'm a dead man!")


if __name__ == "__main__":
    main()
