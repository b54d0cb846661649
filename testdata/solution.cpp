// A solution that passes the sample and is still wrong. To see why:
//
//     sevenseas check testdata/solution.cpp
#include <iostream>
#include <set>
#include <string>
#include <utility>

std::set<std::pair<std::string, int>> seen;

int sign(int n) { return (n > 0) - (n < 0); }

// The board is 72 characters, and holds everything but the ship.
bool wins(const std::string &board, int ship) {
  if (board.find('E') == std::string::npos) return true;
  if (!seen.insert({board, ship}).second) return false;
  for (int row = ship / 8 - 1; row <= ship / 8 + 1; row++)
    for (int col = ship % 8 - 1; col <= ship % 8 + 1; col++) {
      int to = row * 8 + col;
      if (row < 0 || row > 8 || col < 0 || col > 7 || to == ship || board[to] != '.') continue;

      std::string next = board;
      for (char &cell : next)
        if (cell == 'E') cell = '.';
      bool caught = false;
      std::set<int> collisions;
      for (int e = 0; e < 72; e++) {
        if (board[e] != 'E') continue;
        int at = e + 8 * sign(row - e / 8) + sign(col - e % 8);
        if (at == to) caught = true;
        if (next[at] == '.') {
          next[at] = 'E';
          collisions.erase(at);
        } else if (next[at] == 'E') {
          next[at] = '.';
          collisions.insert(at);
        }
      }
      for (int at : collisions) next[at] = '#';
      if (!caught && wins(next, to)) return true;
    }
  return false;
}

int main() {
  int boards;
  std::cin >> boards;
  while (boards--) {
    std::string board, row;
    for (int i = 0; i < 9 && std::cin >> row; i++) board += row;
    int ship = board.find('S');
    board[ship] = '.';
    seen.clear();
    std::cout << (wins(board, ship) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!") << "\n";
  }
}
