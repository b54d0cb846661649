def turn(x, y, enemies, rocks, moves):
    if len(enemies) == 0:
        return True
    if moves >= 9:
        return False
    for nx in range(x - 1, x + 2):
        for ny in range(y - 1, y + 2):
            if nx < 0 or nx > 7 or ny < 0 or ny > 8:
                continue
            if [nx, ny] == [x, y] or [nx, ny] in rocks or [nx, ny] in enemies:
                continue
            after = []
            for ex, ey in enemies:
                if ex != nx:
                    ex += (nx - ex) // abs(nx - ex)
                if ey != ny:
                    ey += (ny - ey) // abs(ny - ey)
                after.append([ex, ey])
            if [nx, ny] in after:
                continue
            rocks2 = rocks + [e for e in after if after.count(e) > 1]
            alive = [e for e in after if e not in rocks2]
            if turn(nx, ny, alive, rocks2, moves + 1):
                return True
    return False


boards = int(input("Number of boards: "))
for b in range(boards):
    enemies = []
    rocks = []
    for y in range(9):
        row = input()
        if row == "":
            row = input()
        for x in range(8):
            if row[x] == "S":
                shipx = x
                shipy = y
            if row[x] == "E":
                enemies.append([x, y])
            if row[x] == "#":
                rocks.append([x, y])
    if turn(shipx, shipy, enemies, rocks, 0) == True:
        print("I'm the king of the Seven Seas!")
    else:
        print("Oh no! I'm a dead man!")
