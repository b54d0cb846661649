#include <cstring>
#include <iostream>
#include <queue>
#include <unordered_set>
using namespace std;

struct Board {
    char g[9][8];
    int r, c, moves;

    string key() const { return string(&g[0][0], 72); }

    bool sail(int nr, int nc) {
        if (nr < 0 || nr > 8 || nc < 0 || nc > 7) return false;
        if (g[nr][nc] != '.') return false;
        g[r][c] = '.';
        r = nr;
        c = nc;
        g[r][c] = 'S';
        moves++;
        return true;
    }

    int chase() {
        int cnt[9][8];
        memset(cnt, 0, sizeof cnt);
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 8; j++)
                if (g[i][j] == 'E') {
                    g[i][j] = '.';
                    cnt[i + (r > i) - (r < i)][j + (c > j) - (c < j)]++;
                }
        if (cnt[r][c]) return -1;
        int left = 0;
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < 8; j++) {
                if (g[i][j] != '.') continue;
                if (cnt[i][j] == 1) g[i][j] = 'E', left++;
                if (cnt[i][j] > 1) g[i][j] = '#';
            }
        return left;
    }
};

int dr[] = {0, 1, 1, 1, 0, -1, -1, -1};
int dc[] = {1, 1, 0, -1, -1, -1, 0, 1};

int main() {
    int n;
    cin >> n;
    for (int tc = 0; tc < n; tc++) {
        Board b;
        b.moves = 0;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 8; j++) {
                cin >> b.g[i][j];
                if (b.g[i][j] == 'S') b.r = i, b.c = j;
            }
        queue<Board> q;
        unordered_set<string> vis;
        q.push(b);
        bool won = false;
        while (!q.empty() && !won) {
            for (int k = 0; k < 8; k++) {
                Board x = q.front();
                if (!x.sail(x.r + dr[k], x.c + dc[k])) continue;
                int left = x.chase();
                if (left == 0) won = true;
                if (left > 0 && x.moves < 9 && vis.insert(x.key()).second) q.push(x);
            }
            q.pop();
        }
        if (won) cout << "I'm the king of the Seven Seas!\n";
        else cout << "Oh no! I'm a dead man!\n";
    }
}
