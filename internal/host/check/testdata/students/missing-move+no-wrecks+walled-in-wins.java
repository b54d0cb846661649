import java.util.*;

public class Main {
    static int[] mr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] mc = {0, 1, 1, 1, 0, -1, -1, -1};
    static char[][] ocean = new char[9][];

    static boolean open(int r, int c) {
        return r >= 0 && r < 9 && c >= 0 && c < 8 && ocean[r][c] != '#';
    }

    static boolean wins(int r, int c, int[] foes, int n, int depth) {
        if (n == 0) return true;
        if (depth == 9) return false;
        int failures = 0;
        for (int d = 1; d < 8; d++) {
            int nr = r + mr[d], nc = c + mc[d];
            if (!open(nr, nc)) continue;
            int[] load = new int[72];
            for (int i = 0; i < n; i++) {
                int er = foes[i] >> 3, ec = foes[i] & 7;
                load[(er + Integer.signum(nr - er) << 3) + ec + Integer.signum(nc - ec)]++;
            }
            if (load[nr * 8 + nc] == 0) {
                int[] rest = new int[n];
                int m = 0;
                for (int p = 0; p < 72; p++) {
                    if (load[p] > 1) load[p] = 0;
                    if (load[p] == 1 && open(p >> 3, p & 7)) rest[m++] = p;
                }
                if (wins(nr, nc, rest, m, depth + 1)) return true;
            }
            failures++;
        }
        return failures == 0;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int k = cin.nextInt();
        while (k-- != 0) {
            int[] foes = new int[72];
            int n = 0, start = 0;
            for (int i = 0; i < 9; i++) {
                ocean[i] = cin.next().toCharArray();
                for (int j = 0; j < 8; j++) {
                    if (ocean[i][j] == 'E') foes[n++] = i * 8 + j;
                    if (ocean[i][j] == 'S') start = i * 8 + j;
                }
            }
            boolean ok = wins(start / 8, start % 8, foes, n, 0);
            System.out.println(ok ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
        }
    }
}
