package org.tilewright.playtest.bots;

import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Keys;
import org.tilewright.game.Marker;
import org.tilewright.game.Spot;
import org.tilewright.game.Table;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;
import org.tilewright.grid.Shape;

/** The empty cells that players have: on a table of their own, round their tiles, and round their markers. */
final class Room implements Gauge {
    /** How many steps out from a player's tiles the empty cells are counted, where tiles cover several. */
    private static final int REACH = 3;

    private final Game game;
    private final Tally tally;
    private final int[] sides;
    private final int[] corners;
    private final int hemmed;
    private final int touching;
    private final int ahead;
    private final int reach;

    // Sets of cells, a bit for each.
    private long[] mine = new long[0];
    private long[] beside = new long[0];
    private long[] near = new long[0];
    private long[] grown = new long[0];

    Room(Game game, Tally tally) {
        this.game = game;
        this.tally = tally;
        Shape shape = game.faces().frame().shape();
        sides = Keys.sides(shape);
        corners = Keys.corners(shape);
        reach = game.tiles().isShaped() ? REACH : 0;
        boolean own = game.tables() > 1 || game.sides() == 1;
        boolean owned = !own && game.rulesOf(Language.class).get(0).reads(Reads.OWNER);
        hemmed = own ? tally.declare("the shape of the empty space", sides.length + 1) : -1;
        touching = owned ? declareAround() : -1;
        ahead = game.markers().isEmpty() ? -1 : tally.declare("the room ahead of markers", sides.length + 2);
    }

    private int declareAround() {
        String topic = "the empty cells round each player's tiles";
        int first = tally.declare(topic, "an empty cell beside a player's tiles");
        tally.declare(topic, "an empty cell that they touch only at a corner");
        for (int step = 1; step <= reach; step++) {
            tally.declare(topic, "an empty cell " + step + " beyond such a corner");
        }
        return first;
    }

    /** Whether any of this is counted in this game. */
    boolean isRead() {
        return hemmed >= 0 || touching >= 0 || ahead >= 0;
    }

    @Override
    public void read(GameState state, int seat) {
        Table table = state.tableau(seat).table();
        for (int block = 0; hemmed >= 0 && block < table.blocks(); block++) {
            for (int least = 0; least <= sides.length; least++) {
                long cells = least == 0 ? table.spaces(block) : table.open(block) & table.crowded(block, least);
                tally.add(hemmed + least, tally.factor(seat) * Long.bitCount(cells));
            }
        }
        for (int player = 0; touching >= 0 && player < game.players(); player++) {
            readAround(table, player);
            state.spend(table.isStrided() ? table.blocks() * (1 + reach) : table.cells());
        }
        for (int n = 0; n < game.markers().size(); n++) {
            Marker marker = game.markers().get(n);
            int spot = state.tableau(seat).markers().spot(n);
            if (marker.owner() != Table.NOBODY && spot != Spot.NONE && state.isPlaying(marker.owner())) {
                readAhead(table, Spot.cell(spot), tally.factor(marker.owner()));
            }
        }
    }

    private void readAhead(Table table, int cell, double factor) {
        int free = 0;
        int further = 0;
        for (int step : sides) {
            if (table.isSpace(table.find(table.key(cell) + step))) {
                free++;
                for (int next : sides) {
                    further += table.isSpace(table.find(table.key(cell) + step + next)) ? 1 : 0;
                }
            }
        }
        tally.add(ahead + free, factor);
        tally.add(ahead + sides.length + 1, factor * further);
    }

    /** Counts the empty cells beside a player's tiles, those at their corners alone, and those that these lead on to. */
    private void readAround(Table table, int seat) {
        int blocks = table.blocks();
        mine = table.room(mine);
        beside = table.room(beside);
        near = table.room(near);
        grown = table.room(grown);
        for (int block = 0; block < blocks; block++) {
            mine[block] = table.owned(block, seat);
        }
        spread(table, mine, sides, beside);
        spread(table, mine, corners, near);
        double factor = tally.factor(seat);
        for (int block = 0; block < blocks; block++) {
            near[block] &= ~beside[block];
            tally.add(touching, factor * Long.bitCount(beside[block]));
            tally.add(touching + 1, factor * Long.bitCount(near[block]));
        }
        for (int step = 0; step < reach; step++) {
            spread(table, near, sides, grown);
            for (int block = 0; block < blocks; block++) {
                long fresh = grown[block] & ~beside[block] & ~near[block];
                near[block] |= fresh;
                tally.add(touching + 2 + step, factor * Long.bitCount(fresh));
            }
        }
    }

    /** Finds the empty cells that are one of some steps from any of {@code cells}. */
    private void spread(Table table, long[] cells, int[] steps, long[] into) {
        table.spread(cells, steps, into);
        for (int block = 0; block < table.blocks(); block++) {
            into[block] &= table.spaces(block);
        }
    }
}
