package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.tilewright.io.Node;

/**
 * Goes through the members of a set, with each in turn as the subject of something else.
 *
 * @param slot where among the subjects the member in hand is
 */
record Query(Expr set, Expr.Members members, Scope inner, int slot, boolean players) {
    /** Takes in the member in hand. */
    private interface Fold {
        double next(Eval e, double soFar);
    }

    Query(Expr set, Scope outer, Node written) {
        this(set, set.members, inside(set, outer, written), outer.depth(), set.sort == Sort.PLAYER);
    }

    private static Scope inside(Expr set, Scope outer, Node written) {
        if (outer.depth() == Scope.MAX_DEPTH) {
            throw written.error("the expression has more than " + Scope.MAX_DEPTH + " sets, one inside another");
        }
        return outer.inside(
                set.sort, set.kinds, set.phrase instanceof Phrase.Count count ? count.noun() : set.sort.noun());
    }

    /** Whether something depends on which member is in hand. */
    boolean isAbout(Expr body) {
        return (body.uses & (1 << slot)) != 0 || (players && (body.reads & Reads.MY) != 0);
    }

    private void bind(Eval e, int n) {
        e.subjects[slot] = e.stack[n];
        if (players) {
            e.become((int) e.stack[n]);
        }
    }

    private void unbind(Eval e, int my) {
        if (players) {
            e.become(my);
        }
    }

    /** Folds the members, stopping early at {@code enough}. */
    private double fold(Eval e, double first, double enough, Fold fold) {
        int my = e.my;
        int start = e.gather(members);
        double result = first;
        for (int n = start, end = e.top; n < end && result != enough; n++) {
            bind(e, n);
            result = fold.next(e, result);
        }
        unbind(e, my);
        e.drop(start);
        return result;
    }

    private Expr made(Expr result, Expr body) {
        result.reads = set.reads | set.listingReads | (players ? Reads.STATE | (body.reads & ~Reads.MY) : body.reads);
        result.uses = set.uses | (body.uses & ~(1 << slot));
        return result;
    }

    Expr where(Expr condition) {
        Expr.Value test = condition.value;
        Expr some = Expr.set(set.sort, Phrasing.where(set.phrase, condition.phrase, players), e -> {
            int my = e.my;
            int start = e.gather(members);
            int kept = start;
            for (int n = start, end = e.top; n < end; n++) {
                bind(e, n);
                if (test.holds(e)) {
                    e.stack[kept++] = e.stack[n];
                }
            }
            unbind(e, my);
            e.top = kept;
        });
        some.single = set.single;
        some.never = condition.never;
        some.sieved(set.anyWith.apply(condition.plane));
        some.atLeast = count -> count == 1 ? some.plane : null;
        return made(some.ofKinds(set.kinds).atMost(set.most), condition);
    }

    Expr any(Expr condition) {
        Expr some = where(condition);
        Expr.Value test = condition.value;
        Fold each = (e, none) -> test.holds(e) ? 1 : 0;
        Expr any = new Expr(Sort.TRUTH, Phrasing.asClause(some.phrase), e -> fold(e, 0, 1, each));
        any.never = condition.never;
        return made(any.sieved(some.plane), condition);
    }

    Expr all(Expr condition) {
        Expr.Value test = condition.value;
        return made(
                new Expr(Sort.TRUTH, Phrasing.every(set.phrase, condition.phrase, players), e -> all(e, test) ? 1 : 0),
                condition);
    }

    /** Begins with the newest member, since older ones have mostly passed before. */
    private boolean all(Eval e, Expr.Value test) {
        int my = e.my;
        int start = e.gather(members);
        boolean all = true;
        for (int n = e.top - 1; n >= start && all; n--) {
            bind(e, n);
            all = test.of(e) != 0;
        }
        unbind(e, my);
        e.drop(start);
        return all;
    }

    /** Numbers add up, sets join, and a label is the one that all members have. */
    Expr of(Expr body) {
        boolean single = set.single || body.sort == Sort.LABEL || body.sort == Sort.PLAYER;
        Phrase phrase = Phrasing.of(body.phrase, set.phrase, single, players);
        if (body.sort == Sort.LABEL) {
            return shared(body).saying(phrase);
        }
        if (!body.sort.isSet()) {
            return total(body, set.single ? body.sort : Sort.NUMBER).saying(phrase);
        }
        int ignored = Things.ignoredBits(body.sort);
        Expr.Members each = body.members;
        Expr joined = Expr.set(body.sort, phrase, e -> {
            int my = e.my;
            int start = e.gather(members);
            int end = e.top;
            for (int n = start; n < end; n++) {
                bind(e, n);
                e.gather(each);
            }
            unbind(e, my);
            e.slide(start, end);
            if (end - start > 1) {
                e.distinct(start, ignored);
            }
        });
        joined.single = set.single && body.single;
        made(joined.ofKinds(body.kinds), body);
        if (set.single) {
            joined.listingReads = body.listingReads;
            return joined.counted(total(body, Sort.NUMBER).value);
        }
        return joined.reading(body.listingReads);
    }

    /** The label that all members have, or none. */
    Expr shared(Expr label) {
        Expr.Value each = label.value;
        Fold same = (e, soFar) -> {
            double next = each.of(e);
            return soFar < 0 || soFar == next ? next : 0;
        };
        return made(
                new Expr(Sort.LABEL, label.phrase, e -> Math.max(0, fold(e, -1, 0, same))).among(label.labels), label);
    }

    Expr total(Expr body, Sort sort) {
        Expr.Value amount = body.value;
        Fold each = (e, sum) -> sum + amount.of(e);
        Phrase phrase = Phrasing.of(body.phrase, set.phrase, false, players);
        return made(new Expr(sort, phrase, e -> fold(e, 0, Double.NaN, each)), body);
    }

    /** The largest value, or with a sign of -1 the smallest; 0 if the set is empty. */
    Expr extreme(Expr body, int sign) {
        Expr.Value amount = body.value;
        Fold each = (e, best) -> {
            double next = sign * amount.of(e);
            return next > best ? next : best;
        };
        Phrase phrase = Phrasing.over(sign > 0 ? "the highest" : "the lowest", set.phrase, body.phrase, players);
        return made(
                new Expr(Sort.NUMBER, phrase, e -> {
                            double best = fold(e, Double.NEGATIVE_INFINITY, Double.NaN, each);
                            return best == Double.NEGATIVE_INFINITY ? 0 : sign * best;
                        })
                        .atMost(body.most),
                body);
    }

    /** How many different values there are or, with {@code commonest}, how many members share the commonest. */
    Expr spread(Expr body, boolean commonest) {
        String what = Wording.amount(body.phrase).replaceFirst("^(its|your|the) ", "");
        ToLongFunction<Eval> identity = body.identity(Long.MIN_VALUE);
        String among = Wording.things(set.phrase);
        String most = "the most of " + among + " that share one " + what;
        String alike = " of " + among + ", and no more, are of one " + what;
        Phrase.Idiom exactly = (operator, n) -> operator.equals("=")
                ? new Phrase.Says("", English.number(n) + alike, most + " is not " + English.number(n))
                : null;
        Phrase phrase =
                commonest ? new Phrase.Named(most, exactly) : Phrase.there("different " + what, " among " + among);
        return made(
                new Expr(Sort.NUMBER, phrase, e -> {
                    int my = e.my;
                    int start = e.gather(members);
                    int kept = start;
                    for (int n = start, end = e.top; n < end; n++) {
                        bind(e, n);
                        long value = identity.applyAsLong(e);
                        e.stack[kept] = value;
                        kept += value == Long.MIN_VALUE ? 0 : 1;
                    }
                    unbind(e, my);
                    Arrays.sort(e.stack, start, kept);
                    int found = 0;
                    for (int n = start, run = 0; n < kept; n++) {
                        run = n > start && e.stack[n] == e.stack[n - 1] ? run + 1 : 1;
                        found = commonest ? Math.max(found, run) : found + (run == 1 ? 1 : 0);
                    }
                    e.drop(start);
                    return found;
                }),
                body);
    }
}
