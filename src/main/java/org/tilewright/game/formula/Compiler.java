package org.tilewright.game.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.io.Arithmetic;
import org.tilewright.io.InputException;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.io.Syntax;

/** Gives the names and operators of one formula their meaning, and refuses what has none. */
final class Compiler {
    private static final int LONGEST_SPELT_OUT = 70;
    static final int MAX_PARTS = 5000;
    private static final int MAX_NESTING = 500;

    final Terms terms;
    private final Functions functions;
    private final Map<String, Defined> defined;
    private final Deque<String> expanding = new ArrayDeque<>();
    private int parts;
    private int nesting;

    /** The formula in hand, which is another's while a defined name is being expanded. */
    Node written;

    Compiler(Terms terms, Map<String, Defined> defined, Node written) {
        this.terms = terms;
        this.defined = defined;
        this.written = written;
        functions = new Functions(this);
    }

    Expr compile(Syntax syntax, Scope scope) {
        if (++parts > MAX_PARTS) {
            throw tooLong(written);
        }
        if (++nesting > MAX_NESTING) {
            throw written.error("with the names that it uses written out, the expression is more than " + MAX_NESTING
                    + " operations deep");
        }
        Expr made = switch (syntax.form()) {
            case NUMBER -> Expr.constant(Double.parseDouble(syntax.word()));
            case TEXT -> throw written.error("text in quotes can only be compared with a label, as in id = " + syntax);
            case NAME -> name(syntax.word(), scope);
            case CALL -> {
                Defined own = syntax.word().startsWith("@") ? null : defined.get(Spelling.fold(syntax.word()));
                yield own == null || own.head().parts().isEmpty()
                        ? functions.call(syntax, scope)
                        : expand(syntax, own, scope);
            }
            case OPERATOR -> syntax.parts().size() == 1 ? prefix(syntax, scope) : infix(syntax, scope);
        };
        nesting--;
        if (made.isConstant() && !made.sort.isSet() && made.sort != Sort.LABEL) {
            Expr constant = Expr.constant(made.constant());
            constant.never = constant.most == 0 ? "'" + syntax + "' never holds" : null;
            return constant;
        }
        if (made.terms.isEmpty()
                && !made.isConstant()
                && (made.phrase instanceof Phrase.Count || made.phrase instanceof Phrase.Named)) {
            made.terms = made.sort == Sort.LABEL ? List.of() : List.of(made);
        }
        return made;
    }

    static InputException tooLong(Node written) {
        return written.error(
                "with the names that it uses written out, the expression has more than " + MAX_PARTS + " parts");
    }

    /** Something to do sums with. */
    Expr number(Syntax syntax, Scope scope) {
        Expr number = compile(syntax, scope);
        if (number.sort == Sort.LABEL) {
            throw written.error("'" + syntax + "' is a label and not a number. Compare it, as in " + syntax + " = "
                    + number.labels.stream().findFirst().orElse("none"));
        }
        return number;
    }

    /** A condition. What could only hold is refused, since something else was meant. */
    Expr truth(Syntax syntax, Scope scope) {
        Expr truth = compile(syntax, scope);
        if (truth.instead != null) {
            throw written.error("'" + syntax + "' is always there, so it is no condition. Write '"
                    + truth.instead.replace("%s", syntax.toString()) + "'");
        }
        if (truth.sort == Sort.NUMBER
                && truth.uses != 0
                && syntax.form() == Syntax.Form.NAME
                && Spelling.same(syntax.word(), "filled")
                && terms.origins("filled").isEmpty()) {
            throw written.error("'filled' counts cells here. Write ALL(cells, filled) or ANY(cells, filled)");
        }
        return truth;
    }

    /** Whether something depends on the member in hand. With a board each, all that lies on a table does on the player. */
    boolean isAbout(Query query, Expr body) {
        return query.isAbout(body)
                || (query.set().sort == Sort.PLAYER
                        && terms.setup.surface().personal()
                        && (body.reads & Reads.JOINS) != 0);
    }

    Expr set(Syntax syntax, Scope scope) {
        Expr set = compile(syntax, scope);
        if (!set.sort.isSet()) {
            throw written.error("'" + syntax + "' is a " + set.sort.noun() + ", and a set is needed, such as "
                    + (syntax.form() == Syntax.Form.NAME
                            ? "'all tiles where " + syntax + "'"
                            : "neighbours or my tiles"));
        }
        return set;
    }

    Query query(Syntax set, Scope scope) {
        return new Query(set(set, scope), scope, written);
    }

    // ---- Names

    private Expr name(String word, Scope scope) {
        Terms.Term term = terms.find(word, written).orElse(null);
        if (term == null || (term.origin().isEmpty() && term.makers().isEmpty())) {
            return pronoun(word, scope);
        }
        Defined definition = term.makers().isEmpty() ? defined.get(Spelling.fold(word)) : null;
        if (definition != null) {
            return expand(new Syntax(Syntax.Form.NAME, word, List.of()), definition, scope);
        }
        Expr resolved = resolve(term, scope);
        resolved.word = term.origin().isEmpty() ? term.name() : "";
        return resolved;
    }

    private Expr pronoun(String word, Scope scope) {
        String folded = Spelling.fold(word.replace("@", ""));
        if (!folded.equals("it") && !folded.equals("this")) {
            throw written.error(
                    folded.matches("size|length|area")
                            ? "unknown name '" + word + "'. How big a thing is, is its 'cells' or its 'tiles'"
                            : Spelling.unknown("name", word, terms.names()));
        }
        List<Scope.Subject> things =
                scope.subjects().stream().filter(s -> s.sort() != Sort.LAYOUT).toList();
        if (things.isEmpty()) {
            throw written.error("this rule is about no one thing, so '" + word + "' means nothing. Give it an 'each:'");
        }
        Scope.Subject subject = things.get(Math.max(0, things.size() - (folded.equals("it") ? 1 : 2)));
        return said(itself(subject), subject, scope);
    }

    static Expr itself(Scope.Subject subject) {
        return Terms.listing(subject.sort(), subject, 0, new Phrase.Named("it"), Eval::push)
                .one()
                .ofKinds(subject.sort() == Sort.FEATURE ? subject.kinds() : -1);
    }

    private Expr expand(Syntax use, Defined definition, Scope scope) {
        String word = use.word();
        if ((use.parts().isEmpty() && expanding.contains(Spelling.fold(word))) || expanding.size() > Scope.MAX_DEPTH) {
            throw definition
                    .formula()
                    .error("'" + word + "' is defined by means of itself, or through too many other names");
        }
        Node outer = written;
        expanding.push(Spelling.fold(word));
        written = definition.formula();
        Expr expanded = definition.said(compile(definition.expand(use, outer), scope), use);
        written = outer;
        expanding.pop();
        return use.parts().isEmpty() ? byName(word, expanded) : expanded;
    }

    /** A long sum that the designer has named is told by that name, and explained once. */
    private Expr byName(String word, Expr sum) {
        String meaning = sum.sort == Sort.NUMBER && !sum.isConstant() ? English.finish(English.amount(sum.phrase)) : "";
        if (meaning.length() <= LONGEST_SPELT_OUT) {
            return sum;
        }
        String name = Spelling.spaced(word);
        String whose = sum.uses != 0 ? "its " : (sum.reads & (Reads.MY | Reads.ME)) != 0 ? "your " : "the ";
        terms.glossary.putIfAbsent(
                name, (sum.uses != 0 ? "the " + name + " of something" : whose + name) + " is " + meaning);
        return sum.saying(new Phrase.Named(whose + name));
    }

    /** A name belongs to the innermost subject that it can be asked of, or else to the whole table. */
    private Expr resolve(Terms.Term term, Scope scope) {
        Terms.Maker alone = term.makers().get(Sort.NUMBER);
        if (alone != null) {
            return alone.make(new Scope.Subject(Sort.NUMBER, 0, -1, ""), written);
        }
        for (Scope.Subject subject : visible(scope)) {
            Expr found = ask(term, subject, scope);
            if (found != null) {
                return said(found, subject, scope);
            }
        }
        Expr whole = placed(scope).isPresent() && !term.makers().containsKey(Sort.LAYOUT)
                ? null
                : inLayout(Things.ALL, scope, inner -> ask(term, inner.innermost(), inner));
        if (whole == null) {
            Sort owner = term.makers().keySet().iterator().next();
            throw written.error("'" + term.name() + "' belongs to " + English.a(owner.noun()) + ", and this is "
                    + (scope.depth() == 0
                            ? "about no one thing"
                            : "about " + English.a(scope.innermost().noun()))
                    + ". Say which, as in '" + example(term.name(), owner) + "'");
        }
        return whole;
    }

    private static String example(String name, Sort owner) {
        return switch (owner) {
            case FEATURE -> "features where " + name;
            case ITEM -> name + " of hand";
            case PORT -> name + " of sides";
            case PIECE -> name + " of my pieces";
            case ROW -> name + " of rows";
            default -> name + " of last";
        };
    }

    /** From the innermost. With a board each, a query of players cannot see things on another's. */
    private List<Scope.Subject> visible(Scope scope) {
        List<Scope.Subject> seen = new ArrayList<>();
        for (int n = scope.depth() - 1; n >= 0; n--) {
            Scope.Subject subject = scope.subjects().get(n);
            if (subject.sort() == Sort.PLAYER && terms.setup.surface().personal()) {
                break;
            }
            seen.add(subject);
        }
        return seen;
    }

    /** The innermost subject that lies on the table. */
    Optional<Scope.Subject> placed(Scope scope) {
        return visible(scope).stream()
                .filter(subject -> subject.sort().isPlaced())
                .findFirst();
    }

    /** Asks a name of a subject itself, or else of the cells or tiles that it lies on. */
    private @Nullable Expr ask(Terms.Term term, Scope.Subject subject, Scope scope) {
        Terms.Maker direct = term.makers().get(subject.sort());
        if (direct != null) {
            return direct.make(subject, written);
        }
        boolean one = subject.sort().isOnOneCell()
                || (subject.sort() == Sort.TILE && !terms.setup.tiles().isShaped());
        // What is the same all over a tile counts once for each tile, and the rest once for each cell.
        Terms.Maker ofTile = term.makers().get(Sort.TILE);
        Terms.Maker ofCell = term.makers().get(Sort.CELL);
        boolean byTile =
                ofCell == null || (!one && ofTile != null && term.makers().containsKey(Sort.ITEM));
        Terms.Maker maker = byTile ? ofTile : ofCell;
        if (maker == null || !subject.sort().isPlaced()) {
            return null;
        }
        Things.Listing listing = byTile ? terms.things.tiles(subject.sort()) : terms.things.cells(subject.sort());
        int reads = one && !byTile ? 0 : Reads.TABLE;
        Expr parts = Terms.listing(
                byTile ? Sort.TILE : Sort.CELL, subject, reads, Phrase.has(byTile ? "tile" : "cell"), listing);
        parts.single = one;
        Query query = new Query(parts, scope, written);
        Expr each = maker.make(query.inner().innermost(), written);
        if (!one && (each.sort == Sort.LABEL || term.name().matches("[xy]"))) {
            if (visible(scope).stream()
                    .anyMatch(outer ->
                            outer.slot() < subject.slot() && outer.sort().isOnOneCell())) {
                return null;
            }
            if (each.sort == Sort.LABEL && (subject.sort() == Sort.GROUP || subject.sort() == Sort.ROW)) {
                return query.shared(each);
            }
            throw written.error("each cell has its own '" + term.name()
                    + "', and this is about several. Ask for each, as in" + " ALL(cells, ...), LARGEST(cells, "
                    + term.name() + ") or DISTINCT(cells, " + term.name() + ")");
        }
        Expr all = query.of(each);
        all.instead = one ? each.instead : null;
        return one || each.phrase instanceof Phrase.Count ? all.saying(each.phrase) : all;
    }

    /** Words about a subject other than the innermost must name it. */
    Expr said(Expr formula, Scope.Subject subject, Scope scope) {
        boolean inner = scope.subjects().stream().skip(subject.slot() + 1L).allMatch(s -> s.sort() == Sort.PLAYER);
        return inner
                ? formula
                : formula.saying(formula.phrase.map(text -> English.about(text, "that " + subject.noun())));
    }

    /** Something about all tiles of the table, the player's, or this turn's. */
    @Nullable
    Expr inLayout(int layout, Scope scope, Function<Scope, @Nullable Expr> maker) {
        Expr whole = Expr.set(Sort.LAYOUT, new Phrase.Named("the table"), e -> e.push(layout))
                .one();
        Query query = new Query(whole, scope, written);
        Expr body = maker.apply(query.inner());
        if (body == null || (body.uses & (1 << scope.depth())) == 0) {
            return body;
        }
        int slot = scope.depth();
        Expr.Value value = body.value;
        Expr.Members members = body.members;
        Expr bound = new Expr(
                body.sort,
                English.inLayout(body.phrase, layout, terms.setup.surface().personal()),
                e -> {
                    e.subjects[slot] = layout;
                    return value.of(e);
                },
                body);
        bound.members = e -> {
            e.subjects[slot] = layout;
            members.push(e);
        };
        bound.uses &= ~(1 << slot);
        boolean mine = layout == Things.MINE || terms.setup.surface().personal();
        int whose = body.sort == Sort.PIECE ? 0 : body.sort == Sort.TOKEN ? Reads.KEEPER : Reads.OWNER;
        return bound.reading(Reads.STATE | (mine ? Reads.MY : 0) | (layout == Things.MINE ? whose : 0))
                .ofKinds(body.kinds)
                .among(body.labels)
                .atMost(body.most);
    }

    // ---- Operators

    private Expr prefix(Syntax syntax, Scope scope) {
        Syntax operand = syntax.part(0);
        return switch (syntax.word()) {
            case "-" -> arithmetic("-", Expr.constant(0), number(operand, scope));
            case "not" -> not(truth(operand, scope));
            case "all" -> determined(Things.ALL, operand, scope);
            case "new" -> determined(Things.NEW, operand, scope);
            case "my" -> my(operand, scope);
            default -> functions.contact(syntax.word().equals("on"), operand, scope);
        };
    }

    static Expr not(Expr condition) {
        Expr.Value test = condition.value;
        Expr not = new Expr(Sort.TRUTH, English.not(condition.phrase), e -> test.holds(e) ? 0 : 1, condition);
        not.terms = condition.terms;
        return not.sieved(Plane.not(condition));
    }

    private Expr determined(int layout, Syntax operand, Scope scope) {
        return Objects.requireNonNull(inLayout(layout, scope, inner -> {
            Expr body = compile(operand, inner);
            if (body.uses != 0 && (body.uses & (1 << scope.depth())) == 0) {
                throw written.error("'" + operand
                        + "' is not asked of many tiles at once. For that of the tile in question, write '" + operand
                        + " of this'");
            }
            return body;
        }));
    }

    /** What is the player's own. Features, pieces and tokens have owners of their own; all else goes by its tiles. */
    private Expr my(Syntax operand, Scope scope) {
        if (operand.form() == Syntax.Form.NAME && Spelling.same(operand.word(), "last")) {
            return GameTerms.last(true);
        }
        Expr all = determined(Things.ALL, operand, scope);
        if (terms.setup.surface().personal()) {
            return all;
        }
        if (all.sort != Sort.FEATURE && all.sort != Sort.PIECE && all.sort != Sort.TOKEN) {
            return determined(Things.MINE, operand, scope);
        }
        Query query = new Query(all, scope, written);
        return query.where(name("@mine", query.inner())).saying(English.yours(all.phrase));
    }

    private Expr infix(Syntax syntax, Scope scope) {
        String word = syntax.word();
        Syntax left = syntax.part(0);
        Syntax right = syntax.part(1);
        if (word.equals("of")) {
            Query query = query(right, scope);
            Expr body = compile(left, query.inner());
            if (query.set().sort == Sort.PLAYER
                    && !isAbout(query, body)
                    && body.uses == 0
                    && (body.sort.isPlaced() || (body.reads & Reads.TABLE) != 0)) {
                // On a shared table, "tiles of others" are those that they own.
                body = my(left, query.inner());
            }
            if (!isAbout(query, body)) {
                throw written.error("'" + left + "' does not belong to "
                        + English.a(query.set().sort.noun()) + ", so '" + syntax + "' means nothing");
            }
            boolean boards = query.set().sort == Sort.PLAYER
                    && body.sort.isPlaced()
                    && terms.setup.surface().personal();
            return boards ? query.total(body, Sort.NUMBER) : query.of(body);
        }
        if (word.equals("where")) {
            Query query = query(left, scope);
            return query.where(condition(right, query, left));
        }
        if (word.equals("and") || word.equals("or")) {
            checkAlternative(syntax);
            return joined(word.equals("and"), truth(left, scope), truth(right, scope));
        }
        return syntax.isComparison()
                ? comparison(syntax, scope)
                : arithmetic(word, number(left, scope), number(right, scope));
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
        Expr condition = compile(syntax, query.inner());
        boolean sum = syntax.form() == Syntax.Form.OPERATOR && "+-*/%^".contains(syntax.word());
        if (condition.instead != null) {
            return truth(syntax, query.inner());
        }
        if (sum || !isAbout(query, condition)) {
            throw written.error("'" + syntax + "' is no condition on each of '" + set
                    + "'. 'where' takes in all that follows it, so close it with brackets: (" + set + " where ...)");
        }
        return condition;
    }

    /** Refuses "x = 2 or 3", in which the 3 would always hold. */
    private void checkAlternative(Syntax either) {
        Syntax left = either.part(0);
        if (either.word().equals("or") && left.is("=", 2) && either.part(1).form() == Syntax.Form.NUMBER) {
            throw written.error("'or' joins whole conditions. Write '" + left + " or " + left.part(0) + " = "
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
                both ? e -> x.holds(e) && y.holds(e) ? 1 : 0 : e -> x.holds(e) || y.holds(e) ? 1 : 0,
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
        DoubleBinaryOperator function = Arithmetic.ofTwo(operator, written);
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
        Expr a = equality ? compile(syntax.part(0), scope) : number(syntax.part(0), scope);
        Syntax other = syntax.part(1);
        boolean alone = scope.depth() == 1;
        boolean ofItself = other.is("of", 2) && other.part(1).word().matches(alone ? "(?i)it|this" : "(?i)it");
        if (a.uses != 0 && syntax.part(0).equals(ofItself ? other.part(0) : other)) {
            throw written.error("'" + syntax + "' compares a thing with itself. For "
                    + (alone ? "the tile last laid" : "what the formula was about outside the set") + ", write '"
                    + syntax.part(0) + (alone ? " of last'" : " of this'"));
        }
        if (a.sort == Sort.LABEL) {
            return sameLabel(a, syntax, scope);
        }
        Expr b = number(syntax.part(1), scope);
        if (equality && a.sort.isSet() && a.sort == b.sort && (a.single || b.single)) {
            if (syntax.parts().stream().anyMatch(part -> Spelling.same(part.word(), "taken"))) {
                throw written.error(
                        "'taken' lies in no zone. To find one like it, write 'id = id of taken' or 'token = token of taken'");
            }
            Expr same = functions.overlap(a, b);
            return operator.equals("=") ? same : not(same);
        }
        boolean player = a.sort == Sort.PLAYER && a.single && b.isConstant() && b.constant() != 0;
        if (player || (a.single && a.instead != null)) {
            throw written.error("'" + syntax.part(0) + "' is a " + a.sort.noun()
                    + ", and not a number or label. Ask something of it, as in '"
                    + (a.sort == Sort.PLAYER ? "seat" : "kind") + " of " + syntax + "'");
        }
        if (a.sort == Sort.TRUTH && b.isConstant() && (!equality || b.constant() > 1)) {
            throw written.error("'" + syntax.part(0) + "' is only true or false, so '" + syntax
                    + "' tells nothing. To count with 'where', close it with brackets: (cells where ...) " + operator
                    + " "
                    + syntax.part(1));
        }
        if (operator.startsWith(">") && b.isConstant()) {
            a.value = a.rightFrom.apply((int) Math.floor(b.constant()));
        }
        Expr compared = arithmetic(operator, a, b);
        Expr truth = withTerms(
                new Expr(Sort.TRUTH, English.compare(a.phrase, operator, b.phrase), compared.value, a, b), a, b);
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
            int number = terms.label(literal.get());
            other = new Expr(Sort.LABEL, new Phrase.Named(Spelling.spaced(literal.get())), e -> number);
        } else {
            boolean known = right.form() != Syntax.Form.TEXT
                    && (right.form() != Syntax.Form.NAME
                            || terms.find(right.word(), written).isPresent());
            other = known ? compile(right, scope) : Expr.constant(0);
            if (other.sort != Sort.LABEL) {
                throw written.error("'" + syntax.part(0) + "' is never that: "
                        + Spelling.unknown("value", right.toString(), label.labels)
                        + (terms.origins(right.word()).contains("a kind")
                                ? ". To ask whether it has one, write just '" + right + "'"
                                : ""));
            }
        }
        Expr.Value x = label.value;
        Expr.Value y = other.value;
        Expr same = new Expr(
                Sort.TRUTH, English.same(label.phrase, other.phrase), e -> x.of(e) == y.of(e) ? 1 : 0, label, other);
        return syntax.word().equals("=") ? same : not(same);
    }
}
