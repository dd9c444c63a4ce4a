package org.tilewright.playtest.bots;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.tilewright.batch.Seeds;
import org.tilewright.game.Claims;
import org.tilewright.game.Dealer;
import org.tilewright.game.Game;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;

/**
 * Learns a game: plays it against itself, finds what each quantity was worth in those games, and plays again by those
 * worths. At the end the lesson meets a player who has learnt nothing, and is dropped unless it does better.
 *
 * <p>It stops after a fixed amount of work, not of time, and has its own seed. So a lesson depends on the rules alone.
 */
final class SelfPlay {
    /** In the units of {@link SkilledBot#effort}. */
    static final long EFFORT = 7_000_000_000L;

    private static final int ROUNDS = 6;
    private static final int MOST_GAMES_A_ROUND = 1500;
    private static final long SEED = 0x7e55;

    /** More games teach more than careful ones, so only so many placements are tried at a decision. */
    private static final int WIDTH = 16;

    /** The share of moves made at random, which shows what comes of things that the bot would not do. */
    private static final double CURIOSITY = 0.06;

    private final Game game;
    private final long budget;
    private final BooleanSupplier stop;
    private final Survey survey;
    private final List<Quantity> quantities;
    private final GameState state;
    private final int[] sides;
    private final Experience experience;
    private final UniformRandomProvider random = Seeds.stream(SEED, 0);
    private final SkilledBot pupil;
    private final SkilledBot novice;

    /** By topic, how much it has added to or taken from the worth of all positions. */
    private final Map<String, Double> sway = new LinkedHashMap<>();

    private long ownEffort;
    private int games;

    SelfPlay(Game game, long budget, BooleanSupplier stop) {
        this.budget = budget;
        this.game = game;
        this.stop = stop;
        survey = new Survey(game);
        quantities = survey.quantities();
        state = game.start(Dealer.random(random));
        sides = IntStream.range(0, game.players())
                .filter(seat -> Integer.numberOfTrailingZeros(game.side(seat)) == seat)
                .limit(game.sides() == 2 ? 1 : game.sides())
                .toArray();
        experience = new Experience(quantities.size());
        pupil = new SkilledBot(game, Lesson.blank(quantities, 1, 1), null);
        novice = new SkilledBot(game, Lesson.blank(quantities, 1, 1), null);
    }

    /** @param shown hears after each game what percentage of the work is done */
    Training run(IntConsumer shown) {
        Lesson lesson = glance();
        novice.adopt(lesson, WIDTH, false);
        double[] hunches = new double[new Hunch(game, survey.extents()).size()];
        lesson = new Lesson(quantities, lesson.turns(), lesson.stake(), experience.worths(), hunches);
        for (int round = 0; round < ROUNDS; round++) {
            pupil.adopt(lesson, WIDTH, true);
            experience.fade(0.6);
            long until = budget * (round + 1) / (ROUNDS + 1);
            for (int n = 0; n < MOST_GAMES_A_ROUND && effort() < until && !stop.getAsBoolean(); n++) {
                practise(lesson);
                shown.accept(percent());
            }
            lesson = new Lesson(quantities, lesson.turns(), lesson.stake(), experience.worths(), hunches);
        }
        pupil.adopt(lesson, WIDTH, false);
        Lesson kept = trial(lesson, shown) > 0 ? lesson : Lesson.blank(quantities, lesson.turns(), lesson.stake());
        return new Training(kept, survey.unit().isEmpty() ? "wins" : survey.unit(), games, sway, pace(kept));
    }

    /** Roughly how many games a second it plays in earnest, judged by the work in a few. */
    private double pace(Lesson lesson) {
        SkilledBot bot = new SkilledBot(game, lesson, null);
        int played = 0;
        do {
            state.restart(Dealer.random(random), GameListener.NONE);
            while (!state.isOver() && !stop.getAsBoolean()) {
                state.play(bot.choose(state, random));
            }
        } while (++played < 50 && bot.effort() < budget / 50);
        return played * 1e9 / Math.max(1, bot.effort());
    }

    private long effort() {
        return ownEffort + pupil.effort() + novice.effort();
    }

    private int percent() {
        return (int) Math.min(100, 100 * effort() / budget);
    }

    /** Finds from a few games how long they last and how far apart they end. */
    private Lesson glance() {
        pupil.adopt(Lesson.blank(quantities, 1, 1), WIDTH / 2, false);
        int count = 0;
        double turns = 0;
        double leads = 0;
        do {
            state.restart(Dealer.random(random), GameListener.NONE);
            while (!state.isOver() && !stop.getAsBoolean()) {
                state.play(pupil.choose(state, random));
            }
            count++;
            turns += state.turns();
            leads += Math.abs(survey.measure(state, 0, 0, true));
        } while (count < 100 && effort() < budget / 100 && !stop.getAsBoolean());
        return Lesson.blank(quantities, Math.max(1, turns / count), Math.max(1, leads / count));
    }

    private void practise(Lesson lesson) {
        Experience.Path[] paths = new Experience.Path[sides.length];
        for (int n = 0; n < paths.length; n++) {
            paths[n] = experience.new Path();
        }
        state.restart(Dealer.random(random), GameListener.NONE);
        handicap();
        while (!state.isOver() && !stop.getAsBoolean()) {
            int mover = state.player();
            int turn = state.turns();
            state.play((random.nextDouble() < CURIOSITY ? RandomBot.INSTANCE : pupil).choose(state, random));
            ownEffort += 200;
            for (int n = 0; state.turns() > turn && !state.isOver() && n < paths.length; n++) {
                // With many sides, each is looked at only after its own turns.
                if (paths.length == 1 || game.side(sides[n]) == game.side(mover)) {
                    double lead = survey.measure(state, sides[n], mover, true);
                    paths[n].reach(survey.tally().amounts(), lesson.stage(state.turns()), lead);
                    if (state.turns() == (int) (lesson.turns() / 2) + n) {
                        noteSway(lesson);
                    }
                    ownEffort += (long) quantities.size() * quantities.size();
                }
            }
        }
        ownEffort += 25 * state.spend(0);
        for (int n = 0; n < paths.length; n++) {
            paths[n].end(outcome(sides[n], lesson));
        }
        games++;
    }

    /** Takes a few pieces from some players. Otherwise a piece in hand could not be told from one less on the table. */
    private void handicap() {
        for (int seat = 0; seat < game.players(); seat++) {
            Claims claims = state.tableau(seat).claims();
            for (int piece = 0;
                    piece < game.pieces().size()
                            && !state.isOver()
                            && state.otherMoves().size() == 0;
                    piece++) {
                claims.takeAway(seat, piece, random.nextInt(1 + claims.stock(seat, piece) / 2));
            }
        }
    }

    private void noteSway(Lesson lesson) {
        double[] worths = lesson.worthsAt(0.5);
        Map<String, Double> sums = new LinkedHashMap<>();
        for (int n = 0; n < worths.length; n++) {
            sums.merge(quantities.get(n).topic(), worths[n] * survey.tally().amounts()[n], Double::sum);
        }
        sums.forEach((topic, sum) -> sway.merge(topic, Math.abs(sum), Double::sum));
    }

    /** The final lead, and the stake where the game did not go as that says. */
    private double outcome(int seat, Lesson lesson) {
        double lead = survey.measure(state, seat, seat, true);
        boolean byLead = game.sides() > 1
                && !survey.unit().isEmpty()
                && state.standings().lost() == 0
                && Integer.bitCount(state.survivors()) == game.players()
                && (game.sides() > 2 || lead * state.payoff(seat) >= 0);
        return byLead ? lead : lead + lesson.stake() * state.payoff(seat);
    }

    /** By how much the pupil does better than the novice from the same seat and deal, in all. */
    private double trial(Lesson lesson, IntConsumer shown) {
        double margin = 0;
        for (int n = 0; n < MOST_GAMES_A_ROUND / 2 && (n < 2 || effort() < budget) && !stop.getAsBoolean(); n++) {
            int seat = n % game.players();
            for (int sign = -1; sign <= 1; sign += 2) {
                state.restart(Dealer.random(Seeds.stream(SEED, n + 1)), GameListener.NONE);
                while (!state.isOver() && !stop.getAsBoolean()) {
                    boolean taught = sign > 0 && game.side(state.player()) == game.side(seat);
                    state.play((taught ? pupil : novice).choose(state, random));
                }
                margin += sign * outcome(seat, lesson);
                shown.accept(percent());
            }
        }
        return margin;
    }
}
