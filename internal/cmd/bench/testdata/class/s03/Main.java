import java.util.*;

public class Main {
    static boolean canWin(int ship, List<Integer> enemies, Set<Integer> rocks, int left) {
        if (enemies.isEmpty()) return true;
        if (left == 0) return false;
        for (int r = Math.max(0, ship / 8 - 1); r <= Math.min(8, ship / 8 + 1); r++) {
            for (int c = Math.max(0, ship % 8 - 1); c <= Math.min(7, ship % 8 + 1); c++) {
                int to = r * 8 + c;
                if (to == ship || rocks.contains(to) || enemies.contains(to)) continue;
                List<Integer> moved = new ArrayList<>();
                for (int e : enemies) {
                    moved.add(e + 8 * Integer.signum(r - e / 8) + Integer.signum(c - e % 8));
                }
                if (moved.contains(to)) continue;
                Set<Integer> newRocks = new HashSet<>(rocks);
                for (int e : moved) {
                    if (Collections.frequency(moved, e) > 1) newRocks.add(e);
                }
                moved.removeAll(newRocks);
                if (canWin(to, moved, newRocks, left - 1)) return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        for (int t = 0; t < n; t++) {
            int ship = 0;
            List<Integer> enemies = new ArrayList<>();
            Set<Integer> rocks = new HashSet<>();
            for (int r = 0; r < 9; r++) {
                String row = in.next();
                for (int c = 0; c < 8; c++) {
                    switch (row.charAt(c)) {
                        case 'S': ship = r * 8 + c; break;
                        case 'E': enemies.add(r * 8 + c); break;
                        case '#': rocks.add(r * 8 + c); break;
                    }
                }
            }
            if (canWin(ship, enemies, rocks, 9)) System.out.println("I'm the king of the Seven Seas!");
            else System.out.println("Oh no! I'm a dead man!");
        }
    }
}
