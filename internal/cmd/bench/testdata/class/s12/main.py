DIRS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

def closer(a, b):
    if a < b:
        return a + 1
    if a > b:
        return a - 1
    return a

def dfs(ship, enemies, rocks, n):
    if enemies == []:
        return True
    if n == 9:
        return False
    for dr, dc in DIRS:
        p = (ship[0] + dr, ship[1] + dc)
        if not (0 <= p[0] < 9 and 0 <= p[1] < 8) or p in rocks or p in enemies:
            continue
        moved = [(closer(r, p[0]), closer(c, p[1])) for r, c in enemies]
        if p in moved:
            continue
        new_rocks = rocks
        for e in moved:
            if moved.count(e) > 1:
                new_rocks.add(e)
        if dfs(p, [e for e in moved if e not in new_rocks], new_rocks, n + 1):
            return True
    return False

for _ in range(int(input())):
    enemies = []
    rocks = set()
    r = 0
    while r < 9:
        line = input().strip()
        if line == "":
            continue
        for c, ch in enumerate(line):
            if ch == "S":
                ship = (r, c)
            elif ch == "E":
                enemies.append((r, c))
            elif ch == "#":
                rocks.add((r, c))
        r += 1
    print("I'm the king of the Seven Seas!" if dfs(ship, enemies, rocks, 0) else "Oh no! I'm a dead man!")
