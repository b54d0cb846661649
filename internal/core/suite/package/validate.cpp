// Accepts only the judge's exact format, with status 42.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

long long line_number = 0;

void require(bool holds, const char *what) {
  if (holds) return;
  std::cerr << "line " << line_number << ": want " << what << "\n";
  std::exit(43);
}

std::string next_line() {
  std::string line;
  line_number++;
  require(std::getline(std::cin, line) && !std::cin.eof(), "a line, ending in a line feed");
  return line;
}

bool only(const std::string &text, const char *characters) { return text.find_first_not_of(characters) == std::string::npos; }

int main() {
  std::string count = next_line();
  require(!count.empty() && count.size() <= 18 && only(count, "0123456789") && count[0] != '0', "the number of boards");
  for (long long left = std::stoll(count); left > 0; left--) {
    std::string board;
    for (int row = 0; row < 9; row++) {
      std::string line = next_line();
      require(line.size() == 8 && only(line, "SE#."), "8 of S, E, # and .");
      board += line;
    }
    long enemies = std::count(board.begin(), board.end(), 'E');
    require(std::count(board.begin(), board.end(), 'S') == 1 && 1 <= enemies && enemies <= 9, "one ship and 1 to 9 enemies");
    if (left > 1) require(next_line().empty(), "an empty line between boards");
  }
  require(std::cin.peek() == std::char_traits<char>::eof(), "the input to end after this line");
  return 42;
}
