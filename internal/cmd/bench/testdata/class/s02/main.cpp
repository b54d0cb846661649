#include <bits/stdc++.h>
using namespace std;

int toward(int a, int b) { return a < b ? a + 1 : a > b ? a - 1 : a; }

bool bfs(string start) {
    map<string, int> dist;
    queue<string> q;
    dist[start] = 0;
    q.push(start);
    while (!q.empty()) {
        string cur = q.front(); q.pop();
        int d = dist[cur];
        if (cur.find('E') == string::npos) return true;
        if (d == 9) continue;
        int p = cur.find('S');
        for (int x = p / 8 - 1; x <= p / 8 + 1; x++)
            for (int y = p % 8 - 1; y <= p % 8 + 1; y++) {
                if (x < 0 || y < 0 || x >= 9 || y >= 8 || cur[x * 8 + y] != '.') continue;
                string nx = cur;
                for (char &ch : nx) if (ch != '#') ch = '.';
                nx[x * 8 + y] = 'S';
                bool ok = true;
                for (int i = 0; i < 72; i++) if (cur[i] == 'E') {
                    int k = toward(i / 8, x) * 8 + toward(i % 8, y);
                    if (nx[k] == 'S') ok = false;
                    else if (nx[k] == '.') nx[k] = 'E';
                    else nx[k] = '#';
                }
                if (ok && !dist.count(nx)) { dist[nx] = d + 1; q.push(nx); }
            }
    }
    return false;
}

int main() {
    int t; cin >> t;
    while (t--) {
        string b, row;
        for (int i = 0; i < 9; i++) { cin >> row; b += row; }
        cout << (bfs(b) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!") << "\n";
    }
}
