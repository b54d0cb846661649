import copy

def move(board, x, y):
    new = copy.deepcopy(board)
    for i in range(9):
        for j in range(8):
            if new[i][j] != '#':
                new[i][j] = '.'
    new[x][y] = 'S'
    for i in range(9):
        for j in range(8):
            if board[i][j] == 'E':
                a = i
                b = j
                if i < x: a += 1
                if i > x: a -= 1
                if j < y: b += 1
                if j > y: b -= 1
                if new[a][b] == 'S':
                    return None
                elif new[a][b] == '.':
                    new[a][b] = 'E'
                else:
                    new[a][b] = '#'
    return new

def bfs(board):
    queue = [[board, 0]]
    while len(queue) > 0:
        b, steps = queue.pop(0)
        if 'E' not in str(b):
            return True
        if steps < 9:
            for i in range(9):
                if 'S' in b[i]:
                    sx = i
                    sy = b[i].index('S')
            for x in [sx-1, sx, sx+1]:
                for y in [sy-1, sy, sy+1]:
                    if 0 <= x < 9 and 0 <= y < 8 and b[x][y] == '.':
                        new = move(b, x, y)
                        if new != None:
                            queue.append([new, steps+1])
    return False

n = int(input())
for t in range(n):
    if t > 0:
        input()
    board = []
    for i in range(9):
        board.append(list(input()))
    if bfs(board):
        print("I'm the king of the Seven Seas!")
    else:
        print("Oh no! I'm a dead man!")
