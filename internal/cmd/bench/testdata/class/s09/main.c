#include <stdio.h>

int rock[9][8];

int go(int x, int y, int n, int ex[], int ey[], int d) {
  if (n == 0) return 1;
  if (d == 9) return 0;
  for (int a = x-1; a <= x+1; a++)
    for (int b = y-1; b <= y+1; b++) {
      int tx[10], ty[10], nx[10], ny[10], m = 0, bad = 0;
      if (a < 0 || b < 0 || a > 8 || b > 7 || rock[a][b]) continue;
      for (int i = 0; i < n; i++) {
        tx[i] = ex[i] + (ex[i] < a) - (ex[i] > a);
        ty[i] = ey[i] + (ey[i] < b) - (ey[i] > b);
        if (tx[i] == a && ty[i] == b) bad = 1;
      }
      if (bad) continue;
      int same[10] = {0};
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
          if (i != j && tx[i] == tx[j] && ty[i] == ty[j]) same[i] = 1;
        rock[tx[i]][ty[i]] += same[i];
        if (!rock[tx[i]][ty[i]]) { nx[m] = tx[i]; ny[m] = ty[i]; m++; }
      }
      if (go(a, b, m, nx, ny, d+1)) return 1;
      /* undo the wrecks */
      for (int i = 0; i < n; i++) rock[tx[i]][ty[i]] -= same[i];
    }
  return 0;
}

int main() {
  int t;
  scanf("%d", &t);
  while (t--) {
    int x = 0, y = 0, n = 0, ex[10], ey[10];
    for (int i = 0; i < 9; i++)
      for (int j = 0; j < 8; j++) {
        char c;
        scanf(" %c", &c);
        rock[i][j] = c == '#';
        if (c == 'S') { x = i; y = j; }
        if (c == 'E') { ex[n] = i; ey[n] = j; n++; }
      }
    if (go(x, y, n, ex, ey, 0)) printf("I'm the king of the Seven Seas!\n");
    else printf("Oh no! I'm a dead man!\n");
  }
  return 0;
}
