package org.tilewright.playtest.bots;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Act;
import org.tilewright.game.Conditions;
import org.tilewright.game.Dealer;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Move;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;

/**
 * Takes the move that leaves the best lead, counting all that a player has at the worth that a {@link Lesson} gives it.
 *
 * <p>Where a move does not end the turn, the most promising few are followed to the end of it. A tile that is taken for a
 * later turn is judged as if it were laid at once, where it would do most good.
 */
final class SkilledBot implements Bot {
    /** How many of the best placements, and of the best other moves, are followed to the end of the turn. */
    private static final int FOLLOWED_PLACEMENTS = 3;

    private static final int FOLLOWED_MOVES = 8;

    /** How many placements are tried at each later decision of a turn that is being followed. */
    private static final int LATER_WIDTH = 12;

    /** How many placements are tried where a hunch picks them, and how many more at random while it is being learnt. */
    private static final int LIKELIEST = 4;

    private static final int UNLIKELY = 2;

    /** The same where they are appraised. A hunch is then learnt from more games, and seldom needs a third try. */
    private static final int LIKELIEST_APPRAISED = 2;

    /** A turn is followed through this many decisions at most. */
    private static final int LONGEST_TURN = 8;

    /** More than any lead: a win is taken, and a loss avoided, before all else. */
    private static final double DECISIVE = 1e12;

    private final Game game;
    private final Survey survey;
    private final Hunch hunch;

    /** Null where it would miss anything that counts. */
    private final @Nullable Appraisal appraisal;

    private final boolean inFull;
    private final Language language;
    private final @Nullable Expression favoured;
    private final GameState guess;
    private final GameState followed;
    private final GameState moved;
    private final GameState claimed;
    private final Choices first = new Choices();
    private final Choices later = new Choices();
    private final IntList taken = new IntList();
    private final double[] worths;
    private Lesson lesson;
    private int width = Integer.MAX_VALUE;
    private boolean learning;
    private int seat;
    private int turn;
    private long effort;

    /** Where in a stack every imagined draw of one decision comes from, so that no move seems luckier than another. */
    private double luck;

    /** The claim that was chosen with the placement just made. */
    private int plannedClaim = Option.NO_CLAIM;

    private int plannedMove;

    SkilledBot(Game game, Lesson lesson, @Nullable Expression favoured) {
        this.game = game;
        this.lesson = lesson;
        this.favoured = favoured;
        survey = new Survey(game);
        inFull = Lookahead.stuckMatters(game);
        hunch = new Hunch(game, survey.extents());
        language = game.rulesOf(Language.class).get(0);
        worths = new double[lesson.quantities().size()];
        survey.tally().weighBy(worths);
        appraisal =
                favoured == null && survey.isOutlook() && !game.pieces().isEmpty() ? new Appraisal(game, survey) : null;
        Dealer dealer = (supply, drawable) -> (int) (luck * drawable);
        guess = game.start(dealer);
        followed = game.start(dealer);
        moved = game.start(dealer);
        claimed = game.start(dealer);
    }

    /**
     * Plays by another lesson from now on, and tries no more than {@code placements} at a decision.
     *
     * @param practising whether it mends the lesson's hunches as it plays
     */
    void adopt(Lesson newLesson, int placements, boolean practising) {
        learning = practising;
        lesson = newLesson;
        width = placements;
    }

    /** The work done so far, in units of roughly a nanosecond that are the same on every machine. */
    long effort() {
        return effort;
    }

    @Override
    public int choose(GameState state, UniformRandomProvider random) {
        int claim = plannedClaim;
        plannedClaim = Option.NO_CLAIM;
        if (claim != Option.NO_CLAIM && Planner.awaitsClaim(state, plannedMove, claim)) {
            return claim;
        }
        if (state.moveCount() == 1 || RandomBot.mayExchange(state)) {
            return RandomBot.INSTANCE.choose(state, random);
        }
        seat = state.player();
        turn = state.turns();
        luck = random.nextDouble();
        lesson.worthsAfter(turn + 1, worths);
        if (appraisal != null && appraisal.suits(state)) {
            return state.isFollowUp() ? appraisal.bestClaim(state, random) : bestByAppraisal(state, appraisal, random);
        }
        guess.copyFrom(state);
        guess.redealHidden();
        survey.changes().begin(guess.tableau());
        list(guess, LIKELIEST, random);
        judge(guess, first);
        mendHunches(guess);
        int best = followBest(random);
        plannedMove = first.moves[best];
        plannedClaim = first.claims[best];
        return plannedMove;
    }

    private int bestByAppraisal(GameState state, Appraisal by, UniformRandomProvider random) {
        survey.changes().begin(state.tableau());
        survey.tally().view(seat);
        list(state, LIKELIEST_APPRAISED, random);
        by.begin(state);
        for (int n = 0; n < first.count; n++) {
            by.weigh(state, first.moves[n]);
            first.values[n] = 0;
            for (int player = 0; player < game.players(); player++) {
                first.values[n] += survey.tally().factor(player) * by.gains()[player];
            }
        }
        effort += 1000 + 700L * first.count;
        mendHunches(state);
        return first.moves[first.best()];
    }

    // A hunch knows nothing of what is favoured.
    private boolean hasHunch(GameState state) {
        return lesson.hunches().length > 0 && favoured == null && state.canLay();
    }

    /** Picks the first choices: those that a hunch finds likeliest, if there is one. */
    private void list(GameState state, int likeliest, UniformRandomProvider random) {
        if (!hasHunch(state)) {
            first.list(state, width, random);
            return;
        }
        survey.changes().look(state.tableau());
        hunch.begin(state, lesson.hunches(), lesson.stage(turn + 1));
        first.list(state, Integer.MAX_VALUE, random);
        for (int n = 0; n < first.count; n++) {
            first.guesses[n] =
                    Move.isPlacement(first.moves[n]) ? hunch.guess(state, first.moves[n]) : Double.POSITIVE_INFINITY;
        }
        effort += (game.pieces().isEmpty() ? 40L : 120L) * first.count;
        first.keepLikeliest(state.otherMoves().size() + likeliest, learning ? UNLIKELY : 0, random);
    }

    /** Only how placements differ matters, so each error is taken from their average. */
    private void mendHunches(GameState state) {
        if (!learning || !hasHunch(state)) {
            return;
        }
        double usual = 0;
        for (int n = 0; n < first.count; n++) {
            if (!Move.isPlacement(first.moves[n]) || Math.abs(first.values[n]) > DECISIVE / 2) {
                return;
            }
            usual += (first.values[n] - first.guesses[n]) / first.count;
        }
        survey.changes().next();
        survey.changes().look(state.tableau());
        for (int n = 0; n < first.count; n++) {
            hunch.correct(state, first.moves[n], first.values[n] - first.guesses[n] - usual);
        }
    }

    private void judge(GameState state, Choices choices) {
        effort += 1000 + 10L * state.moveCount() + 20 * state.spend(0);
        for (int n = 0; n < choices.count; n++) {
            survey.changes().next();
            moved.copyFrom(state);
            boolean goesOn = preview(moved, choices.moves[n]);
            choices.claims[n] = Option.NO_CLAIM;
            if (!goesOn || !Move.isPlacement(choices.moves[n]) || !moved.isFollowUp()) {
                choices.unfinished[n] = goesOn || isTake(state, choices.moves[n]);
                choices.values[n] = valueOnStopping(moved, goesOn);
                continue;
            }
            choices.values[n] = Double.NEGATIVE_INFINITY;
            for (int c = 0, count = moved.otherMoves().size(); c < count; c++) {
                int claim = moved.otherMoves().get(c);
                GameState after = c == count - 1 ? moved : claimed;
                if (after != moved) {
                    after.copyFrom(moved);
                }
                goesOn = preview(after, claim);
                double value = valueOnStopping(after, goesOn);
                if (value >= choices.values[n]) {
                    choices.values[n] = value;
                    choices.claims[n] = claim;
                    choices.unfinished[n] = goesOn;
                }
            }
        }
    }

    private static boolean isTake(GameState state, int move) {
        return !Move.isPlacement(move) && state.question().verb(move).equals(Act.TAKE);
    }

    /** Plays a move, and says whether the same turn goes on with another decision of this player's. */
    private boolean preview(GameState state, int move) {
        return Lookahead.tryOut(state, move, inFull)
                && !state.isOver()
                && state.player() == seat
                && state.turns() == turn;
    }

    /** The value of a position, once the player has left undone what they may, since points often wait for that. */
    private double valueOnStopping(GameState state, boolean goesOn) {
        IntList others = state.otherMoves();
        if (goesOn
                && others.size() > 0
                && state.question().verb(others.get(others.size() - 1)).equals(Act.DONE)) {
            preview(state, others.get(others.size() - 1));
        }
        return value(state);
    }

    private double value(GameState state) {
        double value = survey.measure(state, seat, seat, false);
        if (favoured != null) {
            value += favoured.value(language.evals().apply(state).begin(seat));
        }
        effort += 400
                + 2L * (worths.length + state.table().cells())
                + 6L * survey.tally().additions()
                + 20 * state.spend(0);
        if (state.isOver() || !state.isPlaying(seat)) {
            // Where the last move cannot win, or is made alone, the points still count.
            int payoff = state.isOver() ? state.payoff(seat) : -1;
            return value + DECISIVE * payoff;
        }
        return value + survey.tally().worth();
    }

    /** The best of the first choices, once the most promising that leave something to do have been followed. */
    private int followBest(UniformRandomProvider random) {
        int best = -1;
        double bestValue = Double.NEGATIVE_INFINITY;
        int placements = FOLLOWED_PLACEMENTS;
        int others = FOLLOWED_MOVES;
        boolean anyOther = guess.otherMoves().size() > 0;
        for (int left = first.count; left > 0 && (placements > 0 || (anyOther && others > 0)); left--) {
            int n = first.best();
            double value = first.values[n];
            first.values[n] = Double.NEGATIVE_INFINITY;
            if ((Move.isPlacement(first.moves[n]) ? placements-- : others--) > 0) {
                value = first.unfinished[n] ? follow(first.moves[n], first.claims[n], random) : value;
                if (best < 0 || value > bestValue) {
                    best = n;
                    bestValue = value;
                }
            }
        }
        return best;
    }

    private double follow(int move, int claim, UniformRandomProvider random) {
        followed.copyFrom(guess);
        boolean goesOn = play(move, claim);
        int item = isTake(guess, move) ? game.item(guess.act(move).item()) : -1;
        int laid = followed.laid(seat);
        for (int n = 0; goesOn && n < LONGEST_TURN; n++) {
            later.list(followed, Math.min(width, LATER_WIDTH), random);
            judge(followed, later);
            int best = later.best();
            goesOn = play(later.moves[best], later.claims[best]);
        }
        survey.changes().next();
        return item >= 0 && game.isTile(item) && followed.laid(seat) == laid && !followed.isOver()
                ? valueOnLaying(item, random)
                : value(followed);
    }

    private boolean play(int move, int claim) {
        boolean goesOn = preview(followed, move);
        return (goesOn && claim != Option.NO_CLAIM && followed.isLegal(claim)) ? preview(followed, claim) : goesOn;
    }

    /** The value of the followed position if a tile that the player holds were laid in its best place. */
    private double valueOnLaying(int tile, UniformRandomProvider random) {
        for (int zone = game.supply().zones().size() - 1; zone >= 0; zone--) {
            int place = followed.supply().items(zone, seat).indexOf(tile);
            if (place >= 0 && game.supply().zone(zone).own()) {
                followed.supply().remove(zone, seat, place);
                break;
            }
        }
        followed.turnTo(seat);
        followed.otherMoves().clear();
        taken.clear();
        taken.add(tile);
        Conditions conditions = language.placement();
        if (!followed.finder().find(conditions, taken)) {
            return value(followed);
        }
        later.list(followed, Math.min(width, 2 * LATER_WIDTH), random);
        for (int n = 0; n < later.count; n++) {
            survey.changes().next();
            moved.copyFrom(followed);
            moved.flow().lay(game.faces().get(Move.orientation(later.moves[n])), Move.cell(later.moves[n]));
            moved.flow().settle();
            later.values[n] = value(moved);
        }
        return Arrays.stream(later.values, 0, later.count).max().orElseThrow();
    }
}
