package org.tilewright.playtest.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Claims;
import org.tilewright.game.Colours;
import org.tilewright.game.Features;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Rule;
import org.tilewright.game.Tableau;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.game.formula.Sort;
import org.tilewright.game.steps.Trigger;

/**
 * What the features on the table may yet pay, and to whom. Features are told apart by the rule that scores them, by how
 * many open ends they have, and by whether they have run into an unlike side.
 */
final class Prospects implements Gauge {
    /** Features with no open end, one, two, three and more are told apart. */
    private static final int SHAPES = 5;

    // The quantities of a group, followed by the number, size and pay of the features of each shape.
    private static final int PIECES = 0;
    private static final int MARKS = 1;
    private static final int OPEN_BORDERS = 2;
    private static final int SQUARED_SIZE = 3;
    private static final int SHARERS = 4;
    private static final int FIRST_SHAPE = 5;
    private static final int PER_SHAPE = 3;

    /**
     * The features that one rule scores.
     *
     * @param pay what one would give if it scored as it is
     * @param to who would get that; null if that follows from pieces, colours or whose table it is
     * @param first the number of its first quantity
     */
    private record Group(@Nullable Expression pay, @Nullable Expression to, boolean claimed, int first) {}

    private final Game game;
    private final Tally tally;
    private final Function<GameState, Eval> evals;
    private final @Nullable Group[] byKind;
    private final int[] colours;
    private final Extents extents;
    private boolean anyUnclaimed;

    Prospects(Game game, Tally tally, Extents extents) {
        this.game = game;
        this.tally = tally;
        evals = game.rulesOf(Language.class).get(0).evals();
        byKind = new Group[game.tiles().kinds().size()];
        colours = new int[byKind.length];
        this.extents = extents;
        for (Colours owned : game.rulesOf(Colours.class)) {
            for (int seat = 0; seat < game.players(); seat++) {
                colours[owned.kindOf(seat)] |= 1 << seat;
            }
        }
        List<Trigger> triggers = new ArrayList<>();
        for (Trigger.Scoring rule : game.rulesOf(Trigger.Scoring.class)) {
            if (!(rule instanceof Rule.Reaction)
                    && rule.trigger().sort() == Sort.FEATURE
                    && rule.trigger().points() != null) {
                triggers.add(rule.trigger().moment() == Rule.Moment.COMPLETE ? 0 : triggers.size(), rule.trigger());
            }
        }
        triggers.forEach(this::declare);
        if (triggers.isEmpty()
                && (game.tables() > 1
                        || game.sides() == 1
                        || !game.rulesOf(Colours.class).isEmpty())) {
            declare(-1, null, null, false);
        }
    }

    private void declare(Trigger trigger) {
        // What is sure to be paid at the end is in the score already.
        boolean sure = trigger.moment() == Rule.Moment.END && trigger.conditions().length == 0 && game.tables() == 1;
        declare(
                trigger.kinds() & (trigger.each() == null ? -1 : trigger.each().kinds()),
                sure ? null : Objects.requireNonNull(trigger.points()).worth(),
                trigger.to(),
                trigger.goesToMajority());
    }

    private void declare(long kinds, @Nullable Expression pay, @Nullable Expression to, boolean claimed) {
        long fresh = 0;
        for (int kind = 0; kind < byKind.length; kind++) {
            fresh |= byKind[kind] == null ? kinds & (1L << kind) : 0;
        }
        if (fresh == 0) {
            return;
        }
        String noun = English.plural(game.rulesOf(Language.class).get(0).noun(fresh));
        int first = tally.declare(
                "what " + noun + " may yet pay", FIRST_SHAPE + PER_SHAPE * SHAPES * (extents.canBreak() ? 2 : 1));

        anyUnclaimed |= !claimed;
        Group group = new Group(pay, claimed ? null : to, claimed, first);
        for (long rest = fresh; rest != 0; rest &= rest - 1) {
            byKind[Long.numberOfTrailingZeros(rest)] = group;
        }
    }

    /** Whether features count that pieces do not claim. */
    boolean hasUnclaimed() {
        return anyUnclaimed;
    }

    /** Counts a piece that stands on a kind of feature. */
    void addPiece(int kind, double factor) {
        Group group = byKind[kind];
        if (group != null) {
            tally.add(group.first() + PIECES, factor);
        }
    }

    /** Counts a feature as it is just now, for one of its owners. */
    void addAfresh(GameState state, int root, int owners) {
        Group group = byKind[state.features().kind(root)];
        if (group != null) {
            add(state, 0, group, root, owners, 1, extents.afresh(state.tableau(), root));
        }
    }

    @Override
    public void read(GameState state, int seat) {
        Tableau tableau = state.tableau(seat);
        Features features = tableau.features();
        Claims claims = tableau.claims();
        for (int n = 0; n < claims.count(); n++) {
            int root = features.root(claims.segment(n));
            Group group = byKind[features.kind(root)];
            if (group != null && group.claimed()) {
                addPiece(features.kind(root), tally.factor(claims.player(n)));
                if (claims.isFirstOn(n, root)) {
                    add(state, seat, group, root, claims.majority(root));
                }
            }
        }
        for (int root = anyUnclaimed ? features.nextRoot(-1) : -1; root >= 0; root = features.nextRoot(root)) {
            Group group = byKind[features.kind(root)];
            if (group != null
                    && !group.claimed()
                    && (!features.isClosed(root) || features.part(root).emblem())) {
                add(state, seat, group, root, owners(state, seat, group, root));
            }
        }
    }

    private int owners(GameState state, int seat, Group group, int root) {
        if (game.tables() > 1 || game.sides() == 1) {
            return 1 << seat;
        }
        int coloured = colours[state.features().kind(root)];
        if (group.to() == null || coloured != 0) {
            return coloured;
        }
        Eval e = evals.apply(state).begin(seat);
        e.about(root);
        return group.to().seats(e);
    }

    private void add(GameState state, int seat, Group group, int root, int owners) {
        double factor = tally.factorOf(owners);
        if (factor != 0) {
            add(state, seat, group, root, owners, factor, extents.of(state, state.tableau(seat), root));
        }
    }

    private void add(
            GameState state, int seat, Group group, int root, int owners, double factor, Extents.Extent extent) {
        Tableau tableau = state.tableau(seat);
        int shape = Math.min(tableau.features().openLinks(root), SHAPES - 1) + (extent.broken ? SHAPES : 0);
        int first = group.first() + FIRST_SHAPE + shape * PER_SHAPE;
        tally.add(group.first() + MARKS, factor * extent.marks);
        tally.add(group.first() + OPEN_BORDERS, factor * extent.openBorders);
        tally.add(group.first() + SQUARED_SIZE, factor * extent.size * extent.size);
        tally.add(group.first() + SHARERS, factor * (Integer.bitCount(owners) - 1));
        tally.add(first, factor);
        tally.add(first + 1, factor * extent.size);
        if (group.pay() != null) {
            if (Double.isNaN(extent.pay)) {
                Eval e = evals.apply(state).begin(game.tables() > 1 ? seat : Integer.numberOfTrailingZeros(owners));
                e.about(root);
                extent.pay = group.pay().value(e);
            }
            tally.add(first + 2, factor * extent.pay);
        }
    }
}
