package org.tilewright.playtest.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.game.Claims;
import org.tilewright.game.Features;
import org.tilewright.game.Game;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;
import org.tilewright.game.Rule;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Reads;
import org.tilewright.game.formula.Sort;
import org.tilewright.game.steps.Points;
import org.tilewright.game.steps.Trigger;
import org.tilewright.io.Spelling;

/**
 * Scores positions as if the game ended, exactly as {@link GameState#scoresIfEnded} does. Where a rule pays the majority
 * on each feature by that feature alone, it works out again only those that a move has {@link Changes changed}.
 */
final class Ledger {
    /** The words, beside marks, that ask about nothing but a feature and what is next to it. */
    private static final Pattern LOCAL = Pattern.compile("tiles|cells|loop|passes|around|complete.*");

    private final Changes changes;
    private final Function<GameState, Eval> evals;
    private final Rule.FinalScoring[] others;

    /** By kind, the rules that are worked out here. */
    private final Trigger[][] rules;

    // Kinds as bits: those whose pay can be kept, those where it depends on what is complete, and on the cells round
    // them.
    private long kept = -1;
    private long bordered;
    private long surrounded;

    private long[] versions = new long[0];
    private int[] pays = new int[0];

    Ledger(Game game, Changes changes) {
        this.changes = changes;
        evals = game.rulesOf(Language.class).get(0).evals();
        List<Rule.FinalScoring> all = game.rulesOf(Rule.FinalScoring.class);
        // A rule that reads the score must meet the others in their order.
        boolean apart = game.tables() == 1
                && all.stream()
                        .allMatch(rule -> rule instanceof Trigger.Scoring scoring
                                && formulas(scoring.trigger()).noneMatch(formula -> formula.reads(Reads.SCORE)));
        List<Trigger> own = new ArrayList<>();
        List<Rule.FinalScoring> rest = new ArrayList<>();
        for (Rule.FinalScoring rule : all) {
            if (apart && rule instanceof Trigger.Scoring scoring && paysMajority(scoring.trigger())) {
                own.add(scoring.trigger());
            } else {
                rest.add(rule);
            }
        }
        others = rest.toArray(Rule.FinalScoring[]::new);
        rules = new Trigger[game.tiles().kinds().size()][];
        Arrays.setAll(
                rules,
                kind -> own.stream()
                        .filter(rule -> (rule.kinds() & (1L << kind)) != 0)
                        .toArray(Trigger[]::new));
        Set<String> marks = game.tiles().marks().stream()
                .map(mark -> Spelling.fold(mark.name()))
                .collect(Collectors.toSet());
        for (Trigger rule : own) {
            for (String word : Words.of(
                    game,
                    Stream.concat(
                            Arrays.stream(rule.conditions()),
                            Stream.of(points(rule).worth())))) {
                kept &= marks.contains(word) || LOCAL.matcher(word).matches() ? -1 : ~rule.kinds();
                bordered |= word.startsWith("complete") ? rule.kinds() : 0;
                surrounded |= word.equals("around") ? rule.kinds() : 0;
            }
        }
    }

    private static Points points(Trigger rule) {
        return Objects.requireNonNull(rule.points());
    }

    private static Stream<Expression> formulas(Trigger rule) {
        return Stream.of(
                        Arrays.stream(rule.guards()),
                        Arrays.stream(rule.conditions()),
                        Stream.ofNullable(rule.each()),
                        Stream.ofNullable(rule.to()),
                        Stream.ofNullable(rule.points()).map(Points::worth))
                .flatMap(Function.identity());
    }

    /** Whether a rule goes through all claimed features of its kinds, and pays their majorities alike. */
    private static boolean paysMajority(Trigger rule) {
        return rule.sort() == Sort.FEATURE
                && rule.each() != null
                && rule.each().written().isMap()
                && Prospects.isMajority(rule.to())
                && !rule.forAll()
                && rule.guards().length == 0
                && rule.points() != null
                && !rule.points().isBestOnly()
                && formulas(rule).noneMatch(Expression::isPersonal);
    }

    /** Fills in the scores, and tells {@code told} of the points that are still to be given, but not why. */
    void score(GameState state, int[] scores, GameListener told) {
        state.scoresIfEnded(scores, others, told);
        Claims claims = state.claims();
        Features features = state.features();
        if (state.game().tables() > 1) {
            return;
        }
        changes.look(state.tableau());
        for (int n = 0; n < claims.count() && !state.isOver(); n++) {
            int root = features.root(claims.segment(n));
            int kind = features.kind(root);
            if (rules[kind].length > 0 && claims.isFirstOn(n, root)) {
                int pay = pay(state, root, kind);
                for (int rest = pay == 0 ? 0 : claims.majority(root); rest != 0; rest &= rest - 1) {
                    int seat = Integer.numberOfTrailingZeros(rest);
                    scores[seat] += pay;
                    told.scored(seat, pay, points(rules[kind][0]).source(kind), () -> "");
                }
            }
        }
    }

    private int pay(GameState state, int root, int kind) {
        int slot = changes.slot(state.tableau(), root, (bordered & (1L << kind)) != 0);
        if (slot >= pays.length) {
            versions = Arrays.copyOf(versions, 2 * slot + 2);
            pays = Arrays.copyOf(pays, 2 * slot + 2);
        }
        boolean keeps = (kept & (1L << kind)) != 0
                && ((surrounded & (1L << kind)) == 0
                        || state.features().part(root).emblem());
        if (!keeps || versions[slot] != changes.version(slot)) {
            versions[slot] = changes.version(slot);
            pays[slot] = 0;
            for (Trigger rule : rules[kind]) {
                Eval e = evals.apply(state).begin(0);
                e.about(root);
                pays[slot] += Trigger.allHold(rule.conditions(), e)
                        ? points(rule).worth().whole(e)
                        : 0;
            }
        }
        return pays[slot];
    }
}
