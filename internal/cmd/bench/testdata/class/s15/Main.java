import java.util.*;

public class Main {
    static class State {
        int x, y, moves;
        boolean[][] rock = new boolean[9][8];
        ArrayList<int[]> enemies = new ArrayList<>();
    }

    static State next(State s, int x, int y) {
        if (x < 0 || y < 0 || x > 8 || y > 7 || s.rock[x][y]) return null;
        State t = new State();
        t.x = x;
        t.y = y;
        t.moves = s.moves + 1;
        int[][] count = new int[9][8];
        for (int[] e : s.enemies)
            count[e[0] + Integer.signum(x - e[0])][e[1] + Integer.signum(y - e[1])]++;
        if (count[x][y] != 0) return null;
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 8; j++) {
                t.rock[i][j] = s.rock[i][j] || count[i][j] > 1;
                if (count[i][j] == 1 && !t.rock[i][j]) t.enemies.add(new int[] {i, j});
            }
        return t;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int total = Integer.parseInt(scan.nextLine().trim());
        for (int k = 0; k < total; k++) {
            State first = new State();
            for (int i = 0; i < 9; i++) {
                String line = scan.nextLine();
                for (int j = 0; j < 8; j++) {
                    if (line.charAt(j) == 'S') { first.x = i; first.y = j; }
                    if (line.charAt(j) == 'E') first.enemies.add(new int[] {i, j});
                    if (line.charAt(j) == '#') first.rock[i][j] = true;
                }
            }
            scan.nextLine(); // skip the empty line
            Stack<State> stack = new Stack<>();
            stack.push(first);
            boolean won = false;
            while (!stack.isEmpty() && !won) {
                State s = stack.pop();
                if (s.enemies.isEmpty()) won = true;
                else if (s.moves < 9)
                    for (int a = -1; a < 2; a++)
                        for (int b = -1; b < 2; b++) {
                            if (a == 0 && b == 0) continue;
                            State t = next(s, s.x + a, s.y + b);
                            if (t != null) stack.push(t);
                        }
            }
            System.out.println(won ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
        }
    }
}
