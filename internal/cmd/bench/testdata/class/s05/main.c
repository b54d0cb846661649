#include <stdio.h>
#define MAXBOARDS 100

typedef struct { char m[9][10]; } Board;
Board boards[MAXBOARDS];

int play(Board b, int turn) {
    int si = 0, sj = 0, enemies = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 8; j++) {
            if (b.m[i][j] == 'S') { si = i; sj = j; }
            if (b.m[i][j] == 'E') enemies++;
        }
    if (enemies == 0) return 1;
    if (turn >= 9) return 0;
    for (int x = si - 1; x <= si + 1; x++)
        for (int y = sj - 1; y <= sj + 1; y++) {
            if (x < 0 || x >= 9 || y < 0 || y >= 8 || b.m[x][y] != '.') continue;
            Board n;
            int dead = 0;
            for (int i = 0; i < 9; i++)
                for (int j = 0; j < 8; j++)
                    n.m[i][j] = b.m[i][j] == '#' ? '#' : '.';
            n.m[x][y] = 'S';
            for (int i = 0; i < 9; i++)
                for (int j = 0; j < 8; j++) {
                    if (b.m[i][j] != 'E') continue;
                    int p = i, q = j;
                    if (i < x) p++; else if (i > x) p--;
                    if (j < y) q++; else if (j > y) q--;
                    if (n.m[p][q] == 'S') dead = 1;
                    else if (n.m[p][q] == '.') n.m[p][q] = 'E';
                    else n.m[p][q] = '#';
                }
            if (!dead && play(n, turn + 1)) return 1;
        }
    return 0;
}

int main() {
    int n;
    scanf("%d", &n);
    // read everything first
    for (int k = 0; k < n; k++)
        for (int i = 0; i < 9; i++)
            scanf("%s", boards[k].m[i]);
    for (int k = 0; k < n; k++) {
        if (play(boards[k], 0)) printf("I'm the king of the Seven Seas!\n");
        else printf("Oh no! I'm a dead man!\n");
    }
    return 0;
}
