package org.tilewright.game;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Drops shapes at random until one lies within one set of cells and covers a cell of another, on a table that is numbered
 * row by row. A try puts some cell of some tile, lying some way, on one of the cells to cover. It counts only if that is the
 * first of them under the tile, so that every placement has exactly one try that finds it, and all are equally likely.
 */
final class ShapePicker {
    /** The most cells of all the tiles, lying every way, for which the tries are tabulated. */
    static final int MAX_CELLS = 4096;

    /** With more tries than this for each tile, it is quicker to find all the placements. */
    private static final int TRIES = 16;

    private final Faces faces;

    /** The most tries that differ, for one tile and one cell to cover. */
    private final int most;

    /**
     * Two longs for each try, with {@code most} tries to a tile: its cells among the 64 from its head on; and its head, above
     * the distance from that to the cell that does the covering. Where a tile has fewer tries, the rest have every bit set.
     */
    private final long[] tries;

    private final IntList targets = new IntList();

    ShapePicker(Faces faces, Footprints footprints, Table table) {
        this.faces = faces;
        int tiles = footprints.starts.length - 1;
        most = IntStream.range(0, tiles)
                .map(tile -> footprints
                        .heads(tile)
                        .map(head -> faces.get(head).size())
                        .sum())
                .max()
                .orElseThrow();
        tries = new long[2 * most * tiles];
        Arrays.fill(tries, -1);
        for (int tile = 0; tile < tiles; tile++) {
            int at = 2 * most * tile;
            for (int head : footprints.heads(tile).toArray()) {
                int[] distances = Arrays.stream(faces.get(head).cells)
                        .mapToInt(cell -> table.distance(cell.offset))
                        .toArray();
                long near = IntStream.of(distances)
                        .mapToLong(distance -> distance < Long.SIZE ? 1L << distance : 0)
                        .sum();
                for (int distance : distances) {
                    tries[at++] = near;
                    tries[at++] = ((long) head << Integer.SIZE) | distance;
                }
            }
        }
    }

    /** A placement of one of some tiles, or -1 if the tries run out. */
    int pick(Table table, IntList tiles, long[] within, long[] cover, UniformRandomProvider random) {
        targets.clear();
        for (int block = 0; block < table.blocks(); block++) {
            for (long rest = cover[block]; rest != 0; rest &= rest - 1) {
                targets.add(Table.firstOf(block, rest));
            }
        }
        for (int left = targets.size() == 0 ? 0 : TRIES * tiles.size(); left > 0; left--) {
            // Each half of a long is a fraction, and what is left of one after the tile is taken from it is another.
            long fractions = random.nextLong();
            long tile = Integer.toUnsignedLong((int) fractions) * tiles.size();
            int way = (int) ((Integer.toUnsignedLong((int) tile) * most) >>> Integer.SIZE);
            int at = 2 * (tiles.get((int) (tile >>> Integer.SIZE)) * most + way);
            int target = targets.get((int) (((fractions >>> Integer.SIZE) * targets.size()) >>> Integer.SIZE));
            int cell = target - (int) tries[at + 1];
            if ((tries[at] & ~Table.window(within, cell)) == 0 && tries[at + 1] >= 0) {
                int head = (int) (tries[at + 1] >> Integer.SIZE);
                if (counts(table, faces.get(head), cell, target, within, cover)) {
                    return Move.place(head, cell);
                }
            }
        }
        return -1;
    }

    private static boolean counts(Table table, Orientation head, int cell, int target, long[] within, long[] cover) {
        for (Orientation part : head.cells) {
            int at = cell + table.distance(part.offset);
            if (at < 0 || at >= table.cells() || !has(within, at) || (at < target && has(cover, at))) {
                return false;
            }
        }
        return true;
    }

    private static boolean has(long[] cells, int cell) {
        return (cells[cell >> Table.BLOCK_BITS] & (1L << cell)) != 0;
    }
}
