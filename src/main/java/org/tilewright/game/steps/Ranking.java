package org.tilewright.game.steps;

import java.util.List;
import java.util.function.Function;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Rule;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;

/** Says who has won a game that ended with no goal reached: one test after another narrows down those still in. */
public class Ranking implements Rule.Verdict {
    /**
     * One test. A team's values are added up.
     *
     * @param sign 1 if the highest wins and -1 if the lowest; 0 for a condition, which those who fail lose by
     */
    public record Criterion(Expression value, int sign) {}

    private final Criterion[] criteria;
    private final Function<GameState, Eval> evals;

    private Ranking(List<Criterion> criteria, Language language) {
        this.criteria = criteria.toArray(Criterion[]::new);
        evals = language.evals();
    }

    /** A ranking, which also tells bots whether players want a low score. */
    public static Ranking of(List<Criterion> criteria, boolean pointsAreBad, Language language) {
        final class Lowest extends Ranking implements Rule.LowestWins {
            Lowest() {
                super(criteria, language);
            }
        }
        return pointsAreBad ? new Lowest() : new Ranking(criteria, language);
    }

    public final List<Criterion> criteria() {
        return List.of(criteria);
    }

    @Override
    public final int winners(GameState state) {
        Game game = state.game();
        int left = 0;
        for (int rest = state.survivors(); rest != 0; rest &= rest - 1) {
            left |= game.side(Integer.numberOfTrailingZeros(rest));
        }
        left &= ~state.standings().lost();
        for (Criterion criterion : criteria) {
            if (criterion.sign() != 0 && left != 0 && left == game.side(Integer.numberOfTrailingZeros(left))) {
                // One side alone needs no ranking.
                continue;
            }
            int kept = 0;
            double best = Double.NEGATIVE_INFINITY;
            for (int rest = left; rest != 0; rest &= ~game.side(Integer.numberOfTrailingZeros(rest))) {
                int side = game.side(Integer.numberOfTrailingZeros(rest));
                double value = value(state, criterion, side);
                if (criterion.sign() != 0 || value > 0) {
                    kept = value > best ? side : value == best ? kept | side : kept;
                    best = Math.max(best, value);
                }
            }
            state.standings().fail(criterion.sign() == 0 ? left & ~kept : 0);
            left = kept;
        }
        return left;
    }

    private double value(GameState state, Criterion criterion, int side) {
        double sum = 0;
        for (int rest = side; rest != 0; rest &= rest - 1) {
            double value = criterion.value().value(evals.apply(state).begin(Integer.numberOfTrailingZeros(rest)));
            sum = criterion.sign() != 0 ? sum + criterion.sign() * value : value != 0 ? 1 : sum;
        }
        return sum;
    }
}
