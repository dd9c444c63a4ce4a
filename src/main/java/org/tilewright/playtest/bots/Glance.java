package org.tilewright.playtest.bots;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Matching;
import org.tilewright.game.Move;
import org.tilewright.game.Orientation;
import org.tilewright.game.Rule;
import org.tilewright.game.formula.Bearing;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;
import org.tilewright.game.steps.Ranking;
import org.tilewright.game.steps.Trigger;

/** The points that a tile scores as it is laid, worked out with the tile only pencilled in and no copy of the game. */
final class Glance {
    /** What a pencilled tile shows as a laid one would. */
    private static final int SEEN = Reads.TABLE | Reads.FACE | Reads.MY | Reads.ME | Reads.OWNER;

    private final Game game;
    private final Function<GameState, Eval> evals;
    private final Trigger[] rules;
    private final int sign;
    private final boolean complete;

    /** Whether all faces that fit on a cell score alike there, since the rules ask only about sides that must match. */
    private final boolean byCell;

    /** By rule and cell, the points if they are known, and for which decision. */
    private int[] known = new int[0];

    private long[] decisions = new long[0];
    private long decision;

    Glance(Game game) {
        this.game = game;
        sign = game.scoreSign();
        evals = game.rulesOf(Language.class).get(0).trials();
        List<Rule.Reaction> reactions = game.rulesOf(Rule.Reaction.class);
        rules = reactions.stream()
                .filter(Trigger.Scoring.class::isInstance)
                .map(rule -> ((Trigger.Scoring) rule).trigger())
                .filter(Glance::isPlain)
                .toArray(Trigger[]::new);
        byCell = game.surface().matching().equals(Matching.EXACT)
                && !game.tiles().isShaped()
                && Stream.of(rules)
                        .flatMap(Trigger::formulas)
                        .allMatch(formula -> (formula.bearing() & ~Bearing.CONTACTS) == 0);
        complete = rules.length
                        == reactions.stream()
                                .filter(rule -> rule.moment() != Rule.Moment.STUCK && !waitsForIdleRound(rule))
                                .count()
                && !Lookahead.stuckMatters(game)
                && game.markers().isEmpty()
                && game.hasPlainTurns()
                && Stream.of(Rule.AfterMove.class, Rule.OnLay.class)
                        .allMatch(hook -> game.rulesOf(hook).isEmpty())
                && game.rulesOf(Rule.Ending.class).stream().noneMatch(Rule.Ending::isDraw)
                && game.rulesOf(Ranking.class).stream().anyMatch(Survey::isByScoreAlone);
    }

    private static boolean isPlain(Trigger rule) {
        return rule.moment() == Rule.Moment.LAID
                && rule.points() != null
                && rule.effects().length == 0
                && rule.each() == null
                && rule.to() == null
                && !rule.forAll()
                && rule.formulas().noneMatch(formula -> formula.reads(~SEEN));
    }

    /** Whether a rule acts only after a round in which no tile was laid, and so never after a placement. */
    private static boolean waitsForIdleRound(Rule rule) {
        return rule instanceof Trigger.Scoring scoring
                && Stream.of(scoring.trigger().guards()).anyMatch(guard -> guard.is("idle"));
    }

    private static Expression worth(Trigger rule) {
        return Objects.requireNonNull(rule.points()).worth();
    }

    /** Whether any rule scores so. */
    boolean seesAnything() {
        return rules.length > 0;
    }

    /** Whether nothing else that a placement does, but for what features pay, bears on the lead or on who wins. */
    boolean seesAllButFeatures() {
        return complete;
    }

    /** Gets ready for the placements of a decision. */
    void begin(GameState state) {
        decision++;
        if (known.length < rules.length * state.table().cells()) {
            known = new int[2 * rules.length * state.table().cells()];
            decisions = new long[known.length];
        }
    }

    /** What one of them adds to its player's lead. */
    int gain(GameState state, int move) {
        Orientation head = game.faces().get(Move.orientation(move));
        int points = 0;
        for (int n = 0; n < rules.length; n++) {
            int at = Move.cell(move) * rules.length + n;
            if (rules[n].kinds() == -1 || (head.kinds() & rules[n].kinds()) != 0) {
                if (!byCell || decisions[at] != decision) {
                    decisions[at] = decision;
                    known[at] = points(rules[n], evals.apply(state), head, Move.cell(move));
                }
                points += known[at];
            }
        }
        return sign * points;
    }

    private static int points(Trigger rule, Eval e, Orientation head, int cell) {
        e.pencil(head, cell);
        int points = Trigger.allHold(rule.guards(), e) && Trigger.allHold(rule.conditions(), e)
                ? worth(rule).whole(e)
                : 0;
        e.takeBack();
        return points;
    }
}
