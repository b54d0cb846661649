#include <stdio.h>

struct ship { int row, col, alive; };
struct game { struct ship me, en[9]; };

char map[9][20];
int total, win;

void search(struct game g, int step) {
    int i, j, a, b, left = 0;
    for (i = 0; i < total; i++) left += g.en[i].alive;
    if (left == 0) win = 1;
    if (win || step == 9) return;
    for (a = -1; a <= 1; a++) {
        for (b = -1; b <= 1; b++) {
            struct game h = g;
            int r = g.me.row + a, c = g.me.col + b, caught = 0;
            if (a == 0 && b == 0) continue;
            if (r < 0 || r > 8 || c < 0 || c > 7 || map[r][c] == '#') continue;
            h.me.row = r;
            h.me.col = c;
            for (i = 0; i < total; i++) {
                if (!g.en[i].alive) continue;
                if (g.en[i].row < r) h.en[i].row++;
                if (g.en[i].row > r) h.en[i].row--;
                if (g.en[i].col < c) h.en[i].col++;
                if (g.en[i].col > c) h.en[i].col--;
                if (h.en[i].row == r && h.en[i].col == c) caught = 1;
                if (map[h.en[i].row][h.en[i].col] == '#') h.en[i].alive = 0;
                for (j = 0; j < i; j++)
                    if (g.en[j].alive && h.en[j].row == h.en[i].row && h.en[j].col == h.en[i].col)
                        h.en[i].alive = h.en[j].alive = 0;
            }
            if (!caught) search(h, step + 1);
        }
    }
}

int main() {
    int n, i, j;
    struct game g;
    scanf("%d", &n);
    while (n-- > 0) {
        total = win = 0;
        for (i = 0; i < 9; i++) {
            scanf("%s", map[i]);
            for (j = 0; j < 8; j++) {
                struct ship s = {i, j, 1};
                if (map[i][j] == 'S') g.me = s;
                if (map[i][j] == 'E') g.en[total++] = s;
            }
        }
        search(g, 0);
        if (win == 1) printf("I'm the king of the Seven Seas!\n");
        else printf("Oh no! I'm a dead man!\n");
    }
    return 0;
}
