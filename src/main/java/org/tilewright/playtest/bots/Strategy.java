package org.tilewright.playtest.bots;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.io.Location;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;

/** A way of playing, as users name it: {@code random}, {@code greedy}, {@code skilled} or {@code mcts:2000}. */
public sealed interface Strategy {
    Strategy RANDOM = new Uniform();
    Strategy GREEDY = new Greedy();
    Strategy SKILLED = new Skilled(Optional.empty(), Optional.empty());

    String name();

    Bot bot(Game game);

    /** A bot that cuts its learning and thinking short, and plays the best move so far, once {@code hurry} holds. */
    Bot bot(Game game, BooleanSupplier hurry);

    /** Uniform over placements, then uniform over claims and no claim. */
    record Uniform() implements Strategy {
        @Override
        public String name() {
            return "random";
        }

        @Override
        public Bot bot(Game game) {
            return RandomBot.INSTANCE;
        }

        @Override
        public Bot bot(Game game, BooleanSupplier hurry) {
            return bot(game);
        }
    }

    /** Takes the placement and claim with the best lead if the game were scored now. */
    record Greedy() implements Strategy {
        @Override
        public String name() {
            return "greedy";
        }

        @Override
        public Bot bot(Game game) {
            return new GreedyBot(game);
        }

        @Override
        public Bot bot(Game game, BooleanSupplier hurry) {
            return bot(game);
        }
    }

    /**
     * Plays by what it has learnt of the game from self-play, which takes some seconds the first time that it meets one.
     *
     * @param favoured a formula whose value it counts as so much more lead
     * @param teacher another version of the game, whose lesson it uses if that measures the same things
     */
    record Skilled(Optional<String> favoured, Optional<Game> teacher) implements Strategy {
        @Override
        public String name() {
            return "skilled" + favoured.map(formula -> ":" + formula).orElse("");
        }

        @Override
        public Bot bot(Game game) {
            return bot(game, () -> false);
        }

        @Override
        public Bot bot(Game game, BooleanSupplier hurry) {
            Expression formula = formula(game);
            return new SkilledBot(game, training(game, hurry, percent -> {}).lesson(), formula);
        }

        /** What it plays a game by. If that has still to be learnt, {@code percent} hears how much of it is. */
        public Training training(Game game, BooleanSupplier hurry, IntConsumer percent) {
            return Training.of(
                    teacher.filter(other -> new Survey(other).quantities().equals(new Survey(game).quantities()))
                            .orElse(game),
                    hurry,
                    percent);
        }

        /** The favoured formula, compiled for a game. */
        public @Nullable Expression formula(Game game) {
            Language language = game.rulesOf(Language.class).get(0);
            synchronized (language) {
                return favoured.map(text -> language.aside(Node.ofText(Location.of("bot " + name()), text)))
                        .orElse(null);
            }
        }
    }

    /**
     * Monte Carlo tree search.
     *
     * @param iterations how many futures it plays out for each decision
     * @param horizon how many turns, its own included, it follows each future before scoring it
     */
    record Search(int iterations, int horizon) implements Strategy {
        public static final int MAX_ITERATIONS = 1_000_000;
        public static final int TO_THE_END = GameState.MAX_TURNS;

        public Search {
            if (iterations < 1 || iterations > MAX_ITERATIONS) {
                throw new IllegalArgumentException("mcts takes from 1 to " + MAX_ITERATIONS + " iterations");
            }
            if (horizon < 1 || horizon > TO_THE_END) {
                throw new IllegalArgumentException("mcts looks from 1 to " + TO_THE_END + " turns ahead");
            }
        }

        @Override
        public String name() {
            return "mcts:" + iterations + (horizon == TO_THE_END ? "" : ":" + horizon);
        }

        @Override
        public Bot bot(Game game) {
            return bot(game, () -> false);
        }

        @Override
        public Bot bot(Game game, BooleanSupplier hurry) {
            return new SearchBot(game, this, hurry);
        }
    }

    /**
     * The strategy of this name.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    static Strategy parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        Matcher search = Pattern.compile("mcts:(\\d{1,9})(?::(\\d{1,9}))?").matcher(name);
        if (search.matches()) {
            return new Search(
                    Integer.parseInt(search.group(1)),
                    search.group(2) == null ? Search.TO_THE_END : Integer.parseInt(search.group(2)));
        }
        if (name.matches("(?s)skilled\\s*:.*")) {
            String formula = text.substring(text.indexOf(':') + 1).strip();
            if (formula.isEmpty()) {
                throw new IllegalArgumentException(
                        "after 'skilled:' comes a formula to favour, as in skilled:my tiles");
            }
            return new Skilled(Optional.of(formula), Optional.empty());
        }
        if (name.startsWith("mcts")) {
            throw new IllegalArgumentException("mcts needs a number of iterations, as in mcts:500");
        }
        return Stream.of(RANDOM, GREEDY, SKILLED)
                .filter(strategy -> strategy.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        Spelling.unknown("bot", text, List.of("random", "greedy", "skilled", "mcts:500"))));
    }
}
