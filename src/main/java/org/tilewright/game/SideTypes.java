package org.tilewright.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.tilewright.io.Location;
import org.tilewright.tile.Face;
import org.tilewright.tile.Frame;

/**
 * Numbers the different rows of kinds that the sides of a game's faces show, and finds each row's links. A link is a run
 * of ports that lie in one feature on every face of the game, so that one join serves them all: a side that is all
 * field is one link, and field, road, field is three.
 */
final class SideTypes {
    /**
     * One side of a face.
     *
     * @param demanded the type of a side that matches it
     */
    record Side(int type, int demanded) {}

    private final Frame frame;
    private final Map<List<String>, Integer> types = new HashMap<>();

    /** By type, a bit for each place along the side that some face does not join to the place before it. */
    private final List<Integer> breaks = new ArrayList<>();

    private final boolean[][] agreeing;
    private final int[][] accepted;

    /** @param portByPort makes every port a link of its own */
    SideTypes(Frame frame, List<Face> faces, Matching matching, boolean portByPort, Location location) {
        this.frame = frame;
        int ports = frame.portsPerSide();
        for (Face face : faces) {
            for (int side = 0; side < frame.sides(); side++) {
                int type = number(kinds(face, side, false));
                int demanded = number(kinds(face, side, true));
                for (int place = 1; place < ports; place++) {
                    if (portByPort
                            || face.featureAt(side * ports + place) != face.featureAt(side * ports + place - 1)) {
                        breaks.set(type, breaks.get(type) | (1 << place));
                        breaks.set(demanded, breaks.get(demanded) | (1 << (ports - place)));
                    }
                }
            }
        }
        if (count() > Faces.MAX_SIDE_TYPES) {
            throw location.error(
                    "these tiles have " + count() + " different sides, and the limit is " + Faces.MAX_SIDE_TYPES);
        }
        agreeing = new boolean[count()][count()];
        accepted = new int[count()][];
        types.forEach((row, type) -> {
            types.forEach((other, facing) -> agreeing[type][facing] = meet(row, other, matching::agree));
            accepted[type] = types.entrySet().stream()
                    .filter(other -> meet(row, other.getKey(), matching.isFree() ? matching::agree : matching::permits))
                    .mapToInt(Map.Entry::getValue)
                    .toArray();
        });
    }

    private static boolean meet(List<String> row, List<String> other, BiPredicate<String, String> fit) {
        for (int place = 0; place < row.size(); place++) {
            if (!fit.test(row.get(place), other.get(row.size() - 1 - place))) {
                return false;
            }
        }
        return true;
    }

    boolean agree(int type, int other) {
        return agreeing[type][other];
    }

    int[][] accepted() {
        return accepted;
    }

    int count() {
        return types.size();
    }

    Side side(Face face, int side) {
        return new Side(number(kinds(face, side, false)), number(kinds(face, side, true)));
    }

    /** The first port of every link of a face. */
    long linkPorts(Face face) {
        long starts = 0;
        for (int side = 0; side < frame.sides(); side++) {
            starts |= linkPorts(face, side);
        }
        return starts;
    }

    private long linkPorts(Face face, int side) {
        int places = breaks.get(number(kinds(face, side, false))) | 1;
        long starts = 0;
        for (; places != 0; places &= places - 1) {
            int port = side * frame.portsPerSide() + Integer.numberOfTrailingZeros(places);
            starts |= face.featureAt(port) < 0 ? 0 : 1L << port;
        }
        return starts;
    }

    private int number(List<String> kinds) {
        return types.computeIfAbsent(kinds, unknown -> {
            breaks.add(0);
            return breaks.size() - 1;
        });
    }

    private List<String> kinds(Face face, int side, boolean backwards) {
        int first = side * frame.portsPerSide();
        List<String> kinds = new ArrayList<>(face.edges().subList(first, first + frame.portsPerSide()));
        if (backwards) {
            Collections.reverse(kinds);
        }
        return kinds;
    }
}
