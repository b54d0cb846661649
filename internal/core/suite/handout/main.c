#include <stdio.h>

#define ROWS 9
#define COLS 8

/* Returns 1 if the ship can win, and 0 if not. A cell is board[row][col]. */
int can_win(char board[ROWS][COLS + 1]) {
    /* Write your solution here. */
    return 0;
}

int main(void) {
    char board[ROWS][COLS + 1];
    int boards, i, row;

    if (scanf("%d", &boards) != 1) return 1;
    for (i = 0; i < boards; i++) {
        for (row = 0; row < ROWS; row++) {
            /* This skips the empty line between boards. */
            if (scanf("%8s", board[row]) != 1) return 1;
        }
        if (can_win(board)) {
            printf("I'm the king of the Seven Seas!\n");
        } else {
            printf("Oh no! I'm a dead man!\n");
        }
    }
    return 0;
}
