package org.tilewright.game.steps;

import java.util.function.Function;
import org.tilewright.game.Act;
import org.tilewright.game.Conditions;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.IntList;
import org.tilewright.game.Move;
import org.tilewright.game.Orientation;
import org.tilewright.game.Poses;
import org.tilewright.game.Referee;
import org.tilewright.game.Setup;
import org.tilewright.game.Zone;
import org.tilewright.game.formula.English;
import org.tilewright.grid.Cell;

/** Lays a tile. */
public final class Lay extends Action {
    final Stock source;
    private final Conditions conditions;
    private final boolean copies;
    private final boolean fromHand;
    private final boolean plain;
    private final int bag;
    private final Function<GameState, Stock.Held> held;

    /** @param copies whether the tile stays where it is, and a copy is laid */
    public Lay(String prompt, Stock source, Conditions conditions, boolean copies, Setup setup) {
        super(Act.LAY, prompt, source.zones());
        this.source = source;
        this.conditions = conditions;
        this.copies = copies;
        fromHand = zones[0] == Zone.HAND;
        bag = setup.supply().zone(Zone.HAND).source();
        plain = zones.length == 1 && source.only() == null;
        held = setup.scratchFor(Stock.Held::new);
    }

    boolean copies() {
        return copies;
    }

    @Override
    boolean offer(GameState state, int base, IntList moves) {
        Game game = state.game();
        if (plain && fromHand && game.drawsWhenLaying() && state.supply().handSize(state.player()) == 0) {
            int drawn = state.flow().drawOne(bag, Zone.HAND, state.player());
            return drawn >= 0
                    && game.isTile(drawn)
                    && state.finder().find(conditions, state.supply().items(Zone.HAND, state.player()));
        }
        if (fromHand && game.drawsWhenLaying() && !holdsTile(state)) {
            state.flow().draw(bag, Zone.HAND, state.player(), 1);
        }
        return state.finder().find(conditions, tiles(state));
    }

    @Override
    boolean isPossible(GameState state, IntList moves) {
        if (fromHand && state.game().drawsWhenLaying() && !holdsTile(state)) {
            return state.supply().size(state.game().supply().zone(Zone.HAND).source(), state.player()) > 0;
        }
        IntList tiles = tiles(state);
        for (int n = 0; n < tiles.size(); n++) {
            if (state.couldLay(state.player(), tiles.get(n), conditions)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsTile(GameState state) {
        IntList hand = state.supply().items(Zone.HAND, state.player());
        for (int place = 0; place < hand.size(); place++) {
            if (state.game().isTile(hand.get(place))) {
                return true;
            }
        }
        return false;
    }

    /** The different tiles that the player has to lay, whether they fit or not. */
    IntList tiles(GameState state) {
        IntList only = state.supply().items(zones[0], state.player());
        if (zones.length == 1
                && only.size() == 1
                && state.game().isTile(only.get(0))
                && source.allows(state, zones[0], state.player(), 0)) {
            return only;
        }
        Stock.Held tiles = held.apply(state);
        source.list(state, true, tiles);
        return tiles.items;
    }

    @Override
    boolean apply(GameState state, int move) {
        Orientation head = state.game().faces().get(Move.orientation(move));
        if (!copies) {
            source.remove(state, head.tile());
        }
        state.flow().lay(head, Move.cell(move));
        return false;
    }

    @Override
    Act act(GameState state, int move) {
        return Poses.act(
                state.game(),
                state.game().faces().get(Move.orientation(move)),
                state.table().position(Move.cell(move)));
    }

    @Override
    int find(GameState state, Act act, int base) throws IllegalGame {
        Game game = state.game();
        int tile = held(state, act.item());
        if (tiles(state).indexOf(tile) < 0) {
            throw new IllegalGame(
                    "tile " + act.item() + " may not be laid now", "the player must " + English.they(prompt));
        }
        String start = "tile " + act.item() + " may not go on "
                + (act.cells().size() > 1
                        ? act.cells()
                        : act.cell() + " with rot " + act.rotation().orElse(0));
        Orientation head = Poses.orientation(game, tile, act)
                .orElseThrow(() -> new IllegalGame(
                        start, act.cells().size() > 1 ? "it does not have that shape" : "it may not be turned over"));
        Cell position = Poses.head(game, tile, act);
        int move = Move.place(head.index(), state.table().cellAt(position.x(), position.y()));
        if (!state.isLegal(move)) {
            throw new IllegalGame(
                    start, Referee.whyNot(state, conditions, head, position).orElseGet(state::expected));
        }
        return move;
    }
}
