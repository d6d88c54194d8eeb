// A first shooter. It fires at random, and around a ship that it has hit.
// Print a shot, from a0 to j9, and read the answer: aigua (miss), tocat (hit) or enfonsat (sunk).
// The ships have 5, 4, 3, 3 and 2 cells, and never touch. After the fifth sinks, a new game starts.

import java.util.*;

class Main {
    static final Scanner IN = new Scanner(System.in);
    static final Random RANDOM = new Random(1);

    // A cell is 10 * row + column.
    static String fire(int cell) {
        System.out.println("" + (char) ('a' + cell / 10) + cell % 10);
        if (!IN.hasNextLine()) System.exit(0);
        return IN.nextLine();
    }

    static void play() {
        List<Integer> unknown = new ArrayList<>(), leads = new ArrayList<>();
        for (int cell = 0; cell < 100; cell++) unknown.add(cell);
        Collections.shuffle(unknown, RANDOM);
        for (int sunk = 0; sunk < 5; ) {
            // Your idea goes here: which cell is the likeliest?
            leads.retainAll(unknown);
            Integer cell = (leads.isEmpty() ? unknown : leads).get(0);
            unknown.remove(cell);
            String answer = fire(cell);
            if (answer.equals("tocat")) {
                Collections.addAll(leads, cell - 10, cell + 10);
                if (cell % 10 > 0) leads.add(cell - 1);
                if (cell % 10 < 9) leads.add(cell + 1);
            } else if (answer.equals("enfonsat")) {
                leads.clear();
                sunk++;
                System.err.println((5 - sunk) + " to go");
            }
        }
    }

    public static void main(String[] args) {
        while (true) play();
    }
}
