package org.tilewright.game.formula;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.Orientation;
import org.tilewright.game.Sieve;
import org.tilewright.io.Arithmetic;
import org.tilewright.io.Node;

/** A formula of a rule file, compiled for one game. It is immutable, and is worked out in an {@link Eval}. */
public final class Expression {
    /** A count that takes longer to say explains nothing in a list of points. */
    private static final int MAX_COUNT_LENGTH = 80;

    private final Expr whole;
    private final Node written;
    private final Fused value;
    private final Fused seats;
    private final Fused members;

    Expression(Expr whole, Node written) {
        this.whole = whole;
        this.written = written;
        ToIntFunction<Eval> players = whole.seats();
        Expr.Members set = whole.members;
        value = new Fused(whole.value);
        seats = new Fused(players::applyAsInt);
        members = new Fused(e -> e.gather(set));
    }

    public Node written() {
        return written;
    }

    public Sort sort() {
        return whole.sort;
    }

    /** The kinds that a set of features can have, as bits. */
    public long kinds() {
        return whole.kinds;
    }

    /** Whether it depends on any of these {@link Reads}. */
    public boolean reads(int any) {
        return ((whole.reads | whole.listingReads) & any) != 0;
    }

    /** What near its subject can change it: a {@link Bearing}. */
    public int bearing() {
        return whole.bearing();
    }

    /** Whether it is just this name of the language. */
    public boolean is(String word) {
        return whole.word.equals(word);
    }

    /** Whether it can differ from player to player. */
    public boolean isPersonal() {
        return reads(Reads.MY | Reads.ME);
    }

    /** Whether it depends on what its rule is about. */
    public boolean usesSubject() {
        return whole.uses != 0;
    }

    /** Its value, if that is the same throughout every game. */
    public Optional<Double> constant() {
        return whole.isConstant() ? Optional.of(whole.constant()) : Optional.empty();
    }

    /** Why it can never hold, if that is plain before play. */
    public Optional<String> never() {
        return Optional.ofNullable(whole.never);
    }

    public double value(Eval e) {
        e.blame(written);
        return value.of(e);
    }

    public boolean holds(Eval e) {
        return value(e) != 0;
    }

    /** Its value rounded down. */
    public int whole(Eval e) {
        return Arithmetic.whole(value(e), written);
    }

    /** The players that it gives, as bits. */
    public int seats(Eval e) {
        e.blame(written);
        return (int) seats.of(e);
    }

    /** Puts the members of a set in {@code e}, and returns where they start. */
    public int gather(Eval e) {
        e.blame(written);
        return (int) members.of(e);
    }

    /** Whether it holds for the mover's tile with its head on a cell, as if it lay there. */
    public boolean holdsFor(Eval e, Orientation head, int cell) {
        int key = e.state.table().key(cell);
        e.begin(e.state.player()).about(key);
        e.suppose(head, key, (whole.reads & Reads.FEATURES) != 0);
        boolean holds = holds(e);
        e.takeBack();
        return holds;
    }

    /** Whether a condition on a placement is the same wherever the tile goes. */
    public boolean isSettled() {
        return Plane.isSettled(whole);
    }

    /** A condition on a placement for all cells at once, if it can be worked out so. */
    public @Nullable Sieve sieve(Function<GameState, Eval> evals) {
        Plane plane = Plane.ofPlacement(whole);
        return plane == null
                ? null
                : new Sieve() {
                    @Override
                    public Spread spread() {
                        return plane.spread();
                    }

                    @Override
                    public boolean byFace() {
                        return plane.byFace();
                    }

                    @Override
                    public void fill(GameState state, Orientation face, long[] into) {
                        if (plane.fill() instanceof Plane.OfTable direct) {
                            direct.into(state.table(), state.player(), face, into);
                            return;
                        }
                        Eval e = evals.apply(state).begin(state.player());
                        e.blame(written);
                        plane.fill().into(e, face, into);
                    }
                };
    }

    public Expression not() {
        return new Expression(Operators.not(whole), written);
    }

    /** This, or else another. */
    public Expression or(Expression other) {
        return new Expression(Operators.joined(false, whole, other.whole), written);
    }

    /** This where a condition holds, and otherwise not a number. */
    public Expression provided(Expression condition) {
        Expr.Value test = condition.whole.value;
        Expr.Value amount = whole.value;
        return new Expression(
                new Expr(
                                Sort.NUMBER,
                                whole.phrase,
                                e -> test.of(e) != 0 ? amount.of(e) : Double.NaN,
                                whole,
                                condition.whole)
                        .reading(whole.listingReads | condition.whole.listingReads),
                written);
    }

    /** In English, as a clause about "it" and "you". */
    public String clause() {
        return English.finish(Wording.clause(whole.phrase, true));
    }

    /** In English, as a noun phrase for its value. */
    public String amount() {
        return English.finish(Wording.amount(whole.phrase));
    }

    /** In English, as points, such as "2 for each tile". */
    public String rate() {
        return English.finish(Wording.rate(whole.phrase, 1));
    }

    /** In English, as what follows "each". */
    public String each() {
        return English.finish(Wording.each(whole.phrase));
    }

    /** In English, as all the members of a set. */
    public String things() {
        return English.finish(Wording.things(whole.phrase));
    }

    /** The counts that its value comes from just now, such as "3 tiles, 1 pennant". */
    public String counts(Eval e) {
        return English.finish(whole.terms.stream()
                .filter(term -> term.value.of(e) != 0)
                .map(term -> Wording.counted(term.phrase, term.value.of(e)))
                .filter(count -> !count.isEmpty() && count.length() <= MAX_COUNT_LENGTH)
                .distinct()
                .collect(Collectors.joining(", ")));
    }
}
