#include <stdio.h>
#include <string.h>

char g[11][9][9];
int mx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int my[8] = {0, 1, 1, 1, 0, -1, -1, -1};

// returns 0 if we get caught
int enemies(char m[9][9], int x, int y) {
	int ex[12], ey[12], n = 0;
	for (int i = 0; i < 9; i++)
		for (int j = 0; j < 8; j++)
			if (m[i][j] == 'E') { ex[n] = i; ey[n++] = j; }
	for (int k = 0; k < n; k++) {
		int i = ex[k], j = ey[k];
		if (m[i][j] != 'E') continue;
		m[i][j] = '.';
		if (i < x) i++; else if (i > x) i--;
		if (j < y) j++; else if (j > y) j--;
		if (m[i][j] == 'S') return 0;
		m[i][j] = m[i][j] == '.' ? 'E' : '#';
	}
	return 1;
}

int bt(int d, int x, int y) {
	if (!memchr(g[d], 'E', 81)) return 1;
	if (d == 9) return 0;
	for (int k = 0; k < 8; k++) {
		int a = x + mx[k], b = y + my[k];
		if (a < 0 || b < 0 || a >= 9 || b >= 8 || g[d][a][b] != '.') continue;
		memcpy(g[d + 1], g[d], 81);
		g[d + 1][x][y] = '.';
		g[d + 1][a][b] = 'S';
		if (enemies(g[d + 1], a, b) && bt(d + 1, a, b)) return 1;
	}
	return 0;
}

int main() {
	int t, x = 0, y = 0;
	scanf("%d", &t);
	while (t--) {
		for (int i = 0; i < 9; i++) {
			scanf("%8s", g[0][i]);
			for (int j = 0; j < 8; j++)
				if (g[0][i][j] == 'S') x = i, y = j;
		}
		if (bt(0, x, y)) printf("I'm the king of the Seven Seas!\n");
		else printf("Oh no! I'm a dead man!\n");
	}
	return 0;
}
