import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

public class Main {
    static String step(String s, int row, int col) {
        char[] b = new char[72];
        Arrays.fill(b, '.');
        for (int i = 0; i < 72; i++)
            if (s.charAt(i) == '#') b[i] = '#';
        b[row * 8 + col] = 'S';
        for (int i = 0; i < 72; i++) {
            if (s.charAt(i) != 'E') continue;
            int k = i + 8 * Integer.compare(row, i / 8) + Integer.compare(col, i % 8);
            if (b[k] == 'S') return null;
            b[k] = b[k] == '.' ? 'E' : '#';
        }
        return new String(b);
    }

    static boolean search(String start) {
        Set<String> level = new HashSet<>();
        level.add(start);
        for (int move = 1; move < 10; move++) {
            Set<String> next = new HashSet<>();
            for (String s : level) {
                int p = s.indexOf('S');
                for (int r = p / 8 - 1; r <= p / 8 + 1; r++)
                    for (int c = p % 8 - 1; c <= p % 8 + 1; c++) {
                        if (r < 0 || r > 8 || c < 0 || c > 7 || s.charAt(r * 8 + c) != '.') continue;
                        String t = step(s, r, c);
                        if (t == null) continue;
                        if (!t.contains("E")) return true;
                        next.add(t);
                    }
            }
            level = next;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        while (n-- > 0) {
            String s = "";
            for (int i = 0; i < 9; i++) s += sc.next();
            System.out.println(search(s) ? "I'm the king of the Seven Seas!" : "Oh no! I'm a dead man!");
        }
    }
}
