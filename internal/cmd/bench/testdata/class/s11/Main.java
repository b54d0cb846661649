import java.util.Scanner;

public class Main
{
    public static boolean tryMoves(char[][] map, int row, int col, int count)
    {
        if (count >= 9) return false;
        for (int r = row - 1; r <= row + 1; r++)
        {
            for (int c = col - 1; c <= col + 1; c++)
            {
                if (r < 0 || r > 8 || c < 0 || c > 7) continue;
                if ((r == row && c == col) || map[r][c] != '.') continue;
                int[][] ships = new int[9][8];
                for (int i = 0; i < 9; i++)
                    for (int j = 0; j < 8; j++)
                        if (map[i][j] == 'E')
                            ships[i + (int) Math.signum(r - i)][j + (int) Math.signum(c - j)]++;
                char[][] after = new char[9][8];
                int remaining = 0;
                for (int i = 0; i < 9; i++)
                    for (int j = 0; j < 8; j++)
                    {
                        if (map[i][j] == '#' || ships[i][j] > 1) after[i][j] = '#';
                        else if (ships[i][j] == 1) { after[i][j] = 'E'; remaining++; }
                        else after[i][j] = '.';
                    }
                if (after[r][c] == 'E') continue; // they got us
                if (remaining == 0 || tryMoves(after, r, c, count + 1)) return true;
            }
        }
        return false;
    }

    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int games = keyboard.nextInt();
        for (int g = 0; g < games; g++)
        {
            char[][] map = new char[9][];
            int row = 0, col = 0;
            for (int i = 0; i < 9; i++)
            {
                String line = keyboard.next();
                if (line.contains("S")) { row = i; col = line.indexOf('S'); }
                map[i] = line.replace('S', '.').toCharArray();
            }
            if (tryMoves(map, row, col, 0)) System.out.println("I'm the king of the Seven Seas!");
            else System.out.println("Oh no! I'm a dead man!");
        }
    }
}
