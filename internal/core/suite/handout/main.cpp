#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int ROWS = 9;
const int COLS = 8;

// Returns whether the ship can win. A cell is board[row][col].
bool canWin(vector<string> board) {
    // Write your solution here.
    return false;
}

int main() {
    int boards;
    cin >> boards;
    for (int i = 0; i < boards; i++) {
        vector<string> board(ROWS);
        for (int row = 0; row < ROWS; row++) {
            cin >> board[row];  // This skips the empty line between boards.
        }
        if (canWin(board)) {
            cout << "I'm the king of the Seven Seas!\n";
        } else {
            cout << "Oh no! I'm a dead man!\n";
        }
    }
    return 0;
}
