import sys


class Sea:
    def __init__(self, rows):
        self.rocks = set()
        self.enemies = []
        self.memo = set()
        for y, row in enumerate(rows):
            for x, ch in enumerate(row):
                if ch == '#':
                    self.rocks.add((x, y))
                elif ch == 'E':
                    self.enemies.append((x, y))
                elif ch == 'S':
                    self.ship = (x, y)

    def options(self):
        x, y = self.ship
        around = [(x, y - 1), (x + 1, y - 1), (x + 1, y), (x + 1, y + 1),
                  (x, y + 1), (x - 1, y + 1), (x - 1, y), (x - 1, y - 1)]
        return [p for p in around
                if 0 <= p[0] < 8 and 0 <= p[1] < 9
                and p not in self.rocks and p not in self.enemies]

    def search(self, n):
        if not self.enemies:
            return True
        tag = (n, self.ship, frozenset(self.enemies), frozenset(self.rocks))
        if n >= 9 or tag in self.memo:
            return False
        self.memo.add(tag)
        ship, enemies = self.ship, self.enemies
        for x, y in self.options():
            moved = [(a + (a < x) - (a > x), b + (b < y) - (b > y)) for a, b in enemies]
            wrecks = {p for p in moved if moved.count(p) > 1} - self.rocks
            self.rocks |= wrecks
            if (x, y) in moved:
                continue
            self.ship = (x, y)
            self.enemies = [p for p in moved if p not in self.rocks]
            if self.search(n + 1):
                return True
            self.rocks -= wrecks
            self.ship, self.enemies = ship, enemies
        return False


if __name__ == '__main__':
    count, *rows = sys.stdin.read().split()
    for i in range(int(count)):
        if Sea(rows[i * 9:(i + 1) * 9]).search(0):
            print("I'm the king of the Seven Seas!")
        else:
            print("Oh no! I'm a dead man!")
