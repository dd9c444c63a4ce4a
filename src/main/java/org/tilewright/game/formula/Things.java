package org.tilewright.game.formula;

import org.tilewright.game.Features;
import org.tilewright.game.Keys;
import org.tilewright.game.Orientation;
import org.tilewright.game.Spot;
import org.tilewright.tile.TileSet;

/** How each {@link Sort} of thing is packed in a long, and which cells it lies on. */
final class Things {
    // The layouts.
    static final int ALL = 0;
    static final int MINE = 1;
    static final int NEW = 2;

    /** A piece is its number among those that stand, or this plus a marker's. */
    static final int MARKERS = 1 << 20;

    private static final int PORT_BITS = 8;
    private static final int GROUP_BITS = 24;
    private static final int ROW_BITS = 20;

    /** Pushes what belongs to one thing. */
    interface Listing {
        void push(Eval e, long thing);
    }

    private final int[] steps;
    private final boolean shaped;

    Things(TileSet tiles) {
        steps = Keys.around(tiles.frame().shape());
        shaped = tiles.isShaped();
    }

    static long port(int key, int port) {
        return ((long) key << PORT_BITS) | port;
    }

    static int keyOfPort(long port) {
        return (int) (port >> PORT_BITS);
    }

    static int portOf(long port) {
        return (int) port & ((1 << PORT_BITS) - 1);
    }

    /** A row is its first cell, its length and the way in which it runs on, among {@link Keys#around}. */
    static long row(int key, int side, int length) {
        return ((long) key << ROW_BITS) | ((long) length << 3) | side;
    }

    static int lengthOfRow(long row) {
        return ((int) row & ((1 << ROW_BITS) - 1)) >> 3;
    }

    static int sideOfRow(long row) {
        return (int) row & 7;
    }

    /** Turns the cells from {@code start} up into one group: a sum that tells it from others, and where they are kept. */
    static long group(Eval e, int start) {
        long sum = 0;
        int kept = e.groups.size();
        e.spend(kept >= 1 << GROUP_BITS ? Eval.MAX_WORK : e.top - start);
        e.groups.add(e.top - start);
        for (int n = start; n < e.top; n++) {
            e.groups.add((int) e.stack[n]);
            long mixed = e.stack[n] * 0x9E3779B97F4A7C15L;
            sum += ((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> GROUP_BITS;
        }
        e.drop(start);
        return (sum << GROUP_BITS) | kept;
    }

    /** An item is its zone, the player whose zone that is, its slot and what it is. */
    static long item(int zone, int seat, int slot, int item) {
        return ((long) zone << 56) | ((long) seat << 52) | ((long) slot << Integer.SIZE) | item;
    }

    static int slotOf(long item) {
        return (int) (item >> Integer.SIZE) & 0xfffff;
    }

    static int zoneOf(long item) {
        return (int) (item >> 56);
    }

    /** How many low bits may differ between two packings of one thing. */
    static int ignoredBits(Sort sort) {
        return sort == Sort.GROUP ? GROUP_BITS : 0;
    }

    /** The key of the cell of something that {@link Sort#isOnOneCell}, or of a tile's head. */
    static int key(Eval e, Sort sort, long thing) {
        if (sort != Sort.PIECE) {
            return sort == Sort.PORT ? keyOfPort(thing) : (int) thing;
        }
        if (thing < MARKERS) {
            return e.table.key(e.tableau.features().cell(e.tableau.claims().segment((int) thing)));
        }
        return e.table.key(Spot.cell(e.tableau.markers().spot((int) thing - MARKERS)));
    }

    Listing cells(Sort sort) {
        return switch (sort) {
            case TILE -> shaped ? Things::cellsOfTile : Eval::push;
            case FEATURE -> Things::cellsOfFeature;
            case ROW ->
                (e, row) -> {
                    for (int n = 0; n < lengthOfRow(row); n++) {
                        e.push((int) (row >> ROW_BITS) + (long) n * steps[sideOfRow(row)]);
                    }
                };
            case GROUP ->
                (e, group) -> {
                    int kept = (int) group & ((1 << GROUP_BITS) - 1);
                    for (int n = 1; n <= e.groups.get(kept); n++) {
                        e.push(e.groups.get(kept + n));
                    }
                };
            case LAYOUT -> (e, layout) -> tilesOfLayout(e, layout, true);
            default -> (e, thing) -> e.push(key(e, sort, thing));
        };
    }

    Listing tiles(Sort sort) {
        if (sort == Sort.LAYOUT) {
            return (e, layout) -> tilesOfLayout(e, layout, false);
        }
        Listing cells = cells(sort);
        if (sort == Sort.FEATURE && !shaped) {
            return cells;
        }
        return (e, thing) -> {
            int start = e.top;
            cells.push(e, thing);
            int end = e.top;
            e.top = start;
            e.beginVisits(e.table.cells());
            for (int n = start; n < end; n++) {
                int cell = e.cell(e.stack[n]);
                if (e.table.hasTile(cell) && e.firstVisit(e.table.order(cell))) {
                    e.push(e.stack[n] - e.table.face(cell).offset());
                }
            }
        };
    }

    private static void cellsOfTile(Eval e, long head) {
        if (head != Keys.FAR) {
            e.push(head);
        }
        int cell = e.cell(head);
        if (e.table.hasTile(cell)) {
            Orientation face = e.table.face(cell);
            for (int n = 1; n < face.size(); n++) {
                e.push(head + face.cell(n).offset());
            }
        }
    }

    /** How many cells with tiles a feature lies on. */
    static int countCellsOfFeature(Eval e, long root) {
        Features features = e.tableau.features();
        e.beginVisits(e.table.cells());
        int count = 0;
        int segment = (int) root;
        do {
            int cell = features.cell(segment);
            count += e.table.hasTile(cell) ? (int) e.ifFirstVisit(cell) : 0;
            segment = features.next(segment);
        } while (segment != root);
        e.spend(count);
        return count;
    }

    /** The cells with tiles that a feature lies on. */
    private static void cellsOfFeature(Eval e, long root) {
        Features features = e.tableau.features();
        e.beginVisits(e.table.cells());
        int segment = (int) root;
        do {
            int cell = features.cell(segment);
            if (e.firstVisit(cell) && e.table.hasTile(cell)) {
                e.push(e.table.key(cell));
            }
            segment = features.next(segment);
        } while (segment != root);
    }

    private static void tilesOfLayout(Eval e, long layout, boolean cells) {
        for (int n = layout == NEW ? firstNew(e) : 0; n < e.table.tiles(); n++) {
            int head = e.table.laid(n);
            if (layout != MINE || e.table.owner(head) == e.my) {
                Orientation face = e.table.face(head);
                for (int part = 0; part < (cells ? face.size() : 1); part++) {
                    e.push(e.table.key(head) + (long) face.cell(part).offset());
                }
            }
        }
    }

    /** The place among the tiles laid of the first that was laid in this turn. */
    static int firstNew(Eval e) {
        boolean movers = e.state.game().tables() == 1 || e.my == e.state.player();
        return movers ? e.state.flow().turnStart() : e.table.tiles();
    }
}
