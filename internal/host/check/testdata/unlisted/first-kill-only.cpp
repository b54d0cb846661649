#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Point {
    int row, col;
    bool operator==(const Point &o) const { return row == o.row && col == o.col; }
};
typedef vector<Point> Points;

static bool has(const Points &v, Point p) { return find(v.begin(), v.end(), p) != v.end(); }

static int direction(int from, int to) {
    if (from == to) return 0;
    return from < to ? 1 : -1;
}

static bool canWin(Point ship, const Points &enemies, const Points &rocks, int turn) {
    if (enemies.empty()) return true;
    if (turn >= 10) return false;
    static const Point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    for (Point s : steps) {
        Point to = {ship.row + s.row, ship.col + s.col};
        if (to.row < 0 || to.row >= 9 || to.col < 0 || to.col >= 8) continue;
        if (has(rocks, to) || has(enemies, to)) continue;
        Points moved, afloat, obstacles = rocks;
        for (Point e : enemies)
            moved.push_back({e.row + direction(e.row, to.row), e.col + direction(e.col, to.col)});
        if (has(moved, to)) continue;
        for (Point e : moved) {
            if (has(obstacles, e)) continue;
            if (count(moved.begin(), moved.end(), e) > 1) obstacles.push_back(e);
            else afloat.push_back(e);
        }
        if (afloat.size() < enemies.size()) return canWin(to, afloat, obstacles, turn + 1);
        if (canWin(to, afloat, obstacles, turn + 1)) return true;
    }
    return false;
}

int main() {
    int boards;
    cin >> boards;
    for (int b = 0; b < boards; b++) {
        Point ship = {0, 0};
        Points enemies, rocks;
        for (int r = 0; r < 9; r++) {
            string line;
            cin >> line;
            for (int c = 0; c < 8; c++) {
                if (line[c] == 'S') ship = {r, c};
                else if (line[c] == 'E') enemies.push_back({r, c});
                else if (line[c] == '#') rocks.push_back({r, c});
            }
        }
        if (canWin(ship, enemies, rocks, 1)) cout << "I'm the king of the Seven Seas!" << endl;
        else cout << "Oh no! I'm a dead man!" << endl;
    }
    return 0;
}
