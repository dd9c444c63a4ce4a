package org.tilewright.game.steps;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Setup;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;

/** Where an action's tiles or tokens come from. */
public final class Stock {
    private final int[] zones;
    private final @Nullable Expression only;
    private final Function<GameState, Eval> evals;
    private final @Nullable Recall allowed;

    /** @param only a condition on each */
    public Stock(int[] zones, @Nullable Expression only, Function<GameState, Eval> evals, Setup setup) {
        this.zones = zones;
        this.only = only;
        this.evals = evals;
        allowed = only == null ? null : new Recall(only, evals, setup);
    }

    public int[] zones() {
        return zones;
    }

    public @Nullable Expression only() {
        return only;
    }

    Function<GameState, Eval> evals() {
        return evals;
    }

    /** Whether the item at a place in a zone may be used by a player. */
    boolean allows(GameState state, int zone, int seat, int place) {
        if (allowed == null) {
            return true;
        }
        long item = Language.item(state.supply(), zone, seat, place);
        return (state.supply().isOwn(zone) ? allowed.value(state, seat, item) : allowed.workOut(state, seat, item))
                != 0;
    }

    /** Lists the different tiles, or tokens, that the current player may use. */
    void list(GameState state, boolean tiles, Held into) {
        into.clear();
        for (int zone : zones) {
            IntList items = state.supply().items(zone, state.player());
            for (int place = 0; place < items.size(); place++) {
                int item = items.get(place);
                if (state.game().isTile(item) == tiles && allows(state, zone, state.player(), place)) {
                    into.add(item);
                }
            }
        }
    }

    /** Takes one of an item out of the first zone from which it may be used, and returns that zone. */
    int remove(GameState state, int item) {
        int seat = state.player();
        if (zones.length == 1 && (only == null || state.supply().size(zones[0], seat) == 1)) {
            return take(state, zones[0], state.supply().items(zones[0], seat).indexOf(item));
        }
        for (int zone : zones) {
            IntList items = state.supply().items(zone, seat);
            for (int place = 0; place < items.size(); place++) {
                if (items.get(place) == item && allows(state, zone, seat, place)) {
                    return take(state, zone, place);
                }
            }
        }
        throw new IllegalStateException("the move is not legal");
    }

    private static int take(GameState state, int zone, int place) {
        int item = state.supply().remove(zone, state.player(), place);
        state.flow().noteTaken(item, state.supply().lastSlot());
        return zone;
    }

    /** Different items, in the order met. */
    static final class Held {
        final IntList items = new IntList();
        private final long[] seen;
        private long round;

        Held(GameState state) {
            seen = new long[state.game().items().size()];
        }

        void clear() {
            items.clear();
            round++;
        }

        /** Adds an item, and says whether it is new. */
        boolean add(int item) {
            boolean isNew = seen[item] != round;
            if (isNew) {
                seen[item] = round;
                items.add(item);
            }
            return isNew;
        }
    }
}
