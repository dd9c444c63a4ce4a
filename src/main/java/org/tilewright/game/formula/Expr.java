package org.tilewright.game.formula;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A compiled part of a formula: how to work it out, what it depends on, and how to say it. It is put together by the
 * methods that return it, and does not change once the game is compiled.
 *
 * <p>Code that is made from other code should capture its {@link Value} or {@link Members}, and not the whole part: see
 * {@link Fused}.
 */
final class Expr {
    /** A number, with true as 1, a label as its number and a set as its size. */
    interface Value {
        double of(Eval e);

        default boolean holds(Eval e) {
            return of(e) != 0;
        }
    }

    /** Pushes the members of a set, each once. */
    interface Members {
        void push(Eval e);
    }

    /** Whether one of a set's members lies on the cell with this key. */
    interface Covers {
        boolean test(Eval e, int key);
    }

    final Sort sort;
    Value value;
    Members members = e -> {};
    Phrase phrase;

    /** See {@link Reads}; and a bit for the slot of each subject that it depends on. */
    int reads;

    int uses;

    /** See {@link #bearing()}. */
    private int bearing;

    /** The name of the language that it is, if it is nothing more. */
    String word = "";

    /** What listing a set reads beyond what counting it does. */
    int listingReads;

    /** Whether a set has at most one member. */
    boolean single;

    /** For a set that is never empty, and so is no condition: what was probably meant, with %s for it. */
    @Nullable
    String instead;

    /** Whether it is cells on which no tile can lie. */
    boolean offBoard;

    /** The kinds that a set of features can have, as bits. */
    long kinds = -1;

    /** The labels that it can be. */
    Set<String> labels = Set.of();

    /** The most that it can be in this game. */
    double most = Double.POSITIVE_INFINITY;

    /** Why a condition can never hold, if it cannot. */
    @Nullable
    String never;

    /** Where it holds, for all cells at once. */
    @Nullable
    Plane plane;

    /** The same for "at least so many", where that can be worked out. */
    IntFunction<@Nullable Plane> atLeast = count -> null;

    /** Code that is quicker if only values of at least so much need be right, and others may be any lower one. */
    IntFunction<Value> rightFrom = least -> value;

    /** For a set of cells round a subject: the same for "any of them for which this holds". */
    UnaryOperator<@Nullable Plane> anyWith = condition -> null;

    @Nullable
    Covers covers;

    /** For a set of players: the same as bits. */
    @Nullable
    ToIntFunction<Eval> seats;

    /** The measures of the rule's own subject that it is made from, to explain a score with. */
    List<Expr> terms = List.of();

    Expr(Sort sort, Phrase phrase, Value value, Expr... parts) {
        this.sort = sort;
        this.phrase = phrase;
        this.value = value;
        for (Expr part : parts) {
            reads |= part.reads;
            uses |= part.uses;
            bearing |= part.bearing();
        }
    }

    static Expr constant(double number) {
        return new Expr(Sort.NUMBER, new Phrase.Num(number), e -> number).atMost(number);
    }

    static Expr set(Sort sort, Phrase phrase, Members members, Expr... parts) {
        Expr set = new Expr(sort, phrase, e -> e.drop(e.gather(members)), parts);
        set.members = members;
        return set;
    }

    static Expr players(Phrase phrase, ToIntFunction<Eval> seats) {
        Expr players = set(Sort.PLAYER, phrase, e -> {
            for (int rest = seats.applyAsInt(e); rest != 0; rest &= rest - 1) {
                e.push(Integer.numberOfTrailingZeros(rest));
            }
        });
        players.seats = seats;
        return players.counted(e -> Integer.bitCount(seats.applyAsInt(e)));
    }

    Expr reading(int more) {
        reads |= more;
        bearing = Bearing.ELSEWHERE;
        return this;
    }

    /** Says that nothing else bears on it, whatever it reads. */
    Expr swayedBy(int bearings) {
        bearing = bearings;
        return this;
    }

    /** Its {@link Bearing}. Unless it or all its parts have said otherwise, that may be anything. */
    int bearing() {
        return isConstant() ? 0 : bearing == 0 ? Bearing.ELSEWHERE : bearing;
    }

    Expr using(int slot) {
        uses |= 1 << slot;
        return this;
    }

    /** Gives a set a quicker way to its size. */
    Expr counted(Value size) {
        value = size;
        return this;
    }

    Expr one() {
        single = true;
        return this;
    }

    Expr neverEmpty(String meant) {
        instead = meant;
        return this;
    }

    Expr ofKinds(long which) {
        kinds = which;
        return this;
    }

    Expr among(Collection<String> which) {
        labels = new LinkedHashSet<>(which);
        return this;
    }

    Expr atMost(double limit) {
        most = limit;
        return this;
    }

    Expr sieved(@Nullable Plane where) {
        plane = where;
        return this;
    }

    Expr saying(Phrase words) {
        phrase = words;
        return this;
    }

    boolean isConstant() {
        return reads == 0 && uses == 0;
    }

    /** The value of a constant. It needs no game to be worked out in. */
    @SuppressWarnings("NullAway")
    double constant() {
        return value.of(null);
    }

    /** The code that gives a set of players as bits. */
    ToIntFunction<Eval> seats() {
        Members players = members;
        return seats != null
                ? seats
                : e -> {
                    int found = 0;
                    int start = e.gather(players);
                    for (int n = start; n < e.top; n++) {
                        found |= 1 << e.stack[n];
                    }
                    e.drop(start);
                    return found;
                };
    }

    /** The code for a number that is the same for like values: a set goes by its first member, and none gives {@code none}. */
    ToLongFunction<Eval> identity(long none) {
        Value number = value;
        Members set = members;
        boolean label = sort == Sort.LABEL;
        int ignored = Things.ignoredBits(sort);
        if (!sort.isSet()) {
            return e -> {
                double found = number.of(e);
                return label && found == 0 ? none : Double.doubleToRawLongBits(found + 0.0);
            };
        }
        return e -> {
            int start = e.gather(set);
            return e.drop(start) == 0 ? none : e.stack[start] >> ignored;
        };
    }
}
