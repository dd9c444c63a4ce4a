package org.tilewright.studio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.rng.UniformRandomProvider;
import org.tilewright.batch.Seeds;
import org.tilewright.game.Act;
import org.tilewright.game.Dealer;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.Zone;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordWriter;
import org.tilewright.playtest.bots.Bot;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.tile.art.TileArt;

/** One game at the studio's table: the match, and who sits in each seat. Callers hold its lock, except to {@link #think}. */
final class Sitting {
    /** What a seat is called, in the form and in a record, when no bot plays it. */
    static final String HUMAN = "human";

    /** A game's own name, and the design and revision that it began from. */
    record Label(String id, String design, String revision) {
        static Label fresh(String design, String revision) {
            return new Label(UUID.randomUUID().toString(), design, revision);
        }
    }

    private final Label label;
    private final String rulesText;
    private final TileArt art;
    private final List<String> seats;
    private final Map<Integer, Bot> bots = new HashMap<>();
    private final long seed;
    private final UniformRandomProvider chance;
    private Match match;

    /** @throws IllegalArgumentException if a seat is neither {@link #HUMAN} nor a bot */
    Sitting(Label label, String rulesText, Match match, TileArt art, List<String> seats, long seed) {
        this.label = label;
        this.rulesText = rulesText;
        this.match = match;
        this.art = art;
        this.seed = seed;
        chance = Seeds.stream(seed, 1);
        this.seats = List.copyOf(seats);
        for (int seat = 0; seat < seats.size(); seat++) {
            if (!seats.get(seat).equals(HUMAN)) {
                bots.put(seat, Strategy.parse(seats.get(seat)).bot(game()));
            }
        }
    }

    Label label() {
        return label;
    }

    /** The rule file as it was when the game began. */
    String rulesText() {
        return rulesText;
    }

    TileArt art() {
        return art;
    }

    List<String> seats() {
        return seats;
    }

    long seed() {
        return seed;
    }

    Match match() {
        return match;
    }

    GameState state() {
        return match.state();
    }

    Game game() {
        return match.state().game();
    }

    /** The game so far, as a line of a record file. */
    byte[] line() {
        return RecordWriter.line(match.record().withBots(seats));
    }

    /** A word for the moves so far, which is the same after a restart. A move chosen at another means nothing here. */
    String position() {
        return match.moveCount() + "-"
                + Integer.toHexString(match.turns().stream()
                        .mapToInt(turn -> turn.act().hashCode() + turn.claim().hashCode())
                        .reduce(
                                match.pending()
                                        .map(turn -> turn.act().hashCode())
                                        .orElse(0),
                                (a, b) -> 31 * a + b));
    }

    boolean isHuman(int seat) {
        return !bots.containsKey(seat);
    }

    int people() {
        return seats.size() - bots.size();
    }

    boolean awaitsHuman() {
        return !state().isOver() && isHuman(state().player());
    }

    /** Whether those at the screen may now see what a seat has in a zone. */
    boolean maySee(Zone zone, int seat) {
        boolean own = isHuman(seat) && (seat == state().player() || people() == 1);
        return zone.sight() == Zone.Sight.ALL || (!zone.isStack() && (own || state().isOver() || people() == 0));
    }

    /** Plays the move of the person whose turn it is, or refuses with the rule that it breaks. */
    void play(Act act) {
        if (!awaitsHuman()) {
            throw notNow();
        }
        try {
            advance(state().find(act));
        } catch (IllegalGame refusal) {
            throw new Refusal(Refusal.NOT_ALLOWED, Objection.to(act, refusal, state()));
        }
    }

    /** A copy of the position for the bot whose turn it is to {@link #think} about. */
    GameState forBot() {
        if (state().isOver() || awaitsHuman()) {
            throw notNow();
        }
        return state().copy(Dealer.random(chance));
    }

    /** The bot's move. The game is not locked meanwhile, so a person can take a move back. */
    int think(GameState copy) {
        synchronized (bots) {
            return Objects.requireNonNull(bots.get(copy.player())).choose(copy, chance);
        }
    }

    /** Plays a legal move. If a rule fails half way through it, the game stays as it was. */
    void advance(int move) {
        int before = match.moveCount();
        try {
            match.play(move);
        } catch (RuntimeException fault) {
            match = match.upTo(before);
            throw fault;
        }
    }

    boolean canUndo() {
        return (awaitsHuman() && match.pending().isPresent())
                || match.turns().stream().anyMatch(turn -> turn.player() >= 0 && isHuman(turn.player()));
    }

    /** Goes back to the last decision that a person made. The same tiles will be drawn again. */
    void undo() {
        if (!canUndo()) {
            throw new Refusal(Refusal.NOT_ALLOWED, "There is no move to take back.");
        }
        Match earlier = match;
        do {
            earlier = earlier.upTo(earlier.moveCount() - 1);
        } while (!isHuman(earlier.state().player()));
        match = earlier;
    }

    private Refusal notNow() {
        String why = state().isOver() || awaitsHuman() ? state().expected() : "it is a bot's turn";
        return new Refusal(Refusal.NOT_ALLOWED, "Not now: " + why + ".");
    }
}
