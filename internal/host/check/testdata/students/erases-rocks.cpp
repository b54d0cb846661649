#include <stdio.h>
#include <string.h>

char m[9][9];
int n, ex[9], ey[9], dead[9];
int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1}, dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int go(int x, int y, int d) {
    int left = 0, ox[9], oy[9], od[9];
    for (int i = 0; i < n; i++) left += !dead[i];
    fprintf(stderr, "%*sgo %d %d left %d\n", d, "", x, y, left);
    if (!left) return 1;
    if (d == 9) return 0;
    memcpy(ox, ex, sizeof ex);
    memcpy(oy, ey, sizeof ey);
    memcpy(od, dead, sizeof dead);
    for (int k = 0; k < 8; k++) {
        int a = x + dx[k], b = y + dy[k], hit = 0;
        if (a < 0 || a > 8 || b < 0 || b > 7 || m[a][b] == '#') continue;
        for (int i = 0; i < n; i++) {
            if (dead[i]) continue;
            ex[i] += (a > ex[i]) - (a < ex[i]);
            ey[i] += (b > ey[i]) - (b < ey[i]);
            if (ex[i] == a && ey[i] == b) hit = 1;
        }
        if (!hit) {
            int wx[9], wy[9], w = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < i; j++)
                    if (!dead[i] && !dead[j] && ex[i] == ex[j] && ey[i] == ey[j]) {
                        wx[w] = ex[i];
                        wy[w++] = ey[i];
                        break;
                    }
            for (int i = 0; i < w; i++) m[wx[i]][wy[i]] = '#';
            for (int i = 0; i < n; i++)
                if (m[ex[i]][ey[i]] == '#') dead[i] = 1;
            if (go(a, b, d + 1)) return 1;
            for (int i = 0; i < w; i++) m[wx[i]][wy[i]] = '.';
        }
        memcpy(ex, ox, sizeof ex);
        memcpy(ey, oy, sizeof ey);
        memcpy(dead, od, sizeof dead);
    }
    return 0;
}

int main() {
    int t, x = 0, y = 0;
    scanf("%d", &t);
    while (t--) {
        n = 0;
        for (int i = 0; i < 9; i++) {
            scanf("%s", m[i]);
            for (int j = 0; j < 8; j++) {
                if (m[i][j] == 'S') x = i, y = j;
                if (m[i][j] == 'E') ex[n] = i, ey[n] = j, dead[n++] = 0;
            }
        }
        puts(go(x, y, 0) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
    }
}
