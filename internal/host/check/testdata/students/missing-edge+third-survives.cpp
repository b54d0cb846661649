#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Mapa {
    char v[9][8];
    int lin, col, jogadas;
};

bool valido(int l, int c) { return l >= 0 && l < 9 && c > 0 && c < 8; }

// -1: pego, senao quantos inimigos restam
int mover(const Mapa &a, Mapa &b) {
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 8; j++)
            b.v[i][j] = a.v[i][j] == '#' ? '#' : '.';
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 8; j++) {
            if (a.v[i][j] != 'E') continue;
            int l = i, c = j;
            if (b.lin > i) l++;
            if (b.lin < i) l--;
            if (b.col > j) c++;
            if (b.col < j) c--;
            if (l == b.lin && c == b.col) return -1;
            if (a.v[l][c] == '#') continue;
            if (b.v[l][c] == 'E') b.v[l][c] = '#';
            else b.v[l][c] = 'E';
        }
    b.v[b.lin][b.col] = 'S';
    int n = 0;
    for (auto &r : b.v) for (char ch : r) n += ch == 'E';
    return n;
}

int main() {
    int n;
    cin >> n;
    while (n--) {
        vector<Mapa> fila(1);
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 8; j++) {
                cin >> fila[0].v[i][j];
                if (fila[0].v[i][j] == 'S') fila[0].lin = i, fila[0].col = j;
            }
        bool rei = false;
        for (size_t h = 0; h < fila.size() && !rei; h++) {
            Mapa a = fila[h], b;
            if (a.jogadas == 9) break;
            for (int dl = 1; dl >= -1; dl--)
                for (int dc = -1; dc <= 1; dc++) {
                    b.lin = a.lin + dl;
                    b.col = a.col + dc;
                    b.jogadas = a.jogadas + 1;
                    if (!valido(b.lin, b.col) || a.v[b.lin][b.col] != '.') continue;
                    int r = mover(a, b);
                    if (r == 0) rei = true;
                    if (r > 0) fila.push_back(b);
                }
        }
        cout << (rei ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!") << endl;
    }
}
