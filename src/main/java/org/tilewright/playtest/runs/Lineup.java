package org.tilewright.playtest.runs;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tilewright.batch.Progress;
import org.tilewright.game.Game;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.bots.Training;

/** A game and the bots that play it. Each meets every seat and every opposition equally often. */
public record Lineup(Game game, List<Strategy> bots) {
    public Lineup {
        bots = List.copyOf(bots);
        if (bots.isEmpty() || (bots.size() > game.sides() && game.sides() > 1)) {
            throw new IllegalArgumentException("name from 1 to " + game.sides() + " bots for " + game.sides()
                    + (game.sides() < game.players() ? " teams, not " : " seats, not ") + bots.size());
        }
        for (Strategy bot : bots) {
            if (bot instanceof Strategy.Skilled skilled) {
                // A formula that is wrong is refused before any game is played.
                skilled.formula(game);
            }
        }
    }

    /** The number, from 0, of the team or lone player that has a seat. */
    public static int sideOf(Game game, int seat) {
        if (game.sides() == game.players()) {
            return seat;
        }
        int side = 0;
        for (int other = 0; other < Integer.numberOfTrailingZeros(game.side(seat)); other++) {
            side += Integer.numberOfTrailingZeros(game.side(other)) == other ? 1 : 0;
        }
        return side;
    }

    /** The first seat of each side. */
    public List<Integer> captains() {
        return IntStream.range(0, game.players())
                .filter(seat -> Integer.numberOfTrailingZeros(game.side(seat)) == seat)
                .boxed()
                .toList();
    }

    /** The same bots at a slightly different game, where those that learn keep what they have learnt of this one. */
    public Lineup at(Game version) {
        return new Lineup(
                version,
                bots.stream()
                        .map(bot -> bot instanceof Strategy.Skilled skilled
                                ? new Strategy.Skilled(skilled.favoured(), Optional.of(game))
                                : bot)
                        .toList());
    }

    /** What the bots have learnt of the game, if any of them learns. */
    public Optional<Training> training() {
        return training(Progress.NONE);
    }

    /** The same, showing any learning that is still to do. Cancelling cuts that short. */
    public Optional<Training> training(Progress progress) {
        return bots.stream()
                .filter(Strategy.Skilled.class::isInstance)
                .findFirst()
                .map(bot -> ((Strategy.Skilled) bot)
                        .training(
                                game,
                                () -> Runner.isStopped(progress),
                                percent -> progress.prepare("Learning", percent)));
    }

    public static Lineup of(Game game, Strategy... bots) {
        return new Lineup(game, List.of(bots));
    }

    /**
     * The place in {@link #bots} of the bot that has a seat in one game of a run. A table moves round one seat after
     * every game. After a full round the spare seats go to the next bots, and once all have had them the players sit in
     * another order, so that nobody always follows the same neighbour. A team has one bot, and where all play
     * against the game, the bots take whole games in turn.
     */
    public int botAt(int seat, long index) {
        if (bots.size() == 1) {
            return 0;
        }
        int seats = game.sides();
        int tables = seats % bots.size() == 0 ? 1 : bots.size();
        long round = index / seats;
        int player = inOrder((int) ((sideOf(game, seat) + index) % seats), round / tables, seats);
        return (int) ((player + round % tables) % bots.size());
    }

    /** Who has a place in the {@code order}th of the ways to sit round a table, which then repeat. */
    private static int inOrder(int place, long order, int seats) {
        int player = place;
        long rest = order;
        for (int last = seats - 1; last > 1; last--) {
            int other = last - (int) (rest % last);
            rest /= last;
            player = player == last ? other : player == other ? last : player;
        }
        return player;
    }

    public boolean hasPoints() {
        return !game.scoreSources().isEmpty();
    }

    public boolean isAllRandom() {
        return bots.stream().allMatch(Strategy.RANDOM::equals);
    }

    /** Such as "random bots" or "greedy against random". */
    public String describe() {
        List<String> names = bots.stream().map(Strategy::name).distinct().toList();
        return names.size() == 1
                ? names.get(0) + " bots"
                : String.join(game.sides() == 1 ? " and " : " against ", names);
    }
}
