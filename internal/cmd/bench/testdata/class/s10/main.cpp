#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool moveEnemies(vector<string> &sea, int r, int c) {
    vector<pair<int, int>> list;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 8; j++)
            if (sea[i][j] == 'E') list.push_back({i, j});
    for (auto e : list) {
        int i = e.first, j = e.second;
        if (sea[i][j] != 'E') continue; // already crashed
        sea[i][j] = '.';
        if (i < r) i++; else if (i > r) i--;
        if (j < c) j++; else if (j > c) j--;
        if (sea[i][j] == 'S') return false;
        if (sea[i][j] == '.') sea[i][j] = 'E';
        else sea[i][j] = '#';
    }
    return true;
}

bool escape(vector<string> sea, int turns) {
    int r = 0, c = 0, enemies = 0;
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < 8; j++) {
            if (sea[i][j] == 'E') enemies++;
            if (sea[i][j] == 'S') r = i, c = j;
        }
    if (enemies == 0) return true;
    if (turns == 9) return false;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (i >= 0 && i < 9 && j >= 0 && j < 8 && sea[i][j] == '.') {
                vector<string> next = sea;
                swap(next[r][c], next[i][j]);
                if (moveEnemies(next, i, j) && escape(next, turns + 1)) return true;
            }
    return false;
}

int main() {
    int cases;
    cin >> cases;
    for (int k = 0; k < cases; k++) {
        vector<string> sea(9);
        for (auto &row : sea) cin >> row;
        if (escape(sea, 0)) cout << "I'm the king of the Seven Seas!\n";
        else cout << "Oh no! I'm a dead man!\n";
    }
}
