import java.io.*;

public class Main {
    static final int ROWS = 9, COLS = 8;
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    static boolean solve(char[][] board, int sr, int sc, int depth) {
        boolean anyEnemy = false;
        for (char[] row : board)
            for (char ch : row)
                if (ch == 'E') anyEnemy = true;
        if (!anyEnemy) return true;
        if (depth == 9) return false;

        for (int d = 0; d < 8; d++) {
            int r = sr + DR[d], c = sc + DC[d];
            if (r < 0 || r >= ROWS || c < 0 || c >= COLS) continue;
            if (board[r][c] == '#' || board[r][c] == 'E') continue;
            char[][] next = new char[ROWS][COLS];
            for (int i = 0; i < ROWS; i++)
                for (int j = 0; j < COLS; j++)
                    next[i][j] = board[i][j] == '#' ? '#' : '.';
            for (int i = 0; i < ROWS; i++)
                for (int j = 0; j < COLS; j++)
                    if (board[i][j] == 'E') {
                        int er = i + Integer.compare(r, i), ec = j + Integer.compare(c, j);
                        next[er][ec] = next[er][ec] == '.' ? 'E' : '#';
                    }
            if (next[r][c] == '.') {
                // safe, keep going
                return solve(next, r, c, depth + 1);
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        for (int t = 0; t < n; t++) {
            char[][] board = new char[ROWS][];
            int sr = 0, sc = 0;
            for (int i = 0; i < ROWS; i++) {
                String line = br.readLine();
                board[i] = line.toCharArray();
                if (line.indexOf('S') >= 0) { sr = i; sc = line.indexOf('S'); }
            }
            br.readLine();
            System.out.println(solve(board, sr, sc, 0) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
        }
    }
}
