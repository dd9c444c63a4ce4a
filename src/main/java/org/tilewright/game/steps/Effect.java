package org.tilewright.game.steps;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Setup;
import org.tilewright.game.Spot;
import org.tilewright.game.Supply;
import org.tilewright.game.Table;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Scope;

/**
 * Something that happens with no decision, as a step or when an event sets it off.
 *
 * @param words what a player does or has done to them, such as "add 2 to your money"
 * @param personal whether it is for one player, so that at the end of a round it happens to each
 */
public record Effect(String verb, String words, boolean personal, Doing doing) {
    /** Does it for a player. Formulas are worked out in {@code e}, which knows what the rule is about. */
    public interface Doing {
        void apply(GameState state, Eval e, int seat);
    }

    /** Some effects if a condition holds, and otherwise others. */
    public static Effect when(Expression condition, List<Effect> then, List<Effect> otherwise) {
        List<Effect> all = Stream.concat(then.stream(), otherwise.stream()).toList();
        Function<List<Effect>, String> words =
                some -> English.list(some.stream().map(Effect::words).toList(), "and");
        return new Effect(
                all.stream().allMatch(effect -> effect.verb().equals("score")) ? "score" : "if",
                words.apply(then) + " if " + condition.clause()
                        + (otherwise.isEmpty() ? "" : ", and otherwise " + words.apply(otherwise)),
                condition.isPersonal() || all.stream().anyMatch(Effect::personal),
                (state, e, seat) -> {
                    List<Effect> chosen = condition.holds(e) ? then : otherwise;
                    for (int n = 0; n < chosen.size(); n++) {
                        chosen.get(n).doing().apply(state, e, seat);
                    }
                });
    }

    /**
     * Moves the items of some zones that a condition allows into another; -1 stands for the stack of each.
     *
     * @param scope the condition's
     * @param count if only the first so many move
     */
    public static Doing move(
            Stock source,
            Scope scope,
            @Nullable Expression count,
            int to,
            @Nullable Expression recipient,
            Setup setup) {
        Function<GameState, IntList> chosen = setup.scratch(IntList::new);
        return (state, e, seat) -> {
            int seats = recipient == null ? 0 : recipient.seats(e);
            int other = seats == 0 ? seat : Integer.numberOfTrailingZeros(seats);
            Supply supply = state.supply();
            Expression only = source.only();
            int left = count == null ? Integer.MAX_VALUE : count.whole(e);
            for (int zone : source.zones()) {
                IntList places = null;
                if (only != null) {
                    places = chosen.apply(state);
                    places.clear();
                    for (int place = 0; place < supply.size(zone, seat) && places.size() < left; place++) {
                        e.about(scope, Language.item(supply, zone, seat, place));
                        places.addUnless(only.holds(e) ? 0 : 1, place);
                    }
                }
                int moved = places == null ? Math.max(0, Math.min(left, supply.size(zone, seat))) : places.size();
                left -= moved;
                state.spend(moved);
                for (int n = 0; n < moved; n++) {
                    int item = supply.remove(zone, seat, places == null ? 0 : places.get(n) - n);
                    supply.add(to < 0 ? supply.home(item) : to, other, item);
                }
            }
        };
    }

    /** Gives pieces back to their players, and takes markers off the table. */
    public static Doing recall(Expression pieces, Setup setup) {
        Function<GameState, IntList> claimed = setup.scratch(IntList::new);
        return (state, e, seat) -> {
            IntList claims = claimed.apply(state);
            claims.clear();
            int start = pieces.gather(e);
            for (int n = start; n < e.end(); n++) {
                int claim = Language.claim(e.member(n));
                if (claim >= 0) {
                    claims.add(claim);
                } else {
                    e.tableau().markers().put((int) (e.member(n) - Language.marker(0)), Spot.NONE);
                }
            }
            e.drop(start);
            for (int n = e.tableau().claims().count() - 1; n >= 0 && claims.size() > 0; n--) {
                if (claims.indexOf(n) >= 0) {
                    e.tableau().claims().withdraw(n);
                }
            }
        };
    }

    /** Takes tokens off the table, into a zone or, for -1, back to their stacks. */
    public static Doing clear(Expression tokens, int to, int designs) {
        return (state, e, seat) -> {
            Table table = e.tableau().table();
            int start = tokens.gather(e);
            for (int n = start; n < e.end(); n++) {
                int cell = table.find((int) e.member(n));
                int item = designs + table.token(cell);
                if (table.token(cell) >= 0) {
                    state.supply().add(to < 0 ? state.supply().home(item) : to, seat, item);
                    table.setToken(cell, -1, Table.NOBODY);
                }
            }
            e.drop(start);
        };
    }

    /** Makes the tiles on some cells the player's own. */
    public static Doing capture(Expression cells) {
        return (state, e, seat) -> {
            Table table = e.tableau().table();
            int start = cells.gather(e);
            for (int n = start; n < e.end(); n++) {
                int cell = table.find((int) e.member(n));
                if (table.hasTile(cell)) {
                    table.capture(cell, seat);
                }
            }
            e.drop(start);
        };
    }
}
