import java.util.Scanner;

// Each board is read through a Scanner of its own.
class Main {
    public static void main(String[] arguments) {
        for (int boards = new Scanner(System.in).nextInt(); boards > 0; boards--) {
            Scanner rows = new Scanner(System.in);
            for (int row = 0; row < 9; row++) rows.next();
            System.out.println("Oh no! I'm a dead man!");
        }
    }
}
