package org.tilewright.game.steps;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.Setup;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Reads;

/**
 * A formula about a player or one of their items. If it asks about nothing but what they hold, and that is a single item, as
 * it mostly is in a draft, each answer is worked out once.
 */
final class Recall {
    private static final int MAX_ANSWERS = 1 << 14;
    private static final double UNKNOWN = Double.NEGATIVE_INFINITY;

    private final Expression formula;
    private final Function<GameState, Eval> evals;

    /** By {@link org.tilewright.game.Supply#soleHolding}; null if they cannot be kept. */
    private final @Nullable Function<GameState, double[]> answers;

    Recall(Expression formula, Function<GameState, Eval> evals, Setup setup) {
        this.formula = formula;
        this.evals = evals;
        answers = formula.reads(~(Reads.HELD | Reads.MY | Reads.ME)) ? null : setup.scratchFor(Recall::unknown);
    }

    private static double[] unknown(GameState state) {
        double[] all = new double[Math.min(MAX_ANSWERS, state.supply().soleHoldings())];
        Arrays.fill(all, UNKNOWN);
        return all;
    }

    /** @param subject an item that the player holds, if the formula is about anything */
    double value(GameState state, int seat, long subject) {
        int holding = answers == null ? -1 : state.supply().soleHolding(seat);
        if (answers == null || holding < 0 || holding >= MAX_ANSWERS) {
            return workOut(state, seat, subject);
        }
        double[] known = answers.apply(state);
        if (known[holding] == UNKNOWN) {
            known[holding] = workOut(state, seat, subject);
        }
        return known[holding];
    }

    /** The same for any subject. */
    double workOut(GameState state, int seat, long subject) {
        Eval e = evals.apply(state).begin(seat);
        e.about(subject);
        return formula.value(e);
    }
}
