import sys

ROWS = 9
COLS = 8


def can_win(board):
    """Return whether the ship can win. A cell is board[row][col]."""
    # Write your solution here.
    return False


def main():
    words = iter(sys.stdin.read().split())  # This skips the empty lines between boards.
    boards = int(next(words))
    for _ in range(boards):
        board = [list(next(words)) for _ in range(ROWS)]
        if can_win(board):
            print("I'm the king of the Seven Seas!")
        else:
            print("Oh no! I'm a dead man!")


main()
