package org.tilewright.game;

import org.jspecify.annotations.Nullable;

/**
 * Finds where tiles of several cells fit. There is a set of cells that a tile must lie within, and sets of which it must
 * cover one cell each. Those that are the same for all faces are left to {@link Outlines}, and the rest follow.
 */
final class ShapeFitter {
    private final GameState state;
    private final Faces faces;
    private final Footprints footprints;
    private final Bans bans;
    private final boolean mustTouch;
    private @Nullable Outlines outlines;

    private long[] within = new long[0];
    private long[] plane = new long[0];
    private final long[][] covers = new long[Conditions.MAX + 1][0];
    private int coverCount;

    /** The heads to be tried, and where each may go among the 64 cells in hand. */
    private int[] heads = new int[0];

 private int count; private final int[] gathered;

    private final long[] places;

    /** By sort of face, the cells that it may lie on; and then the same for each sieve of which it must cover a cell. */
    private final long[][][] byFace = new long[Conditions.MAX + 1][0][];

    private final long[] filledAt;
    private long search;

    ShapeFitter(GameState state, Bans bans) {
        this.state = state;
        this.bans = bans;
        faces = state.game().faces();
        footprints = state.game().footprints;
        mustTouch = !state.game().surface().touch().isEmpty();
        gathered = new int[faces.tileOrientations()]; places = new long[gathered.length]; filledAt = new long[footprints.sortCount];
    }

    void add(IntList tiles, Conditions conditions, long tests, Placements found) {
        Table table = state.table();
        if (outlines == null) {
            outlines = new Outlines(faces, footprints, table);
        }
        listHeads(tiles);
        prepare(table, conditions, tests & ~conditions.sievesByFace);
        long faceTests = tests & conditions.sievesByFace;
        int faceCovers = Long.bitCount(faceTests & conditions.sievesToCover);
        boolean everyCell = !faces.meetFreely() || bans.any() || (faceTests & ~conditions.sievesToCover) != 0;
        if (everyCell || faceCovers > 0) {
            prepareFaces(table, tiles, conditions, faceTests, everyCell);
        }
        boolean plain = coverCount == 1 && !everyCell && faceCovers == 0 && !outlines.hasLarge();
        int last = table.isStrided() ? highest(covers[0], table.blocks()) : table.cells() - 1;
        int first = table.isStrided() ? Math.max(0, lowest(covers[0], table.blocks()) - outlines.reach()) : 0;
        for (; (first += Long.numberOfTrailingZeros(Table.window(within, first))) <= last; first += Long.SIZE) {
            if (!outlines.pull(table, within, covers[0], first)) {
                continue;
            }
            found.reserve(count);
            if (plain) {
                outlines.add(heads, count, first, found);
                continue;
            }
            outlines.fit(heads, count, places, true);
            for (int cover = 1; cover < coverCount; cover++) {
                outlines.pull(table, within, covers[cover], first);
                outlines.fit(heads, count, places, false);
            }
            for (int set = everyCell ? 0 : 1; set <= faceCovers; set++) {
                outlines.fitFaces(table, heads, count, places, first, byFace[set], set == 0 ? -1 : 0);
            }
            for (int n = 0; n < count; n++) {
                found.add(Move.place(heads[n], first), places[n]);
            }
        }
    }

    private static int lowest(long[] cells, int blocks) {
        int lowest = Table.MAX_CELLS;
        for (int block = 0; block < blocks; block++) {
            int place = Long.numberOfTrailingZeros(cells[block]);
            lowest = Math.min(lowest, block * Long.SIZE + place + (place >> Table.BLOCK_BITS) * Table.MAX_CELLS);
        }
        return lowest;
    }

    private static int highest(long[] cells, int blocks) {
        int highest = -1;
        for (int block = 0; block < blocks; block++) {
            int place = Long.SIZE - 1 - Long.numberOfLeadingZeros(cells[block]);
            highest = Math.max(highest, (block * Long.SIZE + place) | (place >> Table.BLOCK_BITS));
        }
        return highest;
    }

    private void listHeads(IntList tiles) {
        if (tiles.size() == 1) {
            heads = footprints.heads[tiles.get(0)];
            count = heads.length;
            return;
        }
        heads = gathered;
        count = 0;
        for (int n = 0; n < tiles.size(); n++) {
            int[] ways = footprints.heads[tiles.get(n)];
            System.arraycopy(ways, 0, heads, count, ways.length);
            count += ways.length;
        }
    }

    /** Works out the sets that do not depend on the tile. */
    private void prepare(Table table, Conditions conditions, long tests) {
        int blocks = table.blocks();
        if (within.length <= blocks) {
            within = table.room(within);
            plane = table.room(plane);
        }
        within[blocks] = 0;
        coverCount = 0;
        long[] reached = mustTouch ? nextCover() : plane;
        for (int block = 0; block < blocks; block++) {
            within[block] = bans.any() ? table.spaces(block) & ~bans.cells(block) : table.spaces(block);
            reached[block] = table.open(block);
        }
        for (long rest = tests; rest != 0; rest &= rest - 1) {
            Sieve sieve = conditions.sieve(rest);
            if (sieve.spread() == Sieve.Spread.SOME) {
                sieve.fill(state, faces.get(0), nextCover());
            } else {
                sieve.fill(state, faces.get(0), plane);
                narrow(within, plane, blocks);
            }
        }
        if (coverCount == 0) {
            System.arraycopy(within, 0, nextCover(), 0, blocks);
        }
        narrow(covers[0], within, blocks);
    }

    private static void narrow(long[] cells, long[] to, int blocks) {
        for (int block = 0; block < blocks; block++) {
            cells[block] &= to[block];
        }
    }

    private long[] nextCover() {
        if (covers[coverCount].length < within.length) {
            covers[coverCount] = new long[within.length];
        }
        return covers[coverCount++];
    }

    /** Works out the sets of each sort of face that some tiles show. */
    private void prepareFaces(Table table, IntList tiles, Conditions conditions, long tests, boolean everyCell) {
        search++;
        for (int n = 0; n < tiles.size(); n++) {
            for (Orientation face : footprints.shown[tiles.get(n)]) {
                int sort = footprints.sorts[face.index()];
                if (filledAt[sort] != search) {
                    filledAt[sort] = search;
                    fillSets(table, face, sort, conditions, tests, everyCell);
                }
            }
        }
    }

    private void fillSets(
            Table table, Orientation face, int sort, Conditions conditions, long tests, boolean everyCell) {
        long[] suited = set(0, sort);
        for (int block = 0; everyCell && block < table.blocks(); block++) {
            suited[block] =
                    bans.any() ? table.matching(face, block) & ~bans.cells(face, block) : table.matching(face, block);
        }
        int set = 1;
        for (long rest = tests; rest != 0; rest &= rest - 1) {
            if ((conditions.sievesToCover & Long.lowestOneBit(rest)) != 0) {
                conditions.sieve(rest).fill(state, face, set(set++, sort));
            } else {
                conditions.sieve(rest).fill(state, face, plane);
                narrow(suited, plane, table.blocks());
            }
        }
    }

    private long[] set(int set, int sort) {
        if (byFace[set].length == 0) {
            byFace[set] = new long[filledAt.length][0];
        }
        if (byFace[set][sort].length < within.length) {
            byFace[set][sort] = new long[within.length];
        }
        return byFace[set][sort];
    }
}
