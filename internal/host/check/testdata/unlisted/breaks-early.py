import sys


def sign(v):
    return 1 if v > 0 else -1 if v < 0 else 0


def read_board():
    rows = []
    while len(rows) < 9:
        line = input().strip()
        if line:
            rows.append(line)
    return rows


def cells(rows, ch):
    return [(i, j) for i in range(9) for j in range(8) if rows[i][j] == ch]


for case in range(int(input())):
    rows = read_board()
    todo = [(0, cells(rows, 'S')[0], cells(rows, 'E'), frozenset(cells(rows, '#')))]
    done = set()
    win = False
    for turn, me, bad, rocks in todo:
        print('DEBUG', case, turn, me, bad, file=sys.stderr)
        if not bad:
            win = True
            break
        if turn == 9:
            continue
        for i in range(me[0] - 1, me[0] + 2):
            for j in range(me[1] - 1, me[1] + 2):
                if i < 0 or j < 0 or i > 8 or j > 7:
                    continue
                if (i, j) == me or (i, j) in rocks or (i, j) in bad:
                    continue
                after = [(a + sign(i - a), b + sign(j - b)) for a, b in bad]
                if (i, j) in after:
                    break
                crash = {p for p in after if after.count(p) > 1}
                rocks2 = rocks | crash if crash else rocks
                after = sorted(p for p in after if p not in rocks2)
                key = (i, j, tuple(after), rocks2)
                if key not in done:
                    done.add(key)
                    todo.append((turn + 1, (i, j), after, rocks2))
    if win:
        print("I'm the king of the Seven Seas!")
    else:
        print("Oh no! I'm a dead man!")
