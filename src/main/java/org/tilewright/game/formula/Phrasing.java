package org.tilewright.game.formula;

import static org.tilewright.game.formula.Wording.amount;
import static org.tilewright.game.formula.Wording.clause;
import static org.tilewright.game.formula.Wording.things;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.formula.Phrase.Count;
import org.tilewright.game.formula.Phrase.Idiom;
import org.tilewright.game.formula.Phrase.Joined;
import org.tilewright.game.formula.Phrase.Named;
import org.tilewright.game.formula.Phrase.Says;

/** Makes the {@link Phrase} of an operator or a query from those of its parts. */
final class Phrasing {
    static final Says YOURS = new Says("it", "are yours", "are not yours", "your tiles");
    static final Says THEIRS = Phrase.is("another player's");
    private static final Map<String, String> OPPOSITES =
            Map.of("=", "<>", "<>", "=", "<", ">=", ">=", "<", ">", "<=", "<=", ">");
    private static final Map<String, String> BOUNDS = Map.of(
            "=", "exactly", "<>", "other than", "<", "less than", "<=", "at most", ">", "more than", ">=", "at least");

    private Phrasing() {}

    static Phrase asClause(Phrase phrase) {
        if (phrase instanceof Says || phrase instanceof Joined) {
            return phrase;
        } else if (phrase instanceof Phrase.Num n) {
            return n.value() != 0 ? new Says("", "always", "never") : new Says("", "never", "always");
        } else if (phrase instanceof Phrase.Choice c) {
            String start = "if " + clause(c.condition(), true) + ", ";
            return new Says(
                    "",
                    start + clause(c.then(), true) + "; otherwise " + clause(c.otherwise(), true),
                    start + clause(c.then(), false) + "; otherwise " + clause(c.otherwise(), false));
        }
        return compare(phrase, phrase instanceof Count ? ">" : "<>", new Phrase.Num(0));
    }

    static Phrase not(Phrase phrase) {
        Phrase said = asClause(phrase);
        if (said instanceof Joined j) {
            return new Joined(!j.both(), not(j.left()), not(j.right()));
        }
        Says s = (Says) said;
        return new Says(s.subject(), s.no(), s.yes());
    }

    static Phrase compare(Phrase left, String operator, Phrase right) {
        String opposite = Objects.requireNonNull(OPPOSITES.get(operator));
        if (right instanceof Phrase.Num n) {
            if (left instanceof Count && (operator + English.number(n.value())).matches("<1|=0|>=1|<>0")) {
                return compare(left, operator.contains(">") ? ">" : "<=", new Phrase.Num(0));
            }
            Says yes = left.idiom().of(operator, n.value());
            Says no = left.idiom().of(opposite, n.value());
            if (yes != null) {
                return yes;
            } else if (no != null) {
                return not(no);
            } else if (left instanceof Count c) {
                String subject = c.holder().equals("there") ? "" : c.holder();
                return new Says(subject, quantity(c, operator, n.value()), quantity(c, opposite, n.value()));
            }
        }
        return new Says("", relate(left, operator, right), relate(left, opposite, right));
    }

    private static String relate(Phrase left, String operator, Phrase right) {
        String verb = operator.equals("=") ? "" : operator.equals("<>") ? "not " : BOUNDS.get(operator) + " ";
        return Wording.operand(left, "+", false) + " is " + verb + Wording.operand(right, "+", false);
    }

    private static String quantity(Count c, String operator, double count) {
        boolean any = count == 0 && operator.matches("<=|>");
        boolean singular = any || count == 1;
        String noun = singular ? c.one() : c.many();
        String bound = operator.equals("<") ? "fewer than" : BOUNDS.get(operator);
        String some = c.tail().isEmpty() ? English.some(noun) : English.a(noun);
        String counted =
                !any ? bound + " " + English.number(count) + " " + noun : operator.equals(">") ? some : "no " + noun;
        return (c.holder().equals("there") ? singular ? "there is" : "there are" : c.verb()) + " " + counted
                + (singular ? English.singular(c.tail()) : c.tail());
    }

    /** Some of a set: those for which a condition about "it", or for players about "you", holds. */
    static Count where(Phrase set, Phrase condition, boolean players) {
        Count c = set instanceof Count count ? count : Phrase.there("one", " of " + amount(set));
        if (condition.equals(YOURS) && c.one().equals(c.noun())) {
            String many = c.many() + (c.isIts() && c.tail().isEmpty() ? " that are yours" : " of yours");
            return new Count(c.holder(), c.verb(), c.one() + " of yours", many, c.tail(), Idiom.NONE);
        }
        String joint = c.tail().matches(".* (that|who|which|whom|whose) .*") ? " and " : " ";
        String tail = relative(asClause(condition), players);
        return c.as(c.holder(), c.verb(), c.tail() + joint + (players ? English.they(tail) : tail));
    }

    /** Such as "that are red and whose price is 2". */
    private static String relative(Phrase clause, boolean players) {
        String said = clause(clause, true);
        if (clause instanceof Says s && s.subject().equals(players ? "you" : "it")) {
            return (players ? "who " : "that ") + s.yes();
        } else if (clause instanceof Says && !players && said.startsWith("its ")) {
            return "whose " + said.substring("its ".length());
        } else if (clause instanceof Joined j
                && Stream.of(j.left(), j.right()).noneMatch(p -> p instanceof Joined k && k.both() != j.both())) {
            String left = relative(asClause(j.left()), players);
            String right = relative(asClause(j.right()), players);
            if (!left.startsWith("for ") || !right.startsWith("for ")) {
                return left + (j.both() ? " and " : " or ") + right;
            }
        }
        return (players ? "for whom " : "for which ") + said;
    }

    /** Something about "it" or "you", said of a set or of one thing. */
    static Phrase of(Phrase phrase, Phrase set, boolean single, boolean players) {
        String whose = things(set);
        String owning = players ? "your " : "its ";
        if (phrase instanceof Named n && n.text().startsWith(owning)) {
            String noun = n.text().substring(owning.length());
            return new Named(
                    whose.equals(Phrase.SELF)
                            ? whose + "'s " + noun
                            : (single ? "the " : "the total ") + noun + " of " + whose);
        }
        if (single) {
            Phrase held = phrase instanceof Count c && c.standsAlone() ? c.as("there", "are", c.tail()) : phrase;
            return held.map(text -> players
                    ? text.replaceAll("\\byour\\b", "you's").replaceAll("\\byou\\b", Matcher.quoteReplacement(whose))
                    : English.about(text, whose));
        }
        if (phrase instanceof Count c && c.holder().equals(players ? "you" : "it") && !c.standsAlone()) {
            String link = !c.verb().equals("have") ? " next to " : players ? " of " : " on ";
            return c.as("there", "are", link + whose + c.tail());
        }
        return phrase instanceof Says || phrase instanceof Joined
                ? where(set, phrase, players)
                : over("the total", set, phrase, players);
    }

    /** That something holds for all of a set. */
    static Phrase every(Phrase set, Phrase condition, boolean players) {
        String each = set instanceof Count c && c.isIts() ? "of " + things(set) : Wording.each(set);
        String subject = (each.startsWith("of ") ? "each " : "every ") + each;
        String said = asClause(condition) instanceof Says s && s.subject().equals(players ? "you" : "it")
                ? subject + " " + English.agree("it", s.yes())
                : "for " + subject + ", " + clause(condition, true);
        return new Says("", players ? English.they(said) : said, clause(where(set, not(condition), players), true));
    }

    /** That two labels or things are the same. */
    static Phrase same(Phrase a, Phrase b) {
        String left = amount(a);
        String right = amount(b);
        if (left.equals("its token") && !right.matches("(its|the|that) .*")) {
            String token = right + " token";
            return right.equals("none")
                    ? not(Phrase.has("token"))
                    : new Says("it", "have " + English.a(token), "have no " + token, token + "s");
        }
        return left.equals("it") || (left.equals("its kind") && !right.matches("(its|the|that) .*"))
                ? Phrase.is(right)
                : new Says("", left + " is " + right, left + " is not " + right);
    }

    /** What a cell is, by a condition on it: "a castle", or "a cell that is empty". */
    static String what(Phrase condition) {
        if (condition instanceof Count c && c.isIts()) {
            return c.tail().isEmpty() ? English.some(c.one()) : English.a(Wording.each(c));
        } else if (condition.equals(YOURS) || condition.equals(THEIRS)) {
            return condition.equals(YOURS) ? "a tile of yours" : "another player's tile";
        }
        return English.a(Wording.each(where(Phrase.there("cell", ""), condition, false)));
    }

    /** Something about "it", said of a layout. */
    static Phrase inLayout(Phrase phrase, int layout, boolean personal) {
        boolean mine = layout == Things.MINE || (personal && layout == Things.ALL);
        String whole = mine ? "your tiles" : layout == Things.ALL ? "the table" : "the tiles laid this turn";
        if (phrase instanceof Count c && c.isIts()) {
            if (mine) {
                return c.as("you", "have", English.about(c.tail(), whole));
            }
            String where = layout == Things.ALL
                    ? " on the table"
                    : c.noun().matches("tile|cell") ? " laid this turn" : " through " + whole;
            return c.as("there", "are", English.about(c.tail(), whole) + where);
        }
        return phrase.map(text -> English.about(
                text.replace("its tiles", mine ? whole : "the tiles"),
                mine ? "your layout" : layout == Things.ALL ? "the layout" : "what was laid this turn"));
    }

    /** The player's own among what is on the table. */
    static Phrase yours(Phrase all) {
        return all instanceof Count c
                ? c.as("you", "have", c.tail().replace(" on the table", ""))
                : where(all, YOURS, false);
    }

    /** A value looked up by a number, such as "2 for 1 and 5 for 2 or more, counting its cells". */
    static Phrase table(Phrase by, List<String> values) {
        if (by instanceof Phrase.Num n && n.value() >= 1) {
            return new Named(values.get((int) Math.min(values.size(), n.value()) - 1));
        }
        List<String> rows = IntStream.rangeClosed(1, values.size())
                .mapToObj(n -> values.get(n - 1).replaceFirst("(?s)^.* .*$", "($0)") + " for " + n
                        + (n == values.size() ? " or more" : ""))
                .toList();
        return new Named(English.list(rows, "or")
                + (by instanceof Count ? ", counting " + things(by) : ", going by " + amount(by)));
    }

    /** Such as "the largest, over its rows, of the number of its cells". */
    static Phrase over(String what, Phrase set, Phrase each, boolean players) {
        if (each instanceof Count c && c.isIts() && !what.equals("the total")) {
            return new Named(what + " number of " + c.many() + c.tail() + " in any one of " + things(set));
        }
        if (each instanceof Named n && n.text().matches("(its|your) .*")) {
            return new Named(what + " " + n.text().split(" ", 2)[1] + " of " + things(set));
        }
        String amount = amount(each);
        String text = what + ", over " + things(set) + ", of " + (players ? English.they(amount) : amount);
        if (set instanceof Count
                && each instanceof Count c
                && players
                && c.holder().equals("you")) {
            String holder = Wording.each(set) + " " + English.they(English.agree("it", quantity(c, ">", 0)));
            Says none = new Says("", "no " + holder, English.a(holder));
            return new Named(text, what.equals("the lowest") ? Idiom.NONE : Idiom.when("=", 0, none));
        }
        return new Named(text);
    }
}
