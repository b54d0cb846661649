#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

const int ROWS = 9, COLS = 8, TURNS = 9;

// The ship's cell, and every cell but for the ship. A wreck is written as a rock.
typedef std::pair<int, std::string> State;

int sign(int n) { return (n > 0) - (n < 0); }

// Moves the enemies, and returns false if one catches the ship.
bool pursue(std::string &sea, int ship) {
  std::vector<int> arrivals(ROWS * COLS);
  for (int at = 0; at < ROWS * COLS; at++) {
    if (sea[at] != 'E') continue;
    sea[at] = '.';
    arrivals[at + COLS * sign(ship / COLS - at / COLS) + sign(ship % COLS - at % COLS)]++;
  }
  for (int at = 0; at < ROWS * COLS; at++) {
    if (arrivals[at] == 0 || sea[at] == '#') continue;
    sea[at] = arrivals[at] == 1 ? 'E' : '#';
  }
  return arrivals[ship] == 0;
}

bool winnable(const State &start) {
  std::vector<State> now(1, start);
  for (int turn = 0; turn < TURNS; turn++) {
    std::vector<State> next;
    std::set<State> seen;
    for (const State &from : now)
      for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
          int row = from.first / COLS + down, col = from.first % COLS + across;
          if (down == 0 && across == 0) continue;
          if (row < 0 || row >= ROWS || col < 0 || col >= COLS) continue;
          State to(row * COLS + col, from.second);
          if (to.second[to.first] != '.' || !pursue(to.second, to.first)) continue;
          if (to.second.find('E') == std::string::npos) return true;
          if (seen.insert(to).second) next.push_back(to);
        }
    now.swap(next);
  }
  return false;
}

int main() {
  int boards;
  std::cin >> boards;
  while (boards--) {
    std::string sea, row;
    for (int i = 0; i < ROWS && std::cin >> row; i++) sea += row;
    int ship = sea.find('S');
    sea[ship] = '.';
    std::cout << (winnable(State(ship, sea)) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!") << "\n";
  }
}
