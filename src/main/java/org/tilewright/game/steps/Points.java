package org.tilewright.game.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;
import org.tilewright.game.Setup;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Sort;
import org.tilewright.grid.Cell;

/** Gives the points of one rule, and can say how they came about. */
public final class Points {
    /**
     * How points are listed and explained.
     *
     * @param source see {@link Setup#scoreSource}
     * @param subject what scored, such as "completed road"
     */
    public record Heading(int source, String subject) {}

    private final Expression worth;
    private final Sort sort;
    private final boolean bestOnly;

    /** One for all, or for a feature one for each kind. */
    private final Heading[] headings;

    private Optional<String> says = Optional.empty();

    /** Put into words when it is first asked for. Threads that do so at once get equal ones. */
    private volatile @Nullable String rate;

    private final Language language;
    private final Function<GameState, Reason> reasons;

    /** Each state's own account of the points in hand, and of each player's best so far. */
    private final class Reason implements GameListener.Located {
        final Eval e;
        final long[] bests;
        final int[] mosts;
        int found;
        long subject;

        Reason(GameState state) {
            e = language.evals().apply(state);
            bests = new long[state.game().players()];
            mosts = new int[bests.length];
        }

        @Override
        public int kind() {
            return sort == Sort.FEATURE ? e.tableau().features().kind((int) subject) : -1;
        }

        Heading heading() {
            return headings[headings.length == 1 ? 0 : kind()];
        }

        @Override
        public String get() {
            String counts = worth.counts(e);
            return heading().subject() + (counts.isEmpty() ? "" : " (" + counts + ")");
        }

        @Override
        public String rate() {
            if (rate == null) {
                rate = worth.constant().isPresent() ? "" : says.orElseGet(worth::rate);
            }
            return rate;
        }

        @Override
        public List<Cell> cells() {
            return language.cells(e, sort, subject);
        }
    }

    /** @param bestOnly whether each player scores only the best of the things that the rule goes through */
    public Points(Expression worth, Sort sort, boolean bestOnly, Heading[] headings, Language language, Setup setup) {
        this.worth = worth;
        this.sort = sort;
        this.bestOnly = bestOnly;
        this.headings = headings;
        this.language = language;
        reasons = setup.scratchFor(state -> new Reason(state));
    }

    /** The formula of the points. */
    public Expression worth() {
        return worth;
    }

    /** Gives the rule's own words for how the points are reckoned, if it has any. */
    public Points saying(Optional<String> words) {
        says = words;
        return this;
    }

    /** Whether each player scores only the best of the things that the rule goes through. */
    public boolean isBestOnly() {
        return bestOnly;
    }

    /** The score source under which a kind of feature is listed. */
    public int source(int kind) {
        return headings[headings.length == 1 ? 0 : kind].source();
    }

    void begin(GameState state) {
        if (bestOnly) {
            reasons.apply(state).found = 0;
        }
    }

    /** Gives a player the points for a subject, which {@code e} is about. */
    public void give(GameState state, Eval e, int seat, long subject) {
        int points = worth.whole(e);
        if (!bestOnly) {
            award(state, seat, points, subject);
            return;
        }
        Reason reason = reasons.apply(state);
        if ((reason.found & (1 << seat)) == 0 || points > reason.mosts[seat]) {
            reason.found |= 1 << seat;
            reason.mosts[seat] = points;
            reason.bests[seat] = subject;
        }
    }

    void finish(GameState state, Eval e) {
        if (bestOnly) {
            Reason reason = reasons.apply(state);
            for (int rest = reason.found; rest != 0; rest &= rest - 1) {
                int seat = Integer.numberOfTrailingZeros(rest);
                if (state.game().tables() == 1) {
                    e.turnTo(seat);
                }
                e.about(reason.bests[seat]);
                award(state, seat, reason.mosts[seat], reason.bests[seat]);
            }
        }
    }

    private void award(GameState state, int seat, int points, long subject) {
        if (points != 0) {
            Reason reason = reasons.apply(state);
            reason.subject = subject;
            state.award(seat, points, reason.heading().source(), reason);
        }
    }
}
