#include <stdio.h>

char lv[11][72]; /* one board for each level */

int rec(int k, int s)
{
	int d, i, e = 0;
	for (i = 0; i < 72; i++) if (lv[k][i] == 'E') e++;
	if (!e) return 1;
	if (k == 9) return 0;
	for (d = 0; d < 9; d++) {
		int r = s/8 + d/3 - 1, c = s%8 + d%3 - 1;
		if (d == 4 || r < 0 || r > 8 || c < 0 || c > 7) continue;
		if (lv[k][r*8+c] != '.') continue;
		for (i = 0; i < 72; i++) lv[k+1][i] = lv[k][i] == '#' ? '#' : '.';
		for (i = 0; i < 72; i++) {
			int p = i;
			if (lv[k][i] != 'E') continue;
			if (i/8 < r) p += 8;
			if (i/8 > r) p -= 8;
			if (i%8 < c) p++;
			if (i%8 > c) p--;
			lv[k+1][p] = lv[k+1][p] == '.' ? 'E' : '#';
		}
		if (lv[k+1][r*8+c] == '.' && rec(k+1, r*8+c)) return 1;
	}
	return 0;
}

int main()
{
	int n, i, s = 0;
	scanf("%d", &n);
	for (; n > 0; n--) {
		for (i = 0; i < 72; i++) {
			scanf(" %c", &lv[0][i]);
			if (lv[0][i] == 'S') { s = i; lv[0][i] = '.'; }
		}
		if (rec(0, s)) printf("I'm the king of the seven seas!\n");
		else printf("Oh no! I'm a dead man!\n");
	}
	return 0;
}
