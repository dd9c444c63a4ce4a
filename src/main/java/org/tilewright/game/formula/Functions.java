package org.tilewright.game.formula;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.Keys;
import org.tilewright.game.Piece;
import org.tilewright.game.PlayerRange;
import org.tilewright.game.Sieve;
import org.tilewright.grid.Shape;
import org.tilewright.io.Spelling;
import org.tilewright.io.Syntax;
import org.tilewright.tile.Frame;

/** The functions of the language, and the words "on" and "touches". */
final class Functions {
    static final List<String> NAMES = List.of(
            "IF",
            "NOT",
            "AND",
            "OR",
            "MIN",
            "MAX",
            "NTH",
            "MOD",
            "ABS",
            "FLOOR",
            "CEILING",
            "ROUND",
            "TABLE",
            "COUNT",
            "SUM",
            "LARGEST",
            "SMALLEST",
            "ANY",
            "ALL",
            "DISTINCT",
            "MOST",
            "RANK",
            "TIED",
            "PRIZE",
            "SPARE",
            "ROWS",
            "DIAGONALS",
            "CHAIN",
            "GROUPS",
            "PATTERN",
            "ALONG",
            "CELL",
            "STEP",
            "TURN",
            "DISTANCE",
            "BEFORE");

    /** What to write for a spreadsheet's functions that have other names here. */
    private static final Map<String, String> SPREADSHEET = Map.of(
            "COUNTIF", "COUNT(set, condition)",
            "SUMIF", "SUM(set where condition, number)",
            "ROUNDDOWN", "FLOOR",
            "ROUNDUP", "CEILING",
            "INT", "FLOOR",
            "CHOOSE", "TABLE",
            "VLOOKUP", "TABLE",
            "SMALL", "NTH");

    private final Compiler compiler;
    private final Terms terms;
    private final Arrangements arrangements;
    private final NumberFunctions numbers;

    Functions(Compiler compiler) {
        this.compiler = compiler;
        terms = compiler.terms;
        arrangements = new Arrangements(terms);
        numbers = new NumberFunctions(compiler);
    }

    Expr call(Syntax call, Scope scope) {
        String name = call.word().replace("@", "");
        return switch (name) {
            case "IF" -> choice(takes(call, 2, 3, "IF(condition, then, otherwise)"), scope);
            case "AND", "OR" ->
                call.parts().stream()
                        .map(part -> compiler.truth(part, scope))
                        .reduce((a, b) -> Operators.joined(name.equals("AND"), a, b))
                        .orElseThrow();
            case "MIN", "MAX" -> numbers.extreme(name, call, scope);
            case "MOD" -> {
                Expr a = compiler.number(
                        takes(call, 2, 2, "MOD(number, divisor)").part(0), scope);
                Expr b = compiler.number(call.part(1), scope);
                yield compiler.operators.arithmetic(name, a, b).saying(new Phrase.Sum("%", a.phrase, b.phrase));
            }
            case "ABS", "FLOOR", "CEILING", "ROUND" ->
                numbers.rounded(
                        name,
                        compiler.number(takes(call, 1, 1, name + "(number)").part(0), scope));
            case "TABLE" -> numbers.table(takes(call, 2, 100, "TABLE(number, value for 1, value for 2, ...)"), scope);
            case "COUNT", "SUM", "LARGEST", "SMALLEST", "ANY", "ALL", "DISTINCT", "MOST" -> over(name, call, scope);
            case "RANK", "TIED" ->
                numbers.rank(takes(call, 1, 1, name + "(score)").part(0), scope, name.equals("TIED"));
            case "SPARE" -> spare(takes(call, 1, 1, "SPARE(piece)").part(0));
            case "NTH" -> numbers.nth(takes(call, 3, 100, "NTH(place from the lowest, number, number, ...)"), scope);
            case "PRIZE" ->
                numbers.prize(
                        takes(call, 2, 1 + PlayerRange.MAX_PLAYERS, "PRIZE(number, first prize, second prize, ...)"),
                        scope);
            case "CHAIN" -> {
                Expr sides = compiler.set(takes(call, 1, 1, "CHAIN(sides)").part(0), scope);
                if (sides.sort != Sort.PORT) {
                    throw compiler.error(
                            "a chain is made of sides, as in CHAIN(my sides where wall). For cells, write GROUPS");
                }
                yield arrangements.chain(sides);
            }
            case "ROWS", "DIAGONALS", "GROUPS", "PATTERN" -> arranged(name, call, scope);
            case "ALONG" -> {
                Scope inner = scope.inside(Sort.PORT, -1, "cell");
                yield arrangements.along(port(call, scope), compiler.truth(call.part(0), within(inner)), scope.depth());
            }
            case "TURN" -> turned(port(call, scope), compiler.number(call.part(0), scope));
            case "CELL", "STEP" -> cell(name, takes(call, 2, 2, name + "(x, y)"), scope);
            case "DISTANCE" -> distance(takes(call, 1, 1, "DISTANCE(cells)").part(0), scope);
            case "BEFORE" -> {
                if (!scope.trial()) {
                    throw compiler.error(
                            "BEFORE is for rules of placement. Here, leave this turn's tiles out with 'not new', or keep the earlier value in a counter");
                }
                Expr then = compiler.number(takes(call, 1, 1, "BEFORE(formula)").part(0), scope);
                Phrase phrase = then.sort == Sort.TRUTH
                        ? new Phrase.Says(
                                "",
                                Wording.clause(then.phrase, true) + " before it is laid",
                                Wording.clause(then.phrase, false) + " before it is laid")
                        : new Phrase.Named(Wording.amount(then.phrase) + " before it is laid");
                Expr.Value earlier = then.value;
                yield new Expr(
                        then.sort == Sort.TRUTH ? Sort.TRUTH : Sort.NUMBER, phrase, e -> e.without(earlier), then);
            }
            default ->
                throw compiler.error(
                        SPREADSHEET.containsKey(name)
                                ? "there is no " + name + " here. Write " + SPREADSHEET.get(name)
                                : Spelling.unknown("function", name, NAMES));
        };
    }

    private Scope within(Scope inner) {
        if (inner.depth() > Scope.MAX_DEPTH) {
            throw compiler.error("the expression has more than " + Scope.MAX_DEPTH + " sets, one inside another");
        }
        return inner;
    }

    private Syntax takes(Syntax call, int least, int most, String usage) {
        if (call.parts().size() < least || call.parts().size() > most) {
            throw compiler.error("'" + Spelling.shorten(call.toString()) + "' is not how it is written: " + usage);
        }
        return call;
    }

    private Expr choice(Syntax call, Scope scope) {
        Expr condition = compiler.truth(call.part(0), scope);
        Expr a = compiler.compile(call.part(1), scope);
        Expr b = call.parts().size() == 2 ? Expr.constant(0) : compiler.compile(call.part(2), scope);
        if ((a.sort == Sort.LABEL) != (b.sort == Sort.LABEL)) {
            throw compiler.error(
                    "'" + Spelling.shorten(call.toString()) + "' gives a label one way and a number the other");
        }
        if (condition.isConstant()) {
            return condition.constant() != 0 ? a : b;
        }
        Expr.Value test = condition.value;
        Expr.Value x = a.value;
        Expr.Value y = b.value;
        Expr choice = new Expr(
                a.sort == b.sort ? a.sort : Sort.NUMBER,
                new Phrase.Choice(condition.phrase, a.phrase, b.phrase),
                e -> test.holds(e) ? x.of(e) : y.of(e),
                condition,
                a,
                b);
        choice.members = e -> (test.holds(e) ? a : b).members.push(e);
        choice.listingReads = a.listingReads | b.listingReads;
        return Operators.withTerms(choice, condition, a, b)
                .among(Stream.concat(a.labels.stream(), b.labels.stream()).toList())
                .sieved(Plane.choice(condition, a, b));
    }

    private Expr over(String name, Syntax call, Scope scope) {
        if (call.parts().size() == 1 && (name.equals("COUNT") || name.equals("ANY"))) {
            Expr set = compiler.set(call.part(0), scope);
            return name.equals("ANY")
                    ? Operators.not(Operators.not(set))
                    : new Expr(Sort.NUMBER, set.phrase, set.value, set).atMost(set.most);
        }
        if (call.parts().size() == 1 && name.equals("SUM")) {
            // A name that is asked of a set is added up already.
            return compiler.number(call.part(0), scope);
        }
        Query query = compiler.query(
                takes(
                                call,
                                2,
                                2,
                                name + "(set, something about each), as in " + name
                                        + (name.matches("LARGEST|SMALLEST") ? "(rows, cells)" : "(neighbours, ...)"))
                        .part(0),
                scope);
        Expr body = name.matches("SUM|LARGEST|SMALLEST")
                ? compiler.number(call.part(1), query.inner())
                : name.matches("COUNT|ANY|ALL")
                        ? compiler.truth(call.part(1), query.inner())
                        : compiler.compile(call.part(1), query.inner());
        return switch (name) {
            case "COUNT" -> query.where(body);
            case "SUM" -> query.total(body, Sort.NUMBER);
            case "LARGEST", "SMALLEST" -> query.extreme(body, name.equals("LARGEST") ? 1 : -1);
            case "ANY" -> query.any(body);
            case "ALL" -> query.all(body);
            default -> query.spread(body, name.equals("MOST"));
        };
    }

    private Expr spare(Syntax piece) {
        List<String> names =
                terms.setup.rules(Piece.class).stream().map(Piece::name).toList();
        int kind = IntStream.range(0, names.size())
                .filter(n -> Spelling.same(names.get(n), piece.word()))
                .findFirst()
                .orElseThrow(() -> compiler.error(Spelling.unknown("piece", piece.toString(), names)));
        Phrase phrase = Phrase.count("you", "have", Spelling.spaced(names.get(kind)), " to spare");
        return new Expr(Sort.NUMBER, phrase, e -> e.tableau.claims().stock(e.my, kind)).reading(Reads.MY | Reads.STATE);
    }

    /** Works something out from the cells of the innermost thing on the table, or from all tiles if there is none. */
    Expr fromCells(Scope scope, BiFunction<Expr, Scope, Expr> maker) {
        Optional<Scope.Subject> placed = compiler.names.placed(scope);
        if (placed.isEmpty()) {
            return Objects.requireNonNull(compiler.names.inLayout(Things.ALL, scope, inner -> fromCells(inner, maker)));
        }
        return maker.apply(cellsOf(placed.get()), scope);
    }

    private Expr cellsOf(Scope.Subject subject) {
        return Terms.listing(
                Sort.CELL,
                subject,
                PlaceTerms.readsOf(subject),
                Phrase.has("cell"),
                terms.things.cells(subject.sort()));
    }

    private Expr arranged(String name, Syntax call, Scope outer) {
        return fromCells(outer, (cells, scope) -> {
            Scope inner = within(scope.inside(Sort.CELL, -1, "cell"));
            if (name.equals("PATTERN")) {
                List<Expr> tests = call.parts().stream()
                        .skip(1)
                        .map(part -> compiler.truth(part, inner))
                        .toList();
                String rows =
                        call.part(0).form() == Syntax.Form.TEXT ? call.part(0).word() : "";
                return arrangements.pattern(cells, rows, tests, scope.depth(), compiler.written);
            }
            Expr test = compiler.truth(takes(call, 1, 1, name + "(condition)").part(0), inner);
            if (name.equals("DIAGONALS")) {
                if (terms.frame.shape() == Shape.HEX) {
                    throw compiler.error("hexes have no diagonals. ROWS gives their rows all three ways");
                }
                return arrangements.diagonals(cells, test, scope.depth());
            }
            return name.equals("ROWS")
                    ? arrangements.rows(cells, test, scope.depth(), Arrangements.phrase("row", test))
                    : arrangements.groups(cells, test, scope.depth());
        });
    }

    private Scope.Subject port(Syntax call, Scope scope) {
        takes(call, 1, 1, call.word() + " takes one value");
        return compiler.names
                .placed(scope)
                .filter(subject -> subject.sort() == Sort.PORT)
                .orElseThrow(() ->
                        compiler.error(call.word() + " starts from a side. Write it as in SUM(sides, " + call + ")"));
    }

    private Expr turned(Scope.Subject subject, Expr sides) {
        Frame frame = terms.frame;
        Phrase phrase = new Phrase.Named("the side " + Wording.amount(sides.phrase) + " clockwise from it");
        Expr.Value steps = sides.value;
        Expr turned = Terms.listing(
                Sort.PORT,
                subject,
                sides.reads,
                phrase,
                (e, port) -> e.push(Things.port(
                        Things.keyOfPort(port),
                        Math.floorMod(
                                Things.portOf(port) + (int) steps.of(e) % frame.sides() * frame.portsPerSide(),
                                frame.ports()))));
        turned.uses |= sides.uses;
        return turned.one();
    }

    private Expr cell(String name, Syntax call, Scope scope) {
        Expr x = compiler.number(call.part(0), scope);
        Expr y = compiler.number(call.part(1), scope);
        String place = "(" + Wording.amount(x.phrase) + ", " + Wording.amount(y.phrase) + ")";
        Expr fixed = Expr.set(
                        Sort.CELL,
                        new Phrase.Named("the cell " + place),
                        e -> e.push(Keys.of(coordinate(x, e), coordinate(y, e))),
                        x,
                        y)
                .reading(Reads.STATE)
                .one();
        if (name.equals("CELL")) {
            return fixed.neverEmpty("on %s");
        }
        Scope.Subject from = compiler.names
                .placed(scope)
                .filter(subject -> subject.sort().isOnOneCell() || subject.sort() == Sort.TILE)
                .orElseThrow(
                        () -> compiler.error("STEP starts from one cell. Write it as in ALL(cells, ... STEP(1, 0))"));
        Expr stepped = Terms.listing(
                Sort.CELL,
                from,
                fixed.reads,
                new Phrase.Named("the cell " + place + " from it"),
                (e, thing) ->
                        e.push(Things.key(e, from.sort(), thing) + (long) Keys.of(coordinate(x, e), coordinate(y, e))));
        stepped.uses |= fixed.uses;
        return stepped.one().neverEmpty("filled of %s");
    }

    private static int coordinate(Expr number, Eval e) {
        return (int) Math.max(-2000, Math.min(2000, number.value.of(e)));
    }

    /** The cells that the members of a set lie on. */
    private Expr cells(Expr set, Syntax syntax, Scope scope) {
        if (!set.sort.isPlaced()) {
            throw compiler.error("'" + syntax + "' does not lie on the table");
        }
        if (set.sort == Sort.CELL) {
            return set;
        }
        Query query = new Query(set, scope, compiler.written);
        return query.of(cellsOf(query.inner().innermost()));
    }

    private Expr distance(Syntax syntax, Scope outer) {
        return fromCells(outer, (own, scope) -> {
            Expr set = compiler.set(syntax, scope);
            Expr targets = cells(set, syntax, scope);
            boolean hex = terms.frame.shape() == Shape.HEX;
            return new Expr(
                    Sort.NUMBER,
                    new Phrase.Named("its distance from " + Wording.things(set.phrase)),
                    e -> {
                        int start = e.gather(own.members);
                        int middle = e.gather(targets.members);
                        e.spend((long) (middle - start) * (e.top - middle));
                        int least = Integer.MAX_VALUE;
                        for (int a = start; a < middle; a++) {
                            for (int b = middle; b < e.top; b++) {
                                int step = (int) (e.stack[a] - e.stack[b]);
                                int straight = Math.abs(Keys.x(step)) + Math.abs(Keys.y(step));
                                least = Math.min(least, hex ? (straight + Math.abs(Keys.row(step, 2))) / 2 : straight);
                            }
                        }
                        e.drop(start);
                        return least == Integer.MAX_VALUE ? 0 : least;
                    },
                    own,
                    targets);
        });
    }

    /** Whether two sets have a member in common. */
    Expr overlap(Expr a, Expr b) {
        int ignored = Things.ignoredBits(a.sort);
        Expr.Members one = a.members;
        Expr.Members other = b.members;
        Expr overlap = new Expr(
                Sort.TRUTH,
                Phrasing.same(new Phrase.Named(Wording.things(a.phrase)), new Phrase.Named(Wording.things(b.phrase))),
                e -> {
                    int start = e.gather(one);
                    e.gather(other);
                    int both = e.top - start;
                    e.distinct(start, ignored);
                    return e.drop(start) < both ? 1 : 0;
                },
                a,
                b);
        return overlap.reading(a.listingReads | b.listingReads);
    }

    /** "On" or "touches", before a set of things or before a condition on a cell. */
    Expr contact(boolean on, Syntax operand, Scope scope) {
        Scope.Subject subject = compiler.names
                .placed(scope)
                .orElseThrow(() -> compiler.error("nothing here could " + (on ? "be on" : "touch") + " '" + operand
                        + "'. Say what, with 'each:' or 'where'"));
        Terms.Maker fringe =
                Objects.requireNonNull(terms.term("adjacent").makers().get(subject.sort()));
        Expr near = on ? cellsOf(subject) : fringe.make(subject, compiler.written);
        Query query = new Query(near, scope, compiler.written);
        Expr condition = compiler.compile(operand, query.inner());
        String verb = on ? "lie on " : "touch ";
        String not = on ? "do not lie on " : "do not touch ";
        if (query.isAbout(condition)) {
            String what = Phrasing.what(condition.phrase)
                    + (!on && condition.phrase.equals(Phrasing.YOURS) ? " along a side" : "");
            return compiler.names.said(
                    query.any(condition).saying(new Phrase.Says("it", verb + what, not + what)), subject, scope);
        }
        Expr set = compiler.set(operand, scope);
        if (on && set.offBoard && subject.sort() == Sort.TILE) {
            throw compiler.error(
                    "'" + operand + "' is outside the board, so no tile lies on it. Write 'touches " + operand + "'");
        }
        Expr targets = cells(set, operand, scope);
        Expr.Covers covers = targets.covers;
        int slot = scope.depth();
        Expr contact = covers == null
                ? overlap(near, targets)
                : query.any(new Expr(
                                Sort.TRUTH, set.phrase, e -> covers.test(e, (int) e.subjects[slot]) ? 1 : 0, targets)
                        .using(slot));
        String what = set.phrase instanceof Phrase.Count
                ? "one of " + Wording.things(set.phrase)
                : Wording.things(set.phrase);
        contact.saying(new Phrase.Says("it", verb + what, not + what))
                .sieved(
                        on
                                ? Plane.from(subject.slot(), Sieve.Spread.SOME, targets, 0)
                                : Plane.from(subject.slot(), Sieve.Spread.SINGLE, targets, terms.sides));
        return compiler.names.said(contact, subject, scope);
    }
}
