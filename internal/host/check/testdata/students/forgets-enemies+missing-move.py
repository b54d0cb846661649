from collections import deque
import sys

compass = {
    'n': (-1, 0), 's': (1, 0), 'e': (0, 1), 'w': (0, -1),
    'ne': (-1, 1), 'se': (1, 1), 'sw': (1, -1),
}


def move_enemies(grid, row, col):
    new = [['#' if ch == '#' else '.' for ch in line] for line in grid]
    for i, line in enumerate(grid):
        if 'E' not in line:
            continue
        for j, ch in enumerate(line):
            if ch == 'E':
                a = i if i == row else i + (1 if row > i else -1)
                b = j if j == col else j + (1 if col > j else -1)
                if a == row and b == col:
                    return None
                new[a][b] = 'E' if new[a][b] == '.' else '#'
    return new


def bfs(grid, row, col):
    visited = {(row, col)}
    queue = deque([(grid, row, col, 0)])
    while queue:
        grid, row, col, moves = queue.popleft()
        if not any('E' in line for line in grid):
            return True
        if moves == 9:
            continue
        for dr, dc in compass.values():
            r, c = row + dr, col + dc
            if r in range(9) and c in range(8) and grid[r][c] == '.' and (r, c) not in visited:
                new = move_enemies(grid, r, c)
                if new is not None:
                    visited.add((r, c))
                    queue.append((new, r, c, moves + 1))
    return False


def main():
    for _ in range(int(input())):
        grid = []
        while len(grid) < 9:
            line = sys.stdin.readline().strip()
            if 'S' in line:
                row, col = len(grid), line.index('S')
            if line:
                grid.append(list(line))
        print("I'm the king of the Seven Seas!" if bfs(grid, row, col) else "Oh no! I'm a dead man!")


main()
