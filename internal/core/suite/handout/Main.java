import java.util.*;

public class Main {
    static final int ROWS = 9;
    static final int COLS = 8;

    // Returns whether the ship can win. A cell is board[row][col].
    static boolean canWin(char[][] board) {
        // Write your solution here.
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int boards = in.nextInt();
        for (int i = 0; i < boards; i++) {
            char[][] board = new char[ROWS][];
            for (int row = 0; row < ROWS; row++) {
                board[row] = in.next().toCharArray(); // This skips the empty line between boards.
            }
            if (canWin(board)) {
                System.out.println("I'm the king of the Seven Seas!");
            } else {
                System.out.println("Oh no! I'm a dead man!");
            }
        }
    }
}
