package org.tilewright.game.formula;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Puts {@link Phrase}s into words: as an amount, as a rate of points, as a clause, or as the things meant. */
final class Wording {
    private static final Map<String, String> SYMBOLS =
            Map.of("+", "plus", "-", "minus", "*", "times", "/", "divided by", "%", "modulo", "^", "to the power of");

    private Wording() {}

    /** As a noun phrase for its value. */
    static String amount(Phrase phrase) {
        if (phrase instanceof Phrase.Num n) {
            return English.number(n.value());
        } else if (phrase instanceof Phrase.Count c) {
            return "the number of " + things(c).replaceFirst("^the ", "");
        } else if (phrase instanceof Phrase.Named n) {
            return n.text();
        } else if (phrase instanceof Phrase.Sum s) {
            return operand(s.left(), s.operator(), false) + " " + SYMBOLS.get(s.operator()) + " "
                    + operand(s.right(), s.operator(), true);
        } else if (phrase instanceof Phrase.Choice c) {
            return choice(c);
        }
        return "1 if " + clause(phrase, true);
    }

    static String operand(Phrase part, String operator, boolean second) {
        boolean plain = part instanceof Phrase.Sum inner
                ? "*/".contains(inner.operator())
                        ? "+-".contains(operator) || !second
                        : "+-".contains(operator) && !second
                : part instanceof Phrase.Num || part instanceof Phrase.Count || part instanceof Phrase.Named;
        return plain ? amount(part) : "(" + amount(part) + ")";
    }

    private static String choice(Phrase.Choice c) {
        String when = clause(c.condition(), true);
        if (isZero(c.then())) {
            return branch(c.otherwise(), Wording::amount) + ", unless " + when;
        }
        return branch(c.then(), Wording::amount) + " if " + when
                + (isZero(c.otherwise()) ? "" : ", otherwise " + amount(c.otherwise()));
    }

    private static String branch(Phrase part, Function<Phrase, String> words) {
        boolean loose = part instanceof Phrase.Choice || (part instanceof Phrase.Sum s && "+-".contains(s.operator()));
        return loose ? "(" + words.apply(part) + ")" : words.apply(part);
    }

    private static boolean isZero(Phrase phrase) {
        return phrase instanceof Phrase.Num n && n.value() == 0;
    }

    /** As points, such as "2 for each tile, plus 1 if it is complete", all multiplied by {@code factor}. */
    static String rate(Phrase phrase, double factor) {
        if (phrase instanceof Phrase.Num n) {
            return English.number(factor * n.value());
        } else if (phrase instanceof Phrase.Count c) {
            return English.number(factor) + " for each " + each(c);
        } else if (phrase instanceof Phrase.Choice c) {
            return exception(c, factor, false);
        } else if (phrase instanceof Phrase.Says || phrase instanceof Phrase.Joined) {
            return English.number(factor) + " if " + clause(phrase, true);
        } else if (phrase instanceof Phrase.Sum s && "+-".contains(s.operator())) {
            if (isZero(s.left())) {
                return rate(s.right(), s.operator().equals("-") ? -factor : factor);
            }
            return term(s.left(), factor) + ", " + SYMBOLS.get(s.operator()) + " "
                    + (s.right() instanceof Phrase.Sum && s.operator().equals("-")
                            ? branch(s.right(), part -> term(part, factor))
                            : term(s.right(), factor));
        } else if (phrase instanceof Phrase.Sum s && s.operator().equals("*")) {
            for (List<Phrase> pair : List.of(List.of(s.left(), s.right()), List.of(s.right(), s.left()))) {
                if (pair.get(0) instanceof Phrase.Num n) {
                    return rate(pair.get(1), factor * n.value());
                } else if (pair.get(0) instanceof Phrase.Choice c && c.then() instanceof Phrase.Num) {
                    return rate(
                            new Phrase.Choice(
                                    c.condition(), times(c.then(), pair.get(1)), times(c.otherwise(), pair.get(1))),
                            factor);
                }
            }
        }
        return amount(factor == 1 ? phrase : times(new Phrase.Num(factor), phrase));
    }

    /** A rate among others, with any exception to it in brackets. */
    private static String term(Phrase phrase, double factor) {
        String rate = phrase instanceof Phrase.Choice c ? exception(c, factor, true) : rate(phrase, factor);
        return rate.contains("; but ") ? "(" + rate + ")" : rate;
    }

    /** What is usual, and then what takes its place when the condition holds. */
    private static String exception(Phrase.Choice c, double factor, boolean inside) {
        String when = clause(c.condition(), true);
        if (isZero(c.otherwise())) {
            return branch(c.then(), part -> term(part, factor)) + " if " + when;
        }
        String usual = rate(c.otherwise(), factor);
        String instead = isZero(c.then())
                ? "nothing"
                : term(c.then(), factor)
                        + (c.then() instanceof Phrase.Num && usual.contains(" for each ") ? " in all" : "");
        return inside
                ? usual + " (but " + instead + " if " + when + ")"
                : usual + "; but if " + when + ", " + instead + (isZero(c.then()) ? "" : " instead");
    }

    private static Phrase times(Phrase factor, Phrase other) {
        return isZero(factor) ? factor : new Phrase.Sum("*", factor, other);
    }

    /** What follows "each" or "every". */
    static String each(Phrase phrase) {
        if (!(phrase instanceof Phrase.Count c)) {
            return "of " + amount(phrase);
        }
        if (c.standsAlone() || c.isIts()) {
            return c.one() + English.singular(c.tail());
        }
        return c.verb().equals("have") ? "of " + things(c) : c.one() + English.singular(relation(c));
    }

    /** All of a set, such as "its tiles". */
    static String things(Phrase phrase) {
        if (!(phrase instanceof Phrase.Count c)) {
            return amount(phrase);
        }
        if (c.standsAlone() || !c.verb().equals("have")) {
            return "the " + c.many() + (c.standsAlone() ? c.tail() : relation(c));
        }
        return switch (c.holder()) {
            case "it" -> "its " + c.many() + c.tail();
            case "you" -> "your " + c.many() + c.tail();
            default -> "the " + c.many() + " of " + c.holder() + c.tail();
        };
    }

    private static String relation(Phrase.Count c) {
        return " that " + c.holder() + " " + English.agree(c.holder(), c.verb())
                + c.tail().replaceFirst("^ (that|wh)", " and $1");
    }

    /** As a clause that holds, or as its opposite. */
    static String clause(Phrase phrase, boolean holds) {
        Phrase said = Phrasing.asClause(phrase);
        if (said instanceof Phrase.Says s) {
            String predicate = holds ? s.yes() : s.no();
            return s.subject().isEmpty() ? predicate : s.subject() + " " + English.agree(s.subject(), predicate);
        }
        Phrase.Joined j = (Phrase.Joined) said;
        return side(j.left(), j, holds) + (j.both() == holds ? " and " : ", or ") + side(j.right(), j, holds);
    }

    private static String side(Phrase part, Phrase.Joined whole, boolean holds) {
        boolean looser = Phrasing.asClause(part) instanceof Phrase.Joined inner
                && inner.both() != whole.both()
                && inner.both() != holds;
        return looser ? "(" + clause(part, holds) + ")" : clause(part, holds);
    }

    /** A measure with its value, such as "3 tiles". */
    static String counted(Phrase phrase, double value) {
        if (phrase instanceof Phrase.Count c) {
            return English.number(value) + " "
                    + (value == 1 ? c.one() + English.singular(c.tail()) : c.many() + c.tail());
        }
        String name = amount(phrase).replaceFirst("^(its|your|the) ", "");
        return name.length() > 60 ? "" : name + " " + English.number(value);
    }
}
