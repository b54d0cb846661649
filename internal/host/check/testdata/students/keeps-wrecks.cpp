#include <cstdio>

char sea[9][16];
struct Fleet { int n, r[10], c[10]; };
const int wr[] = {0, 1, 1, 1, 0, -1, -1, -1}, wc[] = {1, 1, 0, -1, -1, -1, 0, 1};

inline int dirTo(int a, int b) { return a == b ? 0 : (b > a ? 1 : -1); }

bool backtrack(int r, int c, Fleet f, int k) {
  if (f.n == 0) return true;
  if (k > 9) return false;
  for (int w = 0; w < 8; w++) {
    int R = r + wr[w], C = c + wc[w];
    if (R < 0 || R > 8 || C < 0 || C > 7 || sea[R][C] == '#') continue;
    Fleet g = f, h;
    bool boarded = false;
    for (int i = 0; i < g.n; i++) {
      g.r[i] += dirTo(g.r[i], R);
      g.c[i] += dirTo(g.c[i], C);
      boarded |= g.r[i] == R && g.c[i] == C;
    }
    if (boarded) continue;
    for (int i = 0; i < g.n; i++)
      for (int j = 0; j < i; j++)
        if (g.r[i] == g.r[j] && g.c[i] == g.c[j]) sea[g.r[i]][g.c[i]] = '#';
    h.n = 0;
    for (int i = 0; i < g.n; i++)
      if (sea[g.r[i]][g.c[i]] != '#') {
        h.r[h.n] = g.r[i];
        h.c[h.n++] = g.c[i];
      }
    if (backtrack(R, C, h, k + 1)) return true;
  }
  return false;
}

int main() {
  int cases;
  if (scanf("%d", &cases) != 1) return 0;
  while (cases--) {
    Fleet f = {};
    int r = 0, c = 0;
    for (int i = 0; i < 9; i++) {
      scanf("%15s", sea[i]);
      for (int j = 0; sea[i][j]; j++) {
        if (sea[i][j] == 'S') { r = i; c = j; }
        if (sea[i][j] == 'E') { f.r[f.n] = i; f.c[f.n++] = j; }
      }
    }
    printf("%s\n", backtrack(r, c, f, 1) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
  }
}
