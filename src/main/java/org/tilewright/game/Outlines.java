package org.tilewright.game;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where tiles' outlines lie within one set of cells and cover a cell of another. For 64 cells of the head at a time,
 * both sets are pulled back along every step that a tile has; a tile's places are then an AND and an OR over its cells.
 * Each outline points straight at the results for its steps, which spares the checks on an array's indices.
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

    /** Four cells after a tile's head, or its head again for any that it lacks; and then those that follow. {@code base} is its placement on cell 0. */
    private record Four(int base, Pull a, Pull b, Pull c, Pull d, @Nullable Four more) {
        long lies() {
            return a.lies & b.lies & c.lies & d.lies;
        }

        long meets() {
            return a.meets | b.meets | c.meets | d.meets;
        }
    }

    /** A tile's cells one by one, each with the sort of its face. */
    private record Chain(int sort, int step, @Nullable Chain next) {}

    private final Footprints footprints;
    private final Pull[] pulls;
    private final Four[] fours;
    private final @Nullable Chain[] chains;
    private final boolean large;
    private final int reach;

    Outlines(Faces faces, Footprints footprints, Table table) {
        this.footprints = footprints;
        pulls = IntStream.of(footprints.steps)
                .mapToObj(step -> new Pull(step, table.distance(step)))
                .toArray(Pull[]::new);
        fours = new Four[faces.tileOrientations()];
        chains = new Chain[fours.length];
        Arrays.setAll(fours, head -> four(faces.get(head).cells, 1));
        Arrays.setAll(chains, head -> chain(faces.get(head).cells, 0));
        reach = Arrays.stream(pulls).mapToInt(pull -> pull.distance).max().orElseThrow();
        large = Arrays.stream(fours).anyMatch(four -> four.more != null);
    }

    private Four four(Orientation[] cells, int first) {
        IntFunction<Pull> pull = n ->
                pulls[first + n < cells.length ? Arrays.binarySearch(footprints.steps, cells[first + n].offset) : 0];
        return new Four(Move.place(cells[0].index(), 0), pull.apply(0),
                pull.apply(1),
                pull.apply(2),
                pull.apply(3),
                first + 4 < cells.length ? four(cells, first + 4) : null);
    }

    private @Nullable Chain chain(Orientation[] cells, int first) {
        return first == cells.length
                ? null
                : new Chain(footprints.sorts[cells[first].index()], cells[first].offset, chain(cells, first + 1));
    }

    /** Whether any tile has more than five cells. */
    boolean hasLarge() {
        return large;
    }

    /** Where cells are numbered row by row, how far a tile's last cell can be from its head. */
    int reach() {
        return reach;
    }

    /** Gets ready for heads on the 64 cells from {@code first} on, and says whether any tile could have a place there. */
    boolean pull(Table table, long[] within, long[] cover, int first) {
        long free = Table.window(within, first);
        long reached = 0;
        for (int n = 0; !table.isStrided() && n < pulls.length; n++) {
            pulls[n].lies = table.pulled(within, pulls[n].step, first, free);
            pulls[n].meets = table.pulled(cover, pulls[n].step, first, free);
            reached |= pulls[n].meets;
        }
        for (int n = 0; table.isStrided() && n < pulls.length; ) {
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
        return (free & reached) != 0;
    }

    /** Adds the places of some heads among those cells, where no tile is {@link #hasLarge large}. */
    void add(int[] heads, int count, int first, Placements found) {
        long free = pulls[0].lies;
        long met = pulls[0].meets;
        for (int n = 0; n < count; n++) {
            Four cells = fours[heads[n]];
            found.add(cells.base + first, free & cells.lies() & (met | cells.meets()));
        }
    }

    /** Narrows the places of some heads to those that fit, or finds them {@code afresh}. */
    void fit(int[] heads, int count, long[] places, boolean afresh) {
        for (int n = 0; n < count; n++) {
            long lies = afresh ? pulls[0].lies : places[n];
            long meets = pulls[0].meets;
            for (Four cells = fours[heads[n]]; cells != null; cells = cells.more) {
                lies &= cells.lies();
                meets |= cells.meets();
            }
            places[n] = lies & meets;
        }
    }

    /** Keeps the places where some cell of a tile, or if {@code every} is -1 every cell, lies in the set of its sort. */
    void fitFaces(Table table, int[] heads, int count, long[] places, int first, long[][] bySort, long every) {
        for (int n = 0; n < count; n++) {
            long some = 0;
            for (Chain cell = chains[heads[n]]; cell != null; cell = cell.next) {
                some |= every ^ table.pulled(bySort[cell.sort], cell.step, first, places[n]);
            }
            places[n] &= every ^ some;
        }
    }
}
