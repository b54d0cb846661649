#include <iostream>
#include <stack>
#include <string>
using namespace std;

struct Enemy { int row, col; bool sunk; };
struct Frame {
    char water[9][8];
    Enemy enemy[9];
    int row, col, moves;
};
int numEnemies;

bool isWinnable(Frame start) {
    stack<Frame> todo;
    todo.push(start);
    while (!todo.empty()) {
        Frame f = todo.top();
        todo.pop();
        for (int dr = 1; dr >= -1; dr--) {
            for (int dc = 1; dc >= -1; dc--) {
                if (dr == 0 && dc == 0) continue;
                Frame g = f;
                g.row += dr;
                g.col += dc;
                g.moves++;
                if (g.row < 0 || g.row > 8 || g.col < 0 || g.col > 7) continue;
                if (g.water[g.row][g.col] != '.') continue;

                // move
                bool caught = false;
                for (int i = 0; i < numEnemies; i++) {
                    Enemy& e = g.enemy[i];
                    if (e.sunk) continue;
                    e.row += (g.row > e.row) - (g.row < e.row);
                    e.col += (g.col > e.col) - (g.col < e.col);
                    if (e.row == g.row && e.col == g.col) caught = true;
                }
                if (caught) continue;

                // crashes
                for (int i = 0; i < numEnemies; i++)
                    for (int j = i + 1; j < numEnemies; j++)
                        if (g.enemy[i].row == g.enemy[j].row && g.enemy[i].col == g.enemy[j].col)
                            g.water[g.enemy[i].row][g.enemy[i].col] = 'W';
                int remaining = 0;
                for (int i = 0; i < numEnemies; i++) {
                    Enemy& e = g.enemy[i];
                    if (g.water[e.row][e.col] != '.') e.sunk = true;
                    if (!e.sunk) remaining++;
                }
                if (remaining == 0) return true;
                if (g.moves < 9) todo.push(g);
            }
        }
    }
    return false;
}

int main() {
    int boards;
    cin >> boards;
    for (int b = 0; b < boards; b++) {
        Frame f = Frame();
        numEnemies = 0;
        for (int r = 0; r < 9; r++) {
            string line;
            cin >> line;
            for (int c = 0; c < 8; c++) f.water[r][c] = line[c] == '#' ? '#' : '.';
            size_t s = line.find('S');
            if (s != string::npos) { f.row = r; f.col = s; }
            size_t e = line.find('E');
            while (e != string::npos) {
                f.enemy[numEnemies++] = Enemy{r, (int)e, false};
                e++;
                e = line.find('E', e + 1);
            }
        }
        if (isWinnable(f)) cout << "I'm the king of the Seven Seas!" << endl;
        else cout << "Oh no! I'm a dead man!" << endl;
    }
    return 0;
}
