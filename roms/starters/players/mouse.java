// A first mouse. It takes the open way that it has used least, until it is in the centre.
// It speaks the protocol of the simulator mms: print a command, and read the reply.

import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Main {
    static final int[] DX = {0, 1, 0, -1}, DY = {1, 0, -1, 0}; // north, east, south, west
    static final String[] SENSORS = {"wallFront", "wallRight", "wallBack", "wallLeft"};
    static final String[][] TURNS = {{}, {"turnRight"}, {"turnRight", "turnRight"}, {"turnLeft"}};
    static final Scanner IN = new Scanner(System.in);
    static final Map<String, Integer> visits = new HashMap<>();
    static int width, height;

    static String ask(String command) {
        System.out.println(command);
        return IN.nextLine();
    }

    // Your idea goes here: the way to the cell with the lowest cost is taken.
    static int cost(int x, int y) {
        int toCentre = Math.abs(2 * x + 1 - width) + Math.abs(2 * y + 1 - height);
        return 1000 * visits.getOrDefault(x + " " + y, 0) + toCentre;
    }

    public static void main(String[] args) {
        width = Integer.parseInt(ask("mazeWidth"));
        height = Integer.parseInt(ask("mazeHeight"));
        int x = 0, y = 0, heading = 0; // the bottom left, facing north
        System.err.println("Looking for the cheese");
        while (ask("getStat best-run-distance").equals("-1")) { // until a run has reached a goal
            visits.merge(x + " " + y, 1, Integer::sum);
            System.out.println("setColor " + x + " " + y + " B"); // drawing gets no reply
            int best = -1, lowest = Integer.MAX_VALUE;
            for (int turn = 0; turn < 4; turn++) {
                int way = (heading + turn) % 4, cost = cost(x + DX[way], y + DY[way]);
                if (ask(SENSORS[turn]).equals("false") && cost < lowest) {
                    best = turn;
                    lowest = cost;
                }
            }
            if (best < 0) {
                System.err.println("Walled in");
                return;
            }
            for (String command : TURNS[best]) ask(command);
            ask("moveForward");
            heading = (heading + best) % 4;
            x += DX[heading];
            y += DY[heading];
        }
        System.err.println("Found it, with a score of " + ask("getStat score"));
    }
}
