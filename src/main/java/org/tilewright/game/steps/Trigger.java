package org.tilewright.game.steps;

import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.Rule;
import org.tilewright.game.Table;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Sort;

/**
 * A rule that a moment sets off: for each of some things, for each of some players, if a condition holds, it gives points
 * and has effects. Scoring, events and endings are all this.
 *
 * @param sort what it is about, once {@code each} has been gone through
 * @param kinds the kinds of feature, or on a tile, that it is for
 * @param forAll whether it is tried for every player, and not for the mover alone
 * @param guards the conditions that need be asked only once
 * @param to who it is for; null for the player for whom it is tried
 */
@SuppressWarnings("ArrayRecordComponent")
public record Trigger(
        Rule.Moment moment,
        Sort sort,
        long kinds,
        boolean forAll,
        Expression[] guards,
        @Nullable Expression each,
        @Nullable Expression to,
        Expression[] conditions,
        @Nullable Points points,
        Effect[] effects,
        Function<GameState, Eval> evals) {
    /** The hook through which it takes part in play. */
    public Rule hook(boolean unclaimed) {
        if (moment == Rule.Moment.END) {
            return new Final(this);
        }
        if (moment == Rule.Moment.COMPLETE) {
            return new Completion(this, kinds, unclaimed, points != null);
        }
        return new Reaction(this, moment);
    }

    /** All its formulas, but for those of its effects. */
    public Stream<Expression> formulas() {
        return Stream.of(
                        Stream.of(guards),
                        Stream.of(conditions),
                        Stream.ofNullable(each),
                        Stream.ofNullable(to),
                        Stream.ofNullable(points).map(Points::worth))
                .flatMap(Function.identity());
    }

    /** Whether it is for those with the most pieces on a feature. */
    public boolean goesToMajority() {
        return to != null && to.is("majority");
    }

    /** A hook that shows its trigger, from which bots work out what things pay. */
    public interface Scoring extends Rule {
        Trigger trigger();
    }

    private record Final(Trigger trigger) implements Rule.FinalScoring, Scoring {
        @Override
        public void scoreEnd(GameState state) {
            trigger.fire(state, 0);
        }
    }

    private record Completion(Trigger trigger, long kinds, boolean scoresUnclaimed, boolean returnsPieces)
            implements Rule.OnCompletion, Scoring {
        @Override
        public void completed(GameState state, int root) {
            trigger.fire(state, root);
        }
    }

    private record Reaction(Trigger trigger, Rule.Moment moment) implements Rule.Reaction, Scoring {
        @Override
        public void react(GameState state, long subject) {
            trigger.fire(state, moment == Rule.Moment.MOVED ? Language.marker((int) subject) : subject);
        }
    }

    private void fire(GameState state, long subject) {
        Eval e = evals.apply(state);
        int players = state.game().players();
        for (int n = 0; n < (forAll ? players : 1); n++) {
            int seat = moment == Rule.Moment.END || moment == Rule.Moment.ROUND ? n : (state.player() + n) % players;
            if (!forAll || moment == Rule.Moment.END || state.isPlaying(seat)) {
                fireFor(state, e.begin(seat), seat, subject);
            }
        }
    }

    private void fireFor(GameState state, Eval e, int seat, long given) {
        boolean hasSubject = moment.compareTo(Rule.Moment.COMPLETE) <= 0;
        long subject = hasSubject ? given : e.lastTile();
        e.about(subject);
        if (!allHold(guards, e)) {
            return;
        }
        if (points != null) {
            points.begin(state);
        }
        if (each == null) {
            apply(state, e, seat, subject);
        } else {
            for (int n = each.gather(e), end = e.end(); n < end; n++) {
                apply(state, e, seat, e.member(n));
            }
        }
        if (points != null) {
            points.finish(state, e);
        }
    }

    private void apply(GameState state, Eval e, int seat, long subject) {
        e.turnTo(seat);
        if (kinds != -1 && !isOfKinds(e, subject)) {
            return;
        }
        e.about(subject);
        for (int rest = to == null ? 1 << seat : to.seats(e); rest != 0; rest &= rest - 1) {
            int recipient = Integer.numberOfTrailingZeros(rest);
            // With a board each, what the rule is about lies on one of them, and it is judged there.
            e.turnTo(state.game().tables() > 1 ? seat : recipient);
            if (allHold(conditions, e)) {
                if (points != null) {
                    points.give(state, e, recipient, subject);
                }
                for (Effect effect : effects) {
                    effect.doing().apply(state, e, recipient);
                }
            }
        }
    }

    private boolean isOfKinds(Eval e, long subject) {
        if (sort == Sort.FEATURE) {
            return (kinds & (1L << e.tableau().features().kind((int) subject))) != 0;
        }
        Table table = e.tableau().table();
        int cell = table.find((int) subject);
        return table.hasTile(cell) && (table.face(cell).kinds() & kinds) != 0;
    }

    public static boolean allHold(Expression[] all, Eval e) {
        for (Expression condition : all) {
            if (!condition.holds(e)) {
                return false;
            }
        }
        return true;
    }
}
