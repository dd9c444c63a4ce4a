package org.tilewright.game;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Finds where tiles of several cells fit. There is a set of cells that a tile must lie within, and one of which it must
 * cover a cell. Any further {@link Demand}s may differ from face to face.
 */
final class ShapeFitter {
    /** For each sort of face a set of cells, in which some cell of a tile must lie or, if {@code every} is -1, all. */
    static final class Demand {
        final long[][] bySort;
        final long every;

        /** Null for the sides that must match, and bans. */
        final @Nullable Sieve sieve;

        @Nullable
        Demand next;

        private Demand(int sorts, @Nullable Sieve sieve) {
            this.sieve = sieve;
            bySort = new long[sorts][0];
            every = sieve == null || sieve.spread() != Sieve.Spread.SOME ? -1 : 0;
        }
    }

    private final GameState state;
    private final Faces faces;
    private final Footprints footprints;
    private final Bans bans;
    private final boolean mustTouch;
    private @Nullable Outlines outlines;
    private @Nullable ShapePicker picker;

    private long[] within = new long[0];
    private long[] cover = new long[0];
    private long[] plane = new long[0];

    private final Demand matching;

    /** By test, the demand that its sieve made when it was last used. */
    private final @Nullable Demand[] sieved = new Demand[Conditions.MAX];

    private final Map<Sieve, Demand> known = new HashMap<>();

    /** By sort of face, the last search for which its sets were filled. */
    private final long[] filledAt;

    private long search;

    /** The heads of several tiles. */
    private final int[] gathered;

    ShapeFitter(GameState state, Bans bans) {
        this.state = state;
        this.bans = bans;
        faces = state.game().faces();
        footprints = state.game().footprints;
        mustTouch = !state.game().surface().touch().isEmpty();
        filledAt = new long[footprints.samples.length];
        matching = new Demand(filledAt.length, null);
        gathered = new int[footprints.heads.length];
    }

    void add(IntList tiles, Conditions conditions, long tests, Placements found) {
        Table table = state.table();
        if (outlines == null) {
            outlines = new Outlines(faces, footprints, table);
        }
        Demand demands = demands(conditions, tests & ~prepare(table, conditions, tests & ~conditions.sievesByFace));
        if (demands != null) {
            fill(demands, table, tiles);
        }
        boolean one = tiles.size() == 1;
        int from = one ? footprints.starts[tiles.get(0)] : 0;
        int to = one ? footprints.starts[tiles.get(0) + 1] : gather(tiles);
        int first = 0;
        int last = table.cells() - 1;
        if (table.isStrided()) {
            first = Math.max(0, BitSearch.lowest(cover, table.blocks()) - outlines.reach());
            last = BitSearch.highest(cover, table.blocks());
        }
        for (; first <= last; first += Long.SIZE) {
            first += Long.numberOfTrailingZeros(Table.window(within, first));
            if (first <= last && outlines.pull(table, within, cover, first)) {
                outlines.add(table, one ? footprints.heads : gathered, from, to, demands, found);
            }
        }
    }

    /** See {@link Fitter#pick}. */
    int pick(IntList tiles, Conditions conditions, long tests, UniformRandomProvider random) {
        Table table = state.table();
        if (!table.isStrided() || bans.any() || prepare(table, conditions, tests) != tests) {
            return -1;
        }
        if (picker == null) {
            picker = new ShapePicker(faces, footprints, table);
        }
        return picker.pick(table, tiles, within, cover, random);
    }

    private int gather(IntList tiles) {
        int count = 0;
        for (int n = 0; n < tiles.size(); n++) {
            int start = footprints.starts[tiles.get(n)];
            int ways = footprints.starts[tiles.get(n) + 1] - start;
            System.arraycopy(footprints.heads, start, gathered, count, ways);
            count += ways;
        }
        return count;
    }

    /** Works out the two sets that do not depend on the tile, and returns those of some tests that they take in. */
    private long prepare(Table table, Conditions conditions, long tests) {
        int blocks = table.blocks();
        if (within.length <= blocks) {
            within = table.room(within);
            cover = table.room(cover);
            plane = table.room(plane);
        }
        within[blocks] = 0;
        for (int block = 0; block < blocks; block++) {
            within[block] = bans.any() ? table.spaces(block) & ~bans.cells(block) : table.spaces(block);
            cover[block] = mustTouch ? table.open(block) & within[block] : within[block];
        }
        long covering = mustTouch ? 0 : Long.lowestOneBit(tests & conditions.sievesToCover);
        long taken = covering | (tests & ~conditions.sievesToCover);
        for (long rest = taken; rest != 0; rest &= rest - 1) {
            conditions.sieve(rest).fill(state, faces.get(0), plane);
            long onlyCovers = Long.lowestOneBit(rest) == covering ? -1 : 0;
            for (int block = 0; block < blocks; block++) {
                cover[block] &= plane[block];
                within[block] &= plane[block] | onlyCovers;
            }
        }
        return taken;
    }

    /** Links the demands of sides that must match, of bans and of some tests. */
    private @Nullable Demand demands(Conditions conditions, long tests) {
        Demand all = !faces.meetFreely() || bans.any() ? matching : null;
        for (long rest = tests; rest != 0; rest &= rest - 1) {
            Sieve sieve = conditions.sieve(rest);
            Demand demand = sieved[Long.numberOfTrailingZeros(rest)];
            if (demand == null || demand.sieve != sieve) {
                demand = known.get(sieve);
                demand = demand == null ? new Demand(filledAt.length, sieve) : demand;
                known.put(sieve, demand);
                sieved[Long.numberOfTrailingZeros(rest)] = demand;
            }
            demand.next = all;
            all = demand;
        }
        return all;
    }

    /** Works out the sets of each sort of face that some tiles show. */
    private void fill(Demand demands, Table table, IntList tiles) {
        search++;
        for (int n = 0; n < tiles.size(); n++) {
            for (int sort : footprints.shown[tiles.get(n)]) {
                if (filledAt[sort] != search) {
                    filledAt[sort] = search;
                    for (Demand demand = demands; demand != null; demand = demand.next) {
                        fill(demand, table, sort);
                    }
                }
            }
        }
    }

    private void fill(Demand demand, Table table, int sort) {
        if (demand.bySort[sort].length < within.length) {
            demand.bySort[sort] = new long[within.length];
        }
        long[] cells = demand.bySort[sort];
        Orientation face = footprints.samples[sort];
        if (demand.sieve != null) {
            demand.sieve.fill(state, face, cells);
            return;
        }
        for (int block = 0; block < table.blocks(); block++) {
            cells[block] =
                    bans.any() ? table.matching(face, block) & ~bans.cells(face, block) : table.matching(face, block);
        }
    }
}
