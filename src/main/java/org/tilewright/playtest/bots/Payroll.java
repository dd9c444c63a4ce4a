package org.tilewright.playtest.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Rule;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;
import org.tilewright.game.formula.Sort;
import org.tilewright.game.steps.Trigger;

/** The rules that pay whoever has the most pieces on a feature, by kind, and what they would pay for one. */
final class Payroll {
    private final Function<GameState, Eval> evals;
    private final Trigger[][] atEnd;
    private final Trigger[][] onCompletion;

    /** By kind, the {@link Bearing} of all its rules. */
    private final int[] bearings;

    private final List<Rule.FinalScoring> otherAtEnd = new ArrayList<>();
    private final boolean whole;

    Payroll(Game game) {
        evals = game.rulesOf(Language.class).get(0).evals();
        List<Rule.FinalScoring> finals = game.rulesOf(Rule.FinalScoring.class);
        List<Rule.OnCompletion> completions = game.rulesOf(Rule.OnCompletion.class);
        // A rule that reads the score must meet the others in their order.
        boolean apart = game.tables() == 1
                && finals.stream()
                        .allMatch(rule -> rule instanceof Trigger.Scoring scoring
                                && scoring.trigger().formulas().noneMatch(formula -> formula.reads(Reads.SCORE)));
        finals.stream().filter(rule -> !apart || !paysMajority(rule)).forEach(otherAtEnd::add);
        atEnd = byKind(game, apart ? finals : List.of());
        onCompletion = byKind(game, completions);
        bearings = new int[atEnd.length];
        Arrays.setAll(
                bearings,
                kind -> Stream.concat(Stream.of(atEnd[kind]), Stream.of(onCompletion[kind]))
                        .flatMap(rule -> Stream.concat(Stream.of(rule.conditions()), Stream.of(worth(rule))))
                        .mapToInt(Expression::bearing)
                        .reduce(0, (some, more) -> some | more));
        whole = otherAtEnd.isEmpty() && completions.stream().allMatch(Payroll::paysMajority);
    }

    private static Trigger[][] byKind(Game game, List<? extends Rule> rules) {
        return IntStream.range(0, game.tiles().kinds().size())
                .mapToObj(kind -> rules.stream()
                        .filter(Payroll::paysMajority)
                        .map(rule -> ((Trigger.Scoring) rule).trigger())
                        .filter(rule -> (rule.kinds() & (1L << kind)) != 0)
                        .toArray(Trigger[]::new))
                .toArray(Trigger[][]::new);
    }

    /** Whether a rule is for all claimed features of its kinds, and does nothing but pay their majorities alike. */
    private static boolean paysMajority(Rule hook) {
        if (!(hook instanceof Trigger.Scoring scoring)) {
            return false;
        }
        Trigger rule = scoring.trigger();
        return rule.sort() == Sort.FEATURE
                && (rule.each() == null
                        ? rule.moment() == Rule.Moment.COMPLETE
                        : rule.each().is(Language.CLAIMED))
                && rule.goesToMajority()
                && !rule.forAll()
                && rule.guards().length + rule.effects().length == 0
                && rule.points() != null
                && !rule.points().isBestOnly()
                && rule.formulas().noneMatch(Expression::isPersonal);
    }

    private static Expression worth(Trigger rule) {
        return Objects.requireNonNull(rule.points()).worth();
    }

    /** Whether no other rule acts at the end, or when a feature is completed. */
    boolean isWhole() {
        return whole;
    }

    /** The rules of the final scoring that are not here. */
    Rule.FinalScoring[] otherAtEnd() {
        return otherAtEnd.toArray(Rule.FinalScoring[]::new);
    }

    int bearing(int kind) {
        return bearings[kind];
    }

    boolean paysAtEnd(int kind) {
        return atEnd[kind].length > 0;
    }

    /** Whether a kind pays when it is completed, after which its pieces go back. */
    boolean paysOnCompletion(int kind) {
        return onCompletion[kind].length > 0;
    }

    /** The score source of a kind that {@link #paysAtEnd}. */
    int source(int kind) {
        return Objects.requireNonNull(atEnd[kind][0].points()).source(kind);
    }

    /** What each of a feature's majority gets: now if it has been {@code completed}, and otherwise at the end. */
    int pay(GameState state, int root, boolean completed) {
        int pay = 0;
        for (Trigger rule : (completed ? onCompletion : atEnd)[state.features().kind(root)]) {
            Eval e = evals.apply(state).begin(0);
            e.about(root);
            pay += Trigger.allHold(rule.conditions(), e) ? worth(rule).whole(e) : 0;
        }
        return pay;
    }
}
