package org.tilewright.game;

import java.util.Arrays;

/**
 * A list of legal placements that is counted and indexed without being spelt out. It is held in runs: an orientation, 64
 * cells in a row and the bits of those where it may go.
 */
public final class Placements {

    /** Two longs for each run: its cells; and how many placements come before it, above the one on its first cell. */
    private long[] data = new long[128];

    private int end;

    /** How many placements there are, in the upper half. */
    private long total;

    public int count() {
        return (int) (total >> Integer.SIZE);
    }

    /** The {@code n}th placement, as a {@link Move}. */
    public int get(int n) {
        // It goes by fours and then by ones, and takes no branch on n.
        int last = runs() - 1;
        int run = 0;
        for (int fourth = 4; fourth <= last; fourth += 4) {
            run += 4 & ((start(fourth) - 1 - n) >> (Integer.SIZE - 1));
        }
        run += ifReached(run + 1, last, n) + ifReached(run + 2, last, n) + ifReached(run + 3, last, n);
        return base(run) + BitSearch.nth(cells(run), n - start(run));
    }

    /** 1 if there is such a run and it starts by the {@code n}th placement, and otherwise 0. */
    private int ifReached(int run, int last, int n) {
        return ((start(Math.min(run, last)) - 1 - n) & (run - 1 - last)) >>> (Integer.SIZE - 1);
    }

    /** Adds them all to a list, in order. */
    public void listIn(IntList moves) {
        for (int run = 0; run < runs(); run++) {
            for (long rest = cells(run); rest != 0; rest &= rest - 1) {
                moves.add(base(run) + Long.numberOfTrailingZeros(rest));
            }
        }
    }

    public boolean contains(int move) {
        for (int run = 0; run < runs(); run++) {
            if (has(run, move - base(run))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a run has the placement that lies so many cells after its first. */
    private boolean has(int run, int place) {
        return place >>> Table.BLOCK_BITS == 0 && (cells(run) & (1L << place)) != 0;
    }

    /** Adds to each tile's entry the number of placements that use it. */
    public void countByTile(Faces faces, int[] counts) {
        for (int run = 0; run < runs(); run++) {
            if (cells(run) != 0) {
                counts[faces.get(Move.orientation(base(run))).tile()] += Long.bitCount(cells(run));
            }
        }
    }

    void clear() {
        end = 0;
        total = 0;
    }

    /** Makes room for so many more runs. */
    void reserve(int more) {
        if (data.length < end + 2 * more) {
            data = Arrays.copyOf(data, 2 * end + 4 * more);
        }
    }

    /** Adds a run, for which there must be {@link #reserve room}. One with no cells is dropped, without a branch. */
    void add(int base, long where) {
        write(base, where);
        end += (-Long.bitCount(where) >> (Integer.SIZE - 1)) & 2;
    }

    /** The same, but an empty run is kept. Among few runs that is quicker, since the next need not wait to know its place. */
    void keep(int base, long where) {
        write(base, where);
        end += 2;
    }

    private void write(int base, long where) {
        data[end + 1] = total + base;
        data[end] = where;
        total += (long) Long.bitCount(where) << Integer.SIZE;
    }

    int runs() {
        return end >> 1;
    }

    /** The placement on a run's first cell. */
    int base(int run) {
        return (int) data[2 * run + 1];
    }

    long cells(int run) {
        return data[2 * run];
    }

    private int start(int run) {
        return (int) (data[2 * run + 1] >> Integer.SIZE);
    }

    void copyFrom(Placements other) {
        clear();
        reserve(other.runs());
        end = other.end;
        total = other.total;
        System.arraycopy(other.data, 0, data, 0, end);
    }
}
