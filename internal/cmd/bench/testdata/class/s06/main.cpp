#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
typedef vector<string> Grid;

int dx[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 1, 1, 1, 0, -1, -1, -1};
set<pair<Grid, int> > visited;
bool found;

void dfs(Grid g, int x, int y, int depth)
{
    if (depth == 9 || !visited.insert(make_pair(g, depth)).second) return;
    for (int d = 0; d < 8 && !found; d++)
    {
        int a = x + dx[d], b = y + dy[d];
        if (a < 0 || a > 8 || b < 0 || b > 7 || g[a][b] != '.') continue;
        Grid h(9, "........");
        int cnt[9][8] = {}, left = 0;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 8; j++)
                if (g[i][j] == 'E') cnt[i + (a > i) - (a < i)][j + (b > j) - (b < j)]++;
        if (cnt[a][b] > 0) continue;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 8; j++)
            {
                if (g[i][j] == '#' || cnt[i][j] >= 2) h[i][j] = '#';
                else if (cnt[i][j] == 1) { h[i][j] = 'E'; left++; }
            }
        h[a][b] = 'S';
        if (left == 0) found = true;
        else dfs(h, a, b, depth + 1);
    }
}

int main()
{
    int n;
    cin >> n;
    while (n--)
    {
        Grid g(9);
        int x = 0, y = 0;
        for (int i = 0; i < 9; i++)
        {
            cin >> g[i];
            for (int j = 0; j < 8; j++)
                if (g[i][j] == 'S') { x = i; y = j; }
        }
        found = false;
        dfs(g, x, y, 0);
        if (found) cout << "I'm the king of the Seven Seas!" << endl;
        else cout << "Oh no! I'm a dead man!" << endl;
    }
    return 0;
}
