package org.tilewright.game.formula;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.tilewright.game.Conditions;
import org.tilewright.game.Counter;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Setup;
import org.tilewright.game.Supply;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.Zone;
import org.tilewright.io.Spelling;

/** The names that need no subject: the players, the state of play, the zones and the counters. */
final class GameTerms {
    private final Terms terms;
    private final Setup setup;
    private final int players;

    /** What {@code fits} holds a tile to, which is known only once the placement rules have been read. */
    private final Supplier<Conditions> conditions;

    GameTerms(Terms terms, Supplier<Conditions> conditions) {
        this.terms = terms;
        this.conditions = conditions;
        setup = terms.setup;
        players = setup.players();
    }

    void define() {
        int everyone = (1 << players) - 1;
        for (String name : List.of("true", "always", "false")) {
            terms.term(name).alone(() -> Expr.constant(name.equals("false") ? 0 : 1));
        }
        terms.term("players")
                .alone(() ->
                        Expr.players(Phrase.there("player", ""), e -> everyone).atMost(players));
        players("others", "the other players", Reads.MY, e -> everyone & ~(1 << e.my));
        players("teammates", "your team", Reads.MY, e -> e.state.game().side(e.my));
        player("me", Phrase.SELF, Reads.ME, e -> e.me);
        player("mover", "the player whose turn it is", Reads.STATE, e -> e.state.player());
        player("next", "the player after you", Reads.MY, e -> (e.my + 1) % players);
        player("previous", "the player before you", Reads.MY, e -> (e.my + players - 1) % players);

        number("seat", new Phrase.Named("your place in the order of seats"), Reads.MY, e -> e.my + 1);
        number(
                "team",
                new Phrase.Named("your team"),
                Reads.MY,
                e -> Integer.numberOfTrailingZeros(e.state.game().side(e.my)) + 1);
        number(
                "teams",
                Phrase.there("side", " in the game"),
                Reads.STATE,
                e -> e.state.game().sides());
        number("score", new Phrase.Named("your score"), Reads.MY | Reads.SCORE, e -> e.state.score(e.my));
        number("laid", Phrase.count("you", "have laid", "tile", ""), Reads.MY | Reads.STATE, e -> e.state.laid(e.my));
        number("turns", Phrase.there("finished turn", ""), Reads.CLOCK | Reads.TURNS, e -> e.state.turns());
        Phrase.Idiom reached = (operator, n) -> {
            String round = "round " + English.number(n);
            return operator.equals("<")
                    ? new Phrase.Says("", round + " has not been reached", round + " has been reached")
                    : null;
        };
        number(
                "round",
                new Phrase.Named("the number of the round", reached),
                Reads.CLOCK | Reads.TURNS,
                e -> e.state.flow().round());
        truth(
                "extra",
                new Phrase.Says("", "this is an extra turn", "this is not an extra turn"),
                Reads.STATE,
                e -> e.state.flow().extraTurns());
        truth(
                "playing",
                new Phrase.Says("you", "are still in", "are out"),
                Reads.MY,
                e -> e.state.isPlaying(e.my) ? 1 : 0);
        truth(
                "idle",
                new Phrase.Says(
                        "", "a whole round has passed with no move made", "someone has moved in the last round"),
                Reads.STATE,
                e -> e.state.flow().isIdleRound() ? 1 : 0);
        int starts = setup.supply().starts().size();
        truth(
                "first",
                new Phrase.Says("", "this is the first tile", "this is not the first tile"),
                Reads.STATE,
                e -> starts == 0 && isUntouched(e) ? 1 : 0);

        terms.term("last").alone(() -> last(false));
        terms.term("lifted")
                .alone(() -> Expr.set(
                                Sort.CELL,
                                new Phrase.Named("the cell that the token came from"),
                                e -> e.push(e.state.flow().lifted()))
                        .reading(Reads.STATE)
                        .one());
        terms.term("taken")
                .alone(() -> Expr.set(Sort.ITEM, new Phrase.Named("the one just taken"), e -> {
                            if (e.state.flow().taken() >= 0) {
                                e.push(e.state.flow().taken());
                            }
                        })
                        .reading(Reads.STATE)
                        .one());
        List<Zone> zones = setup.supply().zones();
        for (int index = 0; index < zones.size(); index++) {
            int zone = index;
            String name = zones.get(zone).name();
            (zone <= Zone.BOX ? terms.term(name) : terms.term(name, "a stack, market or hand")).alone(() -> zone(zone));
        }
        terms.term("fits")
                .of(
                        Terms.truth(
                                Reads.FITS | Reads.MY,
                                new Phrase.Says("it", "can be laid", "cannot be laid"),
                                this::fits),
                        Sort.ITEM);
        for (Counter counter : setup.rules(Counter.class)) {
            Phrase phrase = new Phrase.Named((counter.shared() ? "the " : "your ") + Spelling.spaced(counter.name()));
            terms.term(counter.name(), "a counter")
                    .alone(() -> new Expr(Sort.NUMBER, phrase, e -> counter.get(e.state, e.my))
                            .reading(Reads.CLOCK | (counter.shared() ? 0 : Reads.MY))
                            .atMost(counter.most()));
        }
    }

    private boolean isUntouched(Eval e) {
        for (int seat = 0; seat < players; seat++) {
            if (e.state.laid(seat) > 0 && (seat == e.my || !setup.surface().personal())) {
                return false;
            }
        }
        return true;
    }

    /** The tile that was laid last, by anyone or by the player meant. One that is only being tried does not count. */
    static Expr last(boolean mine) {
        return Expr.set(Sort.TILE, new Phrase.Named(mine ? "your last tile" : "the tile just laid"), e -> {
                    int n = e.table.tiles() - (e.showsTrial() ? 2 : 1);
                    while (mine && n >= 0 && e.table.owner(e.table.laid(n)) != e.my) {
                        n--;
                    }
                    if (n >= 0) {
                        e.push(e.table.key(e.table.laid(n)));
                    }
                })
                .reading(Reads.STATE | Reads.TABLE | (mine ? Reads.MY : 0))
                .one();
    }

    private Expr zone(int index) {
        Zone zone = setup.supply().zone(index);
        boolean slides = zone.slides();
        Phrase.Count all = Phrase.there(terms.noun(index), " in " + zone.phrase());
        Phrase phrase = zone.own()
                ? all.as("you", "have", all.tail())
                : index == Zone.BAG ? all.any("", "the bag is not empty", "the bag is empty") : all;
        return Expr.set(Sort.ITEM, phrase, e -> {
                    Supply supply = e.state.supply();
                    IntList items = supply.items(index, e.my);
                    for (int place = 0; place < items.size(); place++) {
                        e.push(Things.item(
                                index,
                                zone.own() ? e.my : 0,
                                slides ? place + 1 : supply.slot(index, e.my, place),
                                items.get(place)));
                    }
                })
                .counted(e -> e.state.supply().size(index, e.my))
                .reading(zone.own() ? Reads.HELD | Reads.MY : Reads.STATE);
    }

    private boolean fits(Eval e, long item) {
        GameState state = e.state;
        int zone = Things.zoneOf(item);
        // Exchanging never uses a stage up, so it never brings the later ones within reach.
        boolean unreachable = setup.supply().zone(zone).isStack()
                && setup.supply().stuck() == SupplyRules.Stuck.EXCHANGE
                && Things.slotOf(item)
                        <= state.supply().size(zone, e.my) - state.supply().drawable(zone, e.my);
        return !unreachable && state.game().isTile((int) item) && state.couldLay(e.my, (int) item, conditions.get());
    }

    private void number(String name, Phrase phrase, int reads, Expr.Value value) {
        terms.term(name).alone(() -> new Expr(Sort.NUMBER, phrase, value).reading(reads));
    }

    private void truth(String name, Phrase phrase, int reads, Expr.Value value) {
        terms.term(name).alone(() -> new Expr(Sort.TRUTH, phrase, e -> value.of(e) != 0 ? 1 : 0).reading(reads));
    }

    private void players(String name, String words, int reads, ToIntFunction<Eval> seats) {
        terms.term(name)
                .alone(() -> Expr.players(new Phrase.Named(words), seats).reading(reads));
    }

    private void player(String name, String words, int reads, ToIntFunction<Eval> seat) {
        terms.term(name)
                .alone(() -> Expr.players(new Phrase.Named(words), e -> 1 << seat.applyAsInt(e))
                        .reading(reads)
                        .one()
                        .neverEmpty("%s = me"));
    }
}
