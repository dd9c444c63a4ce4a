package org.tilewright.game.formula;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Phrase} of an operator or a query from those of its parts. */
final class Phrasing {
    private static final Map<String, String> OPPOSITES =
            Map.of("=", "<>", "<>", "=", "<", ">=", ">=", "<", ">", "<=", "<=", ">");
    private static final Map<String, String> BOUNDS = Map.of(
            "=", "exactly", "<>", "other than", "<", "less than", "<=", "at most", ">", "more than", ">=", "at least");

    private Phrasing() {}

    static Phrase asClause(Phrase phrase) {
        if (phrase instanceof Phrase.Says || phrase instanceof Phrase.Joined) {
            return phrase;
        } else if (phrase instanceof Phrase.Num n) {
            return n.value() != 0 ? new Phrase.Says("", "always", "never") : new Phrase.Says("", "never", "always");
        } else if (phrase instanceof Phrase.Choice c) {
            String start = "if " + Wording.clause(c.condition(), true) + ", ";
            return new Phrase.Says(
                    "",
                    start + Wording.clause(c.then(), true) + "; otherwise " + Wording.clause(c.otherwise(), true),
                    start + Wording.clause(c.then(), false) + "; otherwise " + Wording.clause(c.otherwise(), false));
        }
        return compare(phrase, phrase instanceof Phrase.Count ? ">" : "<>", new Phrase.Num(0));
    }

    static Phrase not(Phrase phrase) {
        Phrase said = asClause(phrase);
        return said instanceof Phrase.Joined j
                ? new Phrase.Joined(!j.both(), not(j.left()), not(j.right()))
                : new Phrase.Says(
                        ((Phrase.Says) said).subject(), ((Phrase.Says) said).no(), ((Phrase.Says) said).yes());
    }

    static Phrase compare(Phrase left, String operator, Phrase right) {
        String opposite = Objects.requireNonNull(OPPOSITES.get(operator));
        if (left instanceof Phrase.Count c && right instanceof Phrase.Num n) {
            return new Phrase.Says(
                    c.holder().equals("there") ? "" : c.holder(),
                    quantity(c, operator, n.value()),
                    quantity(c, opposite, n.value()));
        }
        return new Phrase.Says("", relate(left, operator, right), relate(left, opposite, right));
    }

    private static String relate(Phrase left, String operator, Phrase right) {
        String verb = operator.equals("=") ? "" : operator.equals("<>") ? "not " : BOUNDS.get(operator) + " ";
        return Wording.operand(left, "+", false) + " is " + verb + Wording.operand(right, "+", false);
    }

    private static String quantity(Phrase.Count c, String operator, double count) {
        boolean none =
                (count == 0 && (operator.equals("=") || operator.equals("<="))) || (count == 1 && operator.equals("<"));
        boolean some = (count == 0 && (operator.equals(">") || operator.equals("<>")))
                || (count == 1 && operator.equals(">="));
        boolean singular = none || some || count == 1;
        String noun = singular ? c.one() : c.many();
        String bound = operator.equals("<") ? "fewer than" : BOUNDS.get(operator);
        String counted =
                none ? "no " + noun : some ? English.a(noun) : bound + " " + English.number(count) + " " + noun;
        return (c.holder().equals("there") ? singular ? "there is" : "there are" : c.verb()) + " " + counted
                + (singular ? English.singular(c.tail()) : c.tail());
    }

    /** Some of a set: those for which a condition about "it", or for players about "you", holds. */
    static Phrase.Count where(Phrase set, Phrase condition, boolean players) {
        Phrase.Count c = set instanceof Phrase.Count count ? count : Phrase.there("one", " of " + Wording.amount(set));
        String joint = c.tail().matches(".* (that|who|which|whom) .*") ? " and" : "";
        String predicate = predicate(asClause(condition), players ? "you" : "it");
        String tail = predicate != null
                ? (players ? " who " : " that ") + predicate
                : (players ? " for whom " : " for which ") + Wording.clause(condition, true);
        return new Phrase.Count(
                c.holder(), c.verb(), c.one(), c.many(), c.tail() + joint + (players ? English.they(tail) : tail));
    }

    /** What is said of a subject, if all of a clause is about it. */
    private static @Nullable String predicate(Phrase clause, String subject) {
        if (clause instanceof Phrase.Joined j) {
            String left = predicate(asClause(j.left()), subject);
            String right = predicate(asClause(j.right()), subject);
            boolean mixed =
                    Stream.of(j.left(), j.right()).anyMatch(p -> p instanceof Phrase.Joined k && k.both() != j.both());
            return left == null || right == null || mixed
                    ? null
                    : left + (j.both() ? " and that " : " or that ") + right;
        }
        Phrase.Says s = (Phrase.Says) clause;
        return s.subject().equals(subject) ? s.yes() : null;
    }

    /** Something about "it" or "you", said of a set or of one thing. */
    static Phrase of(Phrase phrase, Phrase set, boolean single, boolean players) {
        String whose = Wording.things(set);
        String pronoun = players ? "you" : "it";
        String owning = players ? "your " : "its ";
        if (phrase instanceof Phrase.Named n && n.text().startsWith(owning)) {
            String noun = n.text().substring(owning.length());
            return new Phrase.Named(
                    whose.equals(Phrase.SELF)
                            ? whose + "'s " + noun
                            : (single ? "the " : "the total ") + noun + " of " + whose);
        }
        if (single) {
            return phrase.map(text -> players
                    ? text.replaceAll("\\byour\\b", Matcher.quoteReplacement(whose + "'s"))
                            .replaceAll("\\byou\\b", Matcher.quoteReplacement(whose))
                    : English.about(text, whose));
        }
        if (phrase instanceof Phrase.Count c && c.holder().equals(pronoun)) {
            String link = !c.verb().equals("have") ? " next to " : players ? " of " : " on ";
            return new Phrase.Count("there", "are", c.one(), c.many(), link + whose + c.tail());
        }
        return phrase instanceof Phrase.Says || phrase instanceof Phrase.Joined
                ? where(set, phrase, players)
                : over("the total", set, phrase, players);
    }

    /** That something holds for all of a set. */
    static Phrase every(Phrase set, Phrase condition, boolean players) {
        String subject =
                Wording.each(set).startsWith("of ") ? "each " + Wording.each(set) : "every " + Wording.each(set);
        if (set instanceof Phrase.Count c && c.holder().equals("it") && c.verb().equals("have")) {
            subject = "each of " + Wording.things(set);
        }
        String yes = asClause(condition) instanceof Phrase.Says
                ? predicate(asClause(condition), players ? "you" : "it")
                : null;
        String said = yes != null
                ? subject + " " + English.agree("it", yes)
                : "for " + subject + ", " + Wording.clause(condition, true);
        return new Phrase.Says(
                "", players ? English.they(said) : said, Wording.clause(where(set, not(condition), players), true));
    }

    /** That two labels or things are the same. */
    static Phrase same(Phrase a, Phrase b) {
        String left = Wording.amount(a);
        String right = Wording.amount(b);
        if (left.equals("its token") && !right.matches("(its|the|that) .*")) {
            String token = right.equals("none") ? "no token" : English.a(right + " token");
            return new Phrase.Says(
                    "it", "have " + token, "have " + (right.equals("none") ? "a token" : "no " + right + " token"));
        }
        return left.equals("it") || (left.equals("its kind") && !right.matches("(its|the|that) .*"))
                ? Phrase.is(right)
                : new Phrase.Says("", left + " is " + right, left + " is not " + right);
    }

    /** What a cell is, by a condition on it: "a castle", or "a cell that is empty". */
    static String what(Phrase condition) {
        if (condition instanceof Phrase.Count c
                && c.holder().equals("it")
                && c.verb().equals("have")) {
            return English.a(c.one()) + English.singular(c.tail());
        }
        return English.a(Wording.each(where(Phrase.there("cell", ""), condition, false)))
                .replace("a cell that is yours", "a tile of yours")
                .replace("a cell that is another player's", "another player's tile");
    }

    /** Something about "it", said of a layout. */
    static Phrase inLayout(Phrase phrase, int layout, boolean personal) {
        boolean mine = layout == Things.MINE || (personal && layout == Things.ALL);
        String whole = mine ? "your tiles" : layout == Things.ALL ? "the table" : "the tiles laid this turn";
        if (phrase instanceof Phrase.Count c
                && c.holder().equals("it")
                && c.verb().equals("have")) {
            if (mine) {
                return new Phrase.Count("you", "have", c.one(), c.many(), English.about(c.tail(), whole));
            }
            String where = layout == Things.ALL
                    ? " on the table"
                    : c.one().matches("tile|cell") ? " laid this turn" : " through " + whole;
            return new Phrase.Count("there", "are", c.one(), c.many(), English.about(c.tail(), whole) + where);
        }
        return phrase.map(text -> English.about(
                text.replace("its tiles", mine ? whole : "the tiles"),
                mine ? "your layout" : layout == Things.ALL ? "the layout" : "what was laid this turn"));
    }

    /** The player's own among what is on the table. */
    static Phrase yours(Phrase all) {
        return all instanceof Phrase.Count c
                ? new Phrase.Count("you", "have", c.one(), c.many(), c.tail().replace(" on the table", ""))
                : where(all, Phrase.is("yours"), false);
    }

    /** A value looked up by a number, such as "2 for 1 and 5 for 2 or more, counting its cells". */
    static Phrase table(Phrase by, List<String> values) {
        if (by instanceof Phrase.Num n && n.value() >= 1) {
            return new Phrase.Named(values.get((int) Math.min(values.size(), n.value()) - 1));
        }
        List<String> rows = IntStream.rangeClosed(1, values.size())
                .mapToObj(n -> values.get(n - 1).replaceFirst("(?s)^.* .*$", "($0)") + " for " + n
                        + (n == values.size() ? " or more" : ""))
                .toList();
        return new Phrase.Named(English.list(rows, "or")
                + (by instanceof Phrase.Count
                        ? ", counting " + Wording.things(by)
                        : ", going by " + Wording.amount(by)));
    }

    /** Such as "the largest, over its rows, of the number of its cells". */
    static Phrase over(String what, Phrase set, Phrase each, boolean players) {
        if (each instanceof Phrase.Count c
                && c.holder().equals("it")
                && c.verb().equals("have")
                && !what.equals("the total")) {
            return new Phrase.Named(
                    what + " number of " + c.many() + c.tail() + " in any one of " + Wording.things(set));
        }
        if (each instanceof Phrase.Named n && n.text().matches("(its|your) .*")) {
            return new Phrase.Named(what + " " + n.text().split(" ", 2)[1] + " of " + Wording.things(set));
        }
        return new Phrase.Named(what + ", over " + Wording.things(set) + ", of "
                + (players ? English.they(Wording.amount(each)) : Wording.amount(each)));
    }
}
