package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.tilewright.io.Arithmetic;
import org.tilewright.io.Syntax;

/** The functions that pick among numbers, round them or rank players by them. */
final class NumberFunctions {
    private final Compiler compiler;
    private final Terms terms;

    NumberFunctions(Compiler compiler) {
        this.compiler = compiler;
        terms = compiler.terms;
    }

    Expr extreme(String name, Syntax call, Scope scope) {
        Sort first = call.parts().size() == 1 ? compiler.compile(call.part(0), scope).sort : Sort.NUMBER;
        if (first == Sort.ROW || first == Sort.GROUP) {
            throw compiler.error(name + " picks among two or more numbers. Over a set, write "
                    + (name.equals("MAX") ? "LARGEST" : "SMALLEST")
                    + "(set, number), as in LARGEST(my GROUPS(mine), cells)");
        }
        List<Expr> all =
                call.parts().stream().map(part -> compiler.number(part, scope)).toList();
        List<String> amounts =
                all.stream().map(part -> Wording.amount(part.phrase)).toList();
        Phrase phrase = new Phrase.Named(
                (name.equals("MAX") ? "the greater of " : "the lesser of ") + English.list(amounts, "and"));
        return all.stream()
                .reduce((a, b) -> compiler.operators.arithmetic(name, a, b).saying(phrase))
                .orElseThrow();
    }

    private Expr[] numbers(Syntax call, Scope scope) {
        return call.parts().stream().map(part -> compiler.number(part, scope)).toArray(Expr[]::new);
    }

    /** All but the first, in English. */
    private static List<String> amounts(Expr[] all) {
        return Arrays.stream(all)
                .skip(1)
                .map(value -> Wording.amount(value.phrase))
                .toList();
    }

    Expr nth(Syntax call, Scope scope) {
        Expr[] all = numbers(call, scope);
        int place = all[0].isConstant() ? (int) all[0].constant() : 0;
        if (place < 1 || place >= all.length) {
            throw compiler.error(
                    "NTH begins with a place from 1 to " + (all.length - 1) + ", as many as there are numbers");
        }
        String which = place == 1 ? "" : place + (place == 2 ? "nd " : place == 3 ? "rd " : "th ");
        return new Expr(
                Sort.NUMBER,
                new Phrase.Named("the " + which + "lowest of " + English.list(amounts(all), "and")),
                e -> {
                    double[] values = new double[all.length - 1];
                    for (int n = 0; n < values.length; n++) {
                        values[n] = all[n + 1].value.of(e);
                    }
                    Arrays.sort(values);
                    return values[place - 1];
                },
                all);
    }

    /** A prize by rank. Those who tie share the prizes of their places, and one who has nothing wins none. */
    Expr prize(Syntax call, Scope scope) {
        Expr[] all = numbers(call, scope);
        Expr rank = rank(call.part(0), scope, false);
        Expr tied = rank(call.part(0), scope, true);
        Phrase phrase = new Phrase.Named(English.list(amounts(all), "or") + " by " + Wording.amount(rank.phrase)
                + " (nothing for none; ties share the prizes of their places)");
        Expr prize = new Expr(
                Sort.NUMBER,
                phrase,
                e -> {
                    int sharing = (int) tied.value.of(e);
                    int first = all[0].value.of(e) > 0 ? (int) rank.value.of(e) : all.length;
                    double sum = 0;
                    for (int place = first; place < Math.min(all.length, first + sharing); place++) {
                        sum += all[place].value.of(e);
                    }
                    return sum / sharing;
                },
                all);
        return Operators.withTerms(prize.reading(rank.reads), all[0]);
    }

    Expr rounded(String name, Expr number) {
        DoubleUnaryOperator function = Objects.requireNonNull(Arithmetic.OF_ONE.get(name));
        String how = switch (name) {
            case "ABS" -> ", ignoring its sign,";
            case "FLOOR" -> ", rounded down,";
            case "CEILING" -> ", rounded up,";
            default -> ", rounded,";
        };
        Phrase phrase = new Phrase.Named(Wording.amount(number.phrase) + how);
        Expr.Value value = number.value;
        return Operators.withTerms(
                new Expr(Sort.NUMBER, phrase, e -> function.applyAsDouble(value.of(e)), number), number);
    }

    Expr table(Syntax call, Scope scope) {
        Expr[] all = numbers(call, scope);
        int last = all.length - 1;
        Phrase phrase = Phrasing.table(all[0].phrase, amounts(all));
        Expr.Value which = all[0].value;
        Expr table = new Expr(
                Sort.NUMBER,
                phrase,
                e -> {
                    double place = which.of(e);
                    return place < 1 ? 0 : all[(int) Math.min(last, place)].value.of(e);
                },
                all);
        return Operators.withTerms(table, all[0]);
    }

    /** A player's place, from 1 for the highest; or how many share it. */
    Expr rank(Syntax measure, Scope scope, boolean tied) {
        Query query = compiler.query(new Syntax(Syntax.Form.NAME, "@players", List.of()), scope);
        Expr body = compiler.number(measure, query.inner());
        if (!compiler.isAbout(query, body)) {
            throw compiler.error(
                    "'" + measure + "' is the same for every player. Rank by something of their own, such as my tiles");
        }
        String what = Wording.amount(body.phrase);
        Phrase.Says leads = new Phrase.Says("", "no other player beats " + what, "another player beats " + what);
        Phrase phrase = tied
                ? Phrase.there("player", " level with you, yourself included, by " + what)
                : new Phrase.Named("your rank by " + what, Phrase.Idiom.when("=", 1, leads));
        int players = terms.setup.players();
        int slot = scope.depth();
        Expr rank = new Expr(
                Sort.NUMBER,
                phrase,
                e -> {
                    e.spend(players);
                    int my = e.my;
                    e.subjects[slot] = my;
                    double mine = body.value.of(e);
                    int count = 1;
                    for (int seat = 0; seat < players; seat++) {
                        if (seat != my) {
                            e.subjects[slot] = seat;
                            e.become(seat);
                            double theirs = body.value.of(e);
                            count += (tied ? theirs == mine : theirs > mine) ? 1 : 0;
                        }
                    }
                    e.become(my);
                    return count;
                },
                body);
        rank.uses &= ~(1 << slot);
        return rank.reading(Reads.MY | Reads.STATE);
    }
}
