package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.tilewright.io.Arithmetic;
import org.tilewright.io.Spelling;
import org.tilewright.io.Syntax;

/** Gives sums, comparisons, "and", "or", "not", "of" and "where" their meaning, and refuses what has none. */
record Operators(Compiler compiler) {
    Expr prefix(Syntax syntax, Scope scope) {
        Syntax operand = syntax.part(0);
        return switch (syntax.word()) {
            case "-" -> arithmetic("-", Expr.constant(0), compiler.number(operand, scope));
            case "not" -> not(compiler.truth(operand, scope));
            case "all" -> compiler.names.determined(Things.ALL, operand, scope);
            case "new" -> compiler.names.determined(Things.NEW, operand, scope);
            case "my" -> compiler.names.my(operand, scope);
            default -> compiler.functions.contact(syntax.word().equals("on"), operand, scope);
        };
    }

    static Expr not(Expr condition) {
        Expr.Value test = condition.value;
        Expr not = new Expr(Sort.TRUTH, Phrasing.not(condition.phrase), e -> test.holds(e) ? 0 : 1, condition);
        not.terms = condition.terms;
        return not.sieved(Plane.not(condition));
    }

    Expr infix(Syntax syntax, Scope scope) {
        String word = syntax.word();
        Syntax left = syntax.part(0);
        Syntax right = syntax.part(1);
        if (word.equals("of")) {
            Query query = compiler.query(right, scope);
            Expr body = compiler.compile(left, query.inner());
            if (query.set().sort == Sort.PLAYER
                    && !compiler.isAbout(query, body)
                    && body.uses == 0
                    && (body.sort.isPlaced() || (body.reads & Reads.TABLE) != 0)) {
                // On a shared table, "tiles of others" are those that they own.
                body = compiler.names.my(left, query.inner());
            }
            if (!compiler.isAbout(query, body)) {
                throw compiler.error("'" + left + "' does not belong to "
                        + English.a(query.set().sort.noun()) + ", so '" + syntax + "' means nothing");
            }
            boolean boards = query.set().sort == Sort.PLAYER
                    && body.sort.isPlaced()
                    && compiler.terms.setup.surface().personal();
            return boards ? query.total(body, Sort.NUMBER) : query.of(body);
        }
        if (word.equals("where")) {
            Query query = compiler.query(left, scope);
            return query.where(condition(right, query, left));
        }
        if (word.equals("and") || word.equals("or")) {
            checkAlternative(syntax);
            return joined(word.equals("and"), compiler.truth(left, scope), compiler.truth(right, scope));
        }
        return syntax.isComparison()
                ? comparison(syntax, scope)
                : arithmetic(word, compiler.number(left, scope), compiler.number(right, scope));
    }

    /** "Where" takes in all that follows it, so anything there that is not about the member was meant to be outside. */
    private Expr condition(Syntax syntax, Query query, Syntax set) {
        if (syntax.is("and", 2) || syntax.is("or", 2)) {
            checkAlternative(syntax);
            return joined(
                    syntax.word().equals("and"),
                    condition(syntax.part(0), query, set),
                    condition(syntax.part(1), query, set));
        }
        Expr condition = compiler.compile(syntax, query.inner());
        boolean sum = syntax.form() == Syntax.Form.OPERATOR && "+-*/%^".contains(syntax.word());
        if (condition.instead != null) {
            return compiler.truth(syntax, query.inner());
        }
        if (sum || !compiler.isAbout(query, condition)) {
            throw compiler.error("'" + syntax + "' is no condition on each of '" + set
                    + "'. 'where' takes in all that follows it, so close it with brackets: (" + set + " where ...)");
        }
        return condition;
    }

    /** Refuses "x = 2 or 3", in which the 3 would always hold. */
    private void checkAlternative(Syntax either) {
        Syntax left = either.part(0);
        if (either.word().equals("or") && left.is("=", 2) && either.part(1).form() == Syntax.Form.NUMBER) {
            throw compiler.error("'or' joins whole conditions. Write '" + left + " or " + left.part(0) + " = "
                    + either.part(1) + "'");
        }
    }

    static Expr joined(boolean both, Expr a, Expr b) {
        for (List<Expr> pair : List.of(List.of(a, b), List.of(b, a))) {
            if (pair.get(0).isConstant() && !pair.get(0).sort.isSet()) {
                boolean decides = (pair.get(0).constant() != 0) != both;
                return decides ? Expr.constant(both ? 0 : 1) : not(not(pair.get(1)));
            }
        }
        Expr.Value x = a.value;
        Expr.Value y = b.value;
        Expr joined = new Expr(
                Sort.TRUTH,
                new Phrase.Joined(both, a.phrase, b.phrase),
                both ? e -> x.of(e) != 0 && y.of(e) != 0 ? 1 : 0 : e -> x.of(e) != 0 || y.of(e) != 0 ? 1 : 0,
                a,
                b);
        joined.never = both ? a.never == null ? b.never : a.never : a.never == null ? null : b.never;
        return withTerms(joined, a, b).sieved(Plane.joined(both, a, b));
    }

    static Expr withTerms(Expr whole, Expr... parts) {
        whole.terms = Arrays.stream(parts).flatMap(part -> part.terms.stream()).toList();
        return whole;
    }

    Expr arithmetic(String operator, Expr a, Expr b) {
        Expr.Value x = a.value;
        Expr.Value y = b.value;
        DoubleBinaryOperator function = Arithmetic.ofTwo(operator, compiler.written);
        Expr.Value value = switch (operator) {
            case "+" -> e -> x.of(e) + y.of(e);
            case "*" ->
                e -> {
                    double factor = x.of(e);
                    return factor == 0 ? 0 : factor * y.of(e);
                };
            default -> e -> function.applyAsDouble(x.of(e), y.of(e));
        };
        return withTerms(new Expr(Sort.NUMBER, new Phrase.Sum(operator, a.phrase, b.phrase), value, a, b), a, b);
    }

    private Expr comparison(Syntax syntax, Scope scope) {
        String operator = syntax.word();
        boolean equality = operator.equals("=") || operator.equals("<>");
        Expr a = equality ? compiler.compile(syntax.part(0), scope) : compiler.number(syntax.part(0), scope);
        Syntax other = syntax.part(1);
        boolean alone = scope.depth() == 1;
        boolean ofItself = other.is("of", 2) && other.part(1).word().matches(alone ? "(?i)it|this" : "(?i)it");
        if (a.uses != 0 && syntax.part(0).equals(ofItself ? other.part(0) : other)) {
            throw compiler.error("'" + syntax + "' compares a thing with itself. For "
                    + (alone ? "the tile last laid" : "what the formula was about outside the set") + ", write '"
                    + syntax.part(0) + (alone ? " of last'" : " of this'"));
        }
        if (a.sort == Sort.LABEL) {
            return sameLabel(a, syntax, scope);
        }
        Expr b = compiler.number(syntax.part(1), scope);
        if (equality && a.sort.isSet() && a.sort == b.sort && (a.single || b.single)) {
            if (syntax.parts().stream().anyMatch(part -> Spelling.same(part.word(), "taken"))) {
                throw compiler.error(
                        "'taken' lies in no zone. To find one like it, write 'id = id of taken' or 'token = token of taken'");
            }
            Expr same = compiler.functions.overlap(a, b);
            return operator.equals("=") ? same : not(same);
        }
        boolean player = a.sort == Sort.PLAYER && a.single && b.isConstant() && b.constant() != 0;
        if (player || (a.single && a.instead != null)) {
            throw compiler.error("'" + syntax.part(0) + "' is a " + a.sort.noun()
                    + ", and not a number or label. Ask something of it, as in '"
                    + (a.sort == Sort.PLAYER ? "seat" : "kind") + " of " + syntax + "'");
        }
        if (a.sort == Sort.TRUTH && b.isConstant() && (!equality || b.constant() > 1)) {
            throw compiler.error("'" + syntax.part(0) + "' is only true or false, so '" + syntax
                    + "' tells nothing. To count with 'where', close it with brackets: (cells where ...) " + operator
                    + " "
                    + syntax.part(1));
        }
        if (operator.startsWith(">") && b.isConstant()) {
            a.value = a.rightFrom.apply((int) Math.floor(b.constant()));
        }
        Expr compared = arithmetic(operator, a, b);
        Expr truth = withTerms(
                new Expr(Sort.TRUTH, Phrasing.compare(a.phrase, operator, b.phrase), compared.value, a, b), a, b);
        if (b.isConstant() && !a.isConstant()) {
            bound(truth, a, operator, b.constant(), syntax);
        }
        return truth;
    }

    /** Works out what can be known of a comparison with a number before play. */
    private static void bound(Expr truth, Expr a, String operator, double limit, Syntax syntax) {
        boolean rising = operator.startsWith(">");
        int least = (int) (operator.equals(">=") || operator.equals("<") ? Math.ceil(limit) : Math.floor(limit) + 1);
        if ((rising && least > a.most) || (operator.equals("=") && limit > a.most)) {
            truth.never = "'" + syntax.part(0) + "' is at most " + English.number(a.most) + " in this game";
        }
        if (least >= 1
                && (rising || operator.equals("<") || operator.equals("<=") || (operator.equals("=") && limit == 0))) {
            Expr enough = new Expr(Sort.TRUTH, truth.phrase, truth.value, a).sieved(a.atLeast.apply(least));
            truth.sieved(rising ? enough.plane : Plane.not(enough));
        }
    }

    private Expr sameLabel(Expr label, Syntax syntax, Scope scope) {
        Syntax right = syntax.part(1);
        Optional<String> literal = Stream.concat(label.labels.stream(), Stream.of("none"))
                .filter(name -> right.parts().isEmpty() && Spelling.same(name, right.word()))
                .findFirst();
        Expr other;
        if (literal.isPresent()) {
            int number = compiler.terms.label(literal.get());
            other = new Expr(Sort.LABEL, new Phrase.Named(Spelling.spaced(literal.get())), e -> number);
        } else {
            boolean known = right.form() != Syntax.Form.TEXT
                    && (right.form() != Syntax.Form.NAME
                            || compiler.terms
                                    .find(right.word(), compiler.written)
                                    .isPresent());
            other = known ? compiler.compile(right, scope) : Expr.constant(0);
            if (other.sort != Sort.LABEL) {
                throw compiler.error("'" + syntax.part(0) + "' is never that: "
                        + Spelling.unknown("value", right.toString(), label.labels)
                        + (compiler.terms.origins(right.word()).contains("a kind")
                                ? ". To ask whether it has one, write just '" + right + "'"
                                : ""));
            }
        }
        Expr.Value x = label.value;
        Expr.Value y = other.value;
        Expr same = new Expr(
                Sort.TRUTH, Phrasing.same(label.phrase, other.phrase), e -> x.of(e) == y.of(e) ? 1 : 0, label, other);
        return syntax.word().equals("=") ? same : not(same);
    }
}
