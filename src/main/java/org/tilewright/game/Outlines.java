package org.tilewright.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where tiles' outlines lie within one set of cells and cover a cell of another. For 64 cells of the head at a time,
 * both sets are pulled back along every step that a tile has; a tile's places are then an AND and an OR over its cells.
 * Each outline points straight at the results for its steps, which spares the checks on an array's indices, and tiles that
 * are alike share their outlines.
 */
final class Outlines {
    /** The two sets, pulled back along one step. */
    private static final class Pull {
        final int step;
        final int distance;
        long lies;
        long meets;

        Pull(int step, int distance) {
            this.step = step;
            this.distance = distance;
        }
    }

    /** The four cells after a tile's head, or its head again for any that it lacks. */
    private record Four(Pull a, Pull b, Pull c, Pull d) {}

    /** All of a tile's cells one by one, each with the sort of its face. */
    private record Chain(Pull pull, int sort, @Nullable Chain next) {}

    private final Pull[] pulls;
    private final Four[] fours;
    private final @Nullable Chain[] chains;
    private final boolean strided;
    private final boolean large;
    private final int reach;

    /** The cell from which the sets were last pulled. */
    private int first;

    Outlines(Faces faces, Footprints footprints, Table table) {
        strided = table.isStrided();
        pulls = IntStream.of(footprints.steps)
                .mapToObj(step -> new Pull(step, table.distance(step)))
                .toArray(Pull[]::new);
        reach = Arrays.stream(pulls).mapToInt(pull -> pull.distance).max().orElseThrow();
        large = faces.stream().anyMatch(face -> face.size() > 5);
        fours = new Four[faces.tileOrientations()];
        chains = new Chain[fours.length];
        Map<Chain, Chain> known = new HashMap<>();
        for (int head = 0; head < fours.length; head++) {
            Orientation[] cells = faces.get(head).cells;
            IntFunction<Pull> pull =
                    n -> pulls[n < cells.length ? Arrays.binarySearch(footprints.steps, cells[n].offset) : 0];
            fours[head] = new Four(pull.apply(1), pull.apply(2), pull.apply(3), pull.apply(4));
            for (int n = cells.length - 1; n >= 0; n--) {
                chains[head] = known.computeIfAbsent(
                        new Chain(pull.apply(n), footprints.sorts[cells[n].index()], chains[head]), chain -> chain);
            }
        }
    }

    /** Where cells are numbered row by row, how far a tile's last cell can be from its head. */
    int reach() {
        return reach;
    }

    /** Gets ready for heads on the 64 cells from {@code cell} on, and says whether any tile could have a place there. */
    boolean pull(Table table, long[] within, long[] cover, int cell) {
        first = cell;
        long free = Table.window(within, cell);
        return (free & (strided ? shift(within, cover) : probe(table, within, cover, free))) != 0;
    }

    private long probe(Table table, long[] within, long[] cover, long wanted) {
        long reached = 0;
        for (Pull pull : pulls) {
            pull.lies = table.pulled(within, pull.step, first, wanted);
            pull.meets = table.pulled(cover, pull.step, first, wanted);
            reached |= pull.meets;
        }
        return reached;
    }

    private long shift(long[] within, long[] cover) {
        long reached = 0;
        for (int n = 0; n < pulls.length; ) {
            // Steps of about the same length are cut from the same 128 cells.
            int from = pulls[n].distance & -Long.SIZE;
            long near = Table.window(within, first + from);
            long far = Table.window(within, first + from + Long.SIZE) << 1;
            long nearCover = Table.window(cover, first + from);
            long farCover = Table.window(cover, first + from + Long.SIZE) << 1;
            for (; n < pulls.length && (pulls[n].distance & -Long.SIZE) == from; n++) {
                Pull pull = pulls[n];
                pull.lies = (near >>> pull.distance) | (far << ~pull.distance);
                pull.meets = (nearCover >>> pull.distance) | (farCover << ~pull.distance);
                reached |= pull.meets;
            }
        }
        return reached;
    }

    /** Adds the places among those cells of a range of {@code heads} that also meet some demands. */
    void add(Table table, int[] heads, int from, int to, ShapeFitter.@Nullable Demand demands, Placements found) {
        found.reserve(to - from);
        if (demands == null && !large) {
            addSmall(heads, from, to, found);
            return;
        }
        for (int n = from; n < to; n++) {
            long places = -1;
            long meets = 0;
            ShapeFitter.Demand demand = demands;
            do {
                long some = 0;
                for (Chain cell = chains[heads[n]]; cell != null; cell = cell.next) {
                    places &= cell.pull.lies;
                    meets |= cell.pull.meets;
                    if (demand != null) {
                        long[] cells = demand.bySort[cell.sort];
                        some |= demand.every
                                ^ (strided
                                        ? Table.window(cells, first + cell.pull.distance)
                                        : table.pulled(cells, cell.pull.step, first, places));
                    }
                }
                places &= demand == null ? meets : meets & (demand.every ^ some);
                demand = demand == null ? null : demand.next;
            } while (demand != null);
            found.add(Move.place(heads[n], first), places);
        }
    }

    // With no loop over the cells.
    private void addSmall(int[] heads, int from, int to, Placements found) {
        long free = pulls[0].lies;
        long met = pulls[0].meets;
        int cell = first;
        for (int n = from; n < to; n++) {
            Four four = fours[heads[n]];
            found.add(
                    Move.place(heads[n], cell),
                    free
                            & four.a.lies
                            & four.b.lies
                            & four.c.lies
                            & four.d.lies
                            & (met | four.a.meets | four.b.meets | four.c.meets | four.d.meets));
        }
    }
}
