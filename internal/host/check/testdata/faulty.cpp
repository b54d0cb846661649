// A breadth-first solver with the faults that its arguments name. None of them
// is a misreading that check knows, though several come close to one.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;

set<string> faults;
bool has(const char *fault) { return faults.count(fault); }
int sign(int n) { return (n > 0) - (n < 0); }

struct State {
  string board;  // with W for a wreck, and no ship
  int ship, turn;
};
set<tuple<string, int, int>> seen;

bool remember(State s) {
  if (has("forgets-enemies")) replace(s.board.begin(), s.board.end(), 'E', '.');
  if (has("forgets-wrecks")) replace(s.board.begin(), s.board.end(), 'W', '.');
  return seen.insert({s.board, s.ship, s.turn}).second;
}

// Moves the enemies, and returns whether the ship survives.
bool pursue(State &s) {
  array<int, 72> crowd{};
  for (int e = 0; e < 72; e++)
    if (s.board[e] == 'E') {
      s.board[e] = '.';
      crowd[e + 8 * sign(s.ship / 8 - e / 8) + sign(s.ship % 8 - e % 8)]++;
    }
  if (crowd[s.ship] == 1 || (crowd[s.ship] > 1 && !has("collision-saves-ship"))) return false;
  for (int at = 0; at < 72; at++) {
    char &cell = s.board[at];
    if (!crowd[at] || at == s.ship) continue;
    if (cell == '#' && has("rocks-wear-out")) cell = '.';
    else if (cell == '.' || (cell == 'W' && has("wrecks-sink-nobody"))) cell = crowd[at] > 1 ? 'W' : 'E';
  }
  return true;
}

bool wins(State start) {
  if (!has("keeps-memory")) seen.clear();
  int lastRow = has("short-of-south") ? 7 : 8, firstCol = has("short-of-west") ? 1 : 0;
  for (deque<State> queue{start}; !queue.empty(); queue.pop_front()) {
    State s = queue.front();
    if (s.board.find('E') == string::npos) return true;
    if (s.turn == 9) continue;
    bool moved = false;
    for (int m : {5, 2, 1, 0, 3, 6, 7, 8}) {
      int row = s.ship / 8 + m / 3 - 1, col = s.ship % 8 + m % 3 - 1;
      if (has("wraps-sideways")) col = (col + 8) % 8;
      if (row < 0 || row > lastRow || col < firstCol || col > 7 || (m == 0 && has("no-north-west"))) continue;
      State next{s.board, row * 8 + col, s.turn + 1};
      char cell = s.board[next.ship];
      if (cell != '.' && !(cell == 'W' && has("sails-on-wrecks")) && !(cell == '#' && has("sails-on-rocks-only"))) continue;
      if (next.ship == start.ship && has("start-stays-taken")) continue;
      moved = true;
      if (pursue(next) && remember(next)) queue.push_back(next);
    }
    if (!moved && has("dead-end-ends-search")) return false;
    if (!moved && has("no-move-wins")) return true;
  }
  return false;
}

int main(int argc, char **argv) {
  faults.insert(argv + 1, argv + argc);
  int boards;
  for (cin >> boards; boards > 0; boards--) {
    string board, row;
    for (int i = 0; i < 9 && cin >> row; i++) board += row;
    if (has("room-for-eight") && count(board.begin(), board.end(), 'E') > 8) abort();
    int ship = board.find('S');
    board[ship] = '.';
    cout << (wins({board, ship, 0}) ? "I'm the king of the Seven Seas!\n" : "Oh no! I'm a dead man!\n");
  }
}
