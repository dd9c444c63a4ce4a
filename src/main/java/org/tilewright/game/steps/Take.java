package org.tilewright.game.steps;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.tilewright.game.Act;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Move;
import org.tilewright.game.Setup;
import org.tilewright.game.Supply;
import org.tilewright.game.Zone;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;

/** Takes one item that can be seen, from a market or hand into another zone. A move is a zone above a place in it. */
public final class Take extends Action {
    private static final int PLACE_BITS = 16;

    private final Stock source;
    private final int to;
    private final Language language;

    /** Whether no zone can hold two of one item. */
    private final boolean unique;

    private final Function<GameState, Stock.Held> held;

    public Take(String prompt, Stock source, int to, Language language, Setup setup) {
        super(to == Zone.BOX ? Act.DISCARD : Act.TAKE, prompt, source.zones());
        this.source = source;
        this.to = to;
        this.language = language;
        int[] items = setup.supply().zones().stream()
                .flatMapToInt(zone -> zone.own() ? IntStream.concat(zone.items(), zone.items()) : zone.items())
                .toArray();
        unique = !setup.supply().unlimited() && IntStream.of(items).distinct().count() == items.length;
        held = setup.scratchFor(Stock.Held::new);
    }

    /** Copies of an item are different choices only in a game whose rules ask where in a zone things lie. */
    private boolean slotsMatter() {
        return language.reads(Reads.SLOT);
    }

    @Override
    boolean offer(GameState state, int base, IntList moves) {
        int before = moves.size();
        Stock.Held seen = unique || slotsMatter() ? null : held.apply(state);
        for (int zone : zones) {
            if (seen != null) {
                seen.clear();
            }
            IntList items = state.supply().items(zone, state.player());
            for (int place = 0; place < items.size(); place++) {
                if (source.allows(state, zone, state.player(), place) && (seen == null || seen.add(items.get(place)))) {
                    moves.add(base + (zone << PLACE_BITS) + place);
                }
            }
        }
        return moves.size() > before;
    }

    @Override
    boolean apply(GameState state, int move) {
        Supply supply = state.supply();
        int zone = Move.detail(move) >> PLACE_BITS;
        int place = move & ((1 << PLACE_BITS) - 1);

        int item = supply.remove(zone, state.player(), place);
        supply.add(to, state.player(), item);
        state.flow().noteTaken(item, supply.lastSlot());
        state.flow().moved();
        state.listener().took(state.player(), item, to);
        return false;
    }

    @Override
    Act act(GameState state, int move) {
        int zone = Move.detail(move) >> PLACE_BITS;
        int place = move & ((1 << PLACE_BITS) - 1);
        Act act = Act.of(
                        verb,
                        state.game()
                                .items()
                                .get(state.supply().items(zone, state.player()).get(place)))
                .named(zones.length > 1 ? state.game().supply().zone(zone).name() : "");
        return slotsMatter() ? act.numbered(state.supply().slot(zone, state.player(), place)) : act;
    }
}
