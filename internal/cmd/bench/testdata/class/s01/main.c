#include <stdio.h>
#include <string.h>

int sign(int x) { return (x > 0) - (x < 0); }

int solve(char g[9][9], int r, int c, int moves)
{
    int dr, dc, i, j;
    if (moves == 9) return 0;
    for (dr = -1; dr <= 1; dr++)
        for (dc = -1; dc <= 1; dc++) {
            int nr = r + dr, nc = c + dc, alive = 0;
            int cnt[9][8] = {{0}};
            char h[9][9];
            if (dr == 0 && dc == 0) continue;
            if (nr < 0 || nr > 8 || nc < 0 || nc > 7 || g[nr][nc] != '.') continue;
            memcpy(h, g, sizeof h);
            for (i = 0; i < 9; i++)
                for (j = 0; j < 8; j++)
                    if (g[i][j] == 'E') {
                        h[i][j] = '.';
                        cnt[i + sign(nr - i)][j + sign(nc - j)]++;
                    }
            if (cnt[nr][nc]) continue;
            for (i = 0; i < 9; i++)
                for (j = 0; j < 8; j++) {
                    if (h[i][j] == '#') continue;
                    if (cnt[i][j] > 1) h[i][j] = '#';
                    if (cnt[i][j] == 1) { h[i][j] = 'E'; alive++; }
                }
            if (alive == 0 || solve(h, nr, nc, moves + 1)) return 1;
        }
    return 0;
}

int main(void)
{
    int t, i, j, r = 0, c = 0;
    char g[9][9];
    scanf("%d", &t);
    while (t--) {
        for (i = 0; i < 9; i++) {
            scanf("%8s", g[i]);
            for (j = 0; j < 8; j++)
                if (g[i][j] == 'S') { r = i; c = j; g[i][j] = '.'; }
        }
        puts(solve(g, r, c, 0) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
    }
    return 0;
}
