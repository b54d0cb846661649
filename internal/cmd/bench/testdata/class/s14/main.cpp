#include <bitset>
#include <cstdio>
#include <vector>

struct Game {
    int r, c;
    std::vector<int> foes;
    std::bitset<72> solid;

    bool advance(int dr, int dc) {
        r += dr;
        c += dc;
        if (r < 0 || r >= 9 || c < 0 || c >= 8 || solid[r * 8 + c]) return false;
        std::bitset<72> taken;
        for (int &f : foes) {
            int fr = f / 8, fc = f % 8;
            if (fr != r) fr += fr < r ? 1 : -1;
            if (fc != c) fc += fc < c ? 1 : -1;
            if (fr == r && fc == c) return false;
            f = fr * 8 + fc;
            if (taken[f]) solid.set(f);
            taken.set(f);
        }
        std::vector<int> afloat;
        for (int f : foes)
            if (!solid[f]) afloat.push_back(f);
        foes = afloat;
        return true;
    }
};

bool winnable(const Game &g, int movesLeft) {
    if (g.foes.empty()) return true;
    if (movesLeft == 0) return false;
    for (int dr : {-1, 0, 1})
        for (int dc : {-1, 0, 1}) {
            Game h = g;
            if ((dr || dc) && h.advance(dr, dc) && winnable(h, movesLeft - 1)) return true;
        }
    return false;
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        Game g;
        for (int i = 0; i < 72; ++i) {
            char ch;
            scanf(" %c", &ch);
            if (ch == 'S') { g.r = i / 8; g.c = i % 8; }
            else if (ch == 'E') g.foes.push_back(i);
            else if (ch == '#') g.solid.set(i);
        }
        puts(winnable(g, 9) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
    }
}
