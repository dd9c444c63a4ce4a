package org.tilewright.game.formula;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.Claims;
import org.tilewright.game.Conditions;
import org.tilewright.game.Features;
import org.tilewright.game.GameState;
import org.tilewright.game.Keys;
import org.tilewright.game.Rule;
import org.tilewright.game.Setup;
import org.tilewright.game.Supply;
import org.tilewright.grid.Cell;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.io.Syntax;

/** Compiles the formulas of one game. A game keeps it among its rules, so that more can be compiled for it later. */
public final class Language implements Rule {
    /** What the claimed {@link #features} of some kinds {@link Expression#is are}. */
    public static final String CLAIMED = "claimed features";

    private final Terms terms;
    private final Map<String, Defined> defined = new HashMap<>();
    private final Function<GameState, Eval> evals;
    private final Function<GameState, Eval> trials;
    private Conditions placement;
    private int reads;
    private int subjectUses;

    /**
     * Learns the names of a game whose tiles, board, supply, pieces and counters are known.
     *
     * @param parameters their values as they are written
     */
    public Language(Setup setup, Map<String, Node> parameters, Map<String, BigDecimal> constants) {
        terms = new Terms(setup);
        evals = setup.scratchFor(Eval::new);
        trials = setup.scratchFor(Eval::new);
        placement = new Conditions(List.of(), setup.faces());
        new PlaceTerms(terms).define();
        new FaceTerms(terms).define();
        new FeatureTerms(terms).define();
        new OwnerTerms(terms).define();
        new GameTerms(terms, () -> placement).define();
        defineRows();
        parameters.forEach((name, value) -> {
            BigDecimal number = constants.get(name);
            terms.term(name, "a parameter")
                    .of(
                            (none, written) ->
                                    number != null ? Expr.constant(number.doubleValue()) : label(name, value, written),
                            Sort.NUMBER);
        });
    }

    private Expr label(String name, Node value, Node written) {
        if (!value.text().matches("\\p{L}[\\p{L}\\p{N}_-]*")) {
            throw written.error(
                    "the parameter " + name + " is '" + Spelling.shorten(value.text()) + "', which is not a number");
        }
        int label = terms.label(value.text());
        return new Expr(Sort.LABEL, new Phrase.Named(value.text()), e -> label).among(List.of(value.text()));
    }

    private void defineRows() {
        Arrangements arrangements = new Arrangements(terms);
        for (String name : terms.setup.board().isPresent() ? List.of("rows", "lines") : List.of("rows")) {
            terms.term(name)
                    .of(
                            (subject, written) -> {
                                int spare = Scope.MAX_DEPTH;
                                boolean anyCell = name.equals("lines");
                                Expr belongs = new Expr(
                                        Sort.TRUTH,
                                        new Phrase.Num(1),
                                        e -> anyCell || e.table.hasTile(e.cell(e.subjects[spare])) ? 1 : 0);
                                Expr cells = Terms.listing(
                                        Sort.CELL,
                                        subject,
                                        Reads.TABLE,
                                        Phrase.has("cell"),
                                        terms.things.cells(subject.sort()));
                                return arrangements.rows(
                                        cells, belongs, spare, Phrase.has(name.equals("rows") ? "row" : "line"));
                            },
                            Terms.PLACED);
        }
    }

    /** Gives a formula a name, under which others can use it, and perhaps names for what they give it. */
    public void define(Node name, Node formula, String says) {
        Syntax head =
                name.text().contains("(") ? Syntax.parse(name) : new Syntax(Syntax.Form.NAME, name.text(), List.of());
        if (head.form() == Syntax.Form.OPERATOR
                || head.parts().stream().anyMatch(part -> part.form() != Syntax.Form.NAME)) {
            throw name.error("between the brackets go names for what the formula is given, as in prize(count)");
        }
        String word = head.parts().isEmpty() ? head.word() : head.word().toLowerCase(Locale.ROOT);
        terms.term(word, "a defined name");
        defined.put(Spelling.fold(word), new Defined(head, formula, says));
        checkUnique(Node.ofText(name.location(), word));
    }

    /** Refuses a name that the designer has given to two things. */
    public void checkUnique(Node name) {
        List<String> origins = terms.origins(name.text());
        if (origins.size() > 1) {
            throw name.error("the name '" + name.text() + "' clashes: it is both " + origins.get(0) + " and "
                    + origins.get(1) + ". Rename one");
        }
    }

    /** Whether the designer has given a name to anything. */
    public boolean isDesigners(String name) {
        return !terms.origins(name).isEmpty();
    }

    /** Says what {@code fits} holds a tile to. */
    public void setPlacement(Conditions conditions) {
        placement = conditions;
    }

    /** What any tile is held to, apart from the conditions of one step. */
    public Conditions placement() {
        return placement;
    }

    /** A number, or a condition, which holds unless it is 0. */
    public Expression number(Node written, Scope scope) {
        return made(compiler(written).number(Syntax.parse(written), scope), written);
    }

    /** A number about a player that is no part of the rules, and so leaves what they {@link #reads read} as it is. */
    public Expression aside(Node written) {
        return new Expression(compiler(written).number(Syntax.parse(written), Scope.NONE), written);
    }

    /** A number for the points of a rule in its short form, where a name has always meant the parameter. */
    public Expression points(Node written, Scope scope) {
        terms.parametersHide = true;
        Expression points = number(written, scope);
        terms.parametersHide = false;
        return points;
    }

    /** A condition, which may also be that there is a label. */
    public Expression condition(Node written, Scope scope) {
        return made(compiler(written).truth(Syntax.parse(written), scope), written);
    }

    /** The parts of a condition that are joined by "and", each on its own. */
    public List<Expression> conjuncts(Node written, Scope scope) {
        List<Expression> parts = new ArrayList<>();
        Deque<Syntax> left = new ArrayDeque<>(List.of(Syntax.parse(written)));
        while (!left.isEmpty()) {
            Syntax part = left.pop();
            if (part.is("and", 2)) {
                left.push(part.part(1));
                left.push(part.part(0));
            } else {
                parts.add(made(compiler(written).truth(part, scope), written));
            }
        }
        return parts;
    }

    public Expression set(Node written, Scope scope) {
        return made(compiler(written).set(Syntax.parse(written), scope), written);
    }

    /** A set of one sort of thing. */
    public Expression set(Node written, Scope scope, Sort sort) {
        Expression set = set(written, scope);
        if (set.sort() != sort) {
            throw written.error("'" + Spelling.shorten(written.text()) + "' gives "
                    + English.plural(set.sort().noun()) + ", and " + English.plural(sort.noun()) + " are needed here");
        }
        return set;
    }

    /** All features of some kinds on the table or, if {@code claimed}, those with a piece on them. */
    public Expression features(long kinds, boolean claimed, Node written) {
        Expr all = FeatureTerms.on(
                terms, new Scope.Subject(Sort.LAYOUT, Scope.MAX_DEPTH, -1, ""), kinds, Phrase.there(noun(kinds), ""));
        Expr.Members every = all.members;
        Expr.Members members = !claimed
                ? e -> {
                    e.subjects[Scope.MAX_DEPTH] = Things.ALL;
                    every.push(e);
                }
                : e -> {
                    Claims claims = e.tableau.claims();
                    Features features = e.tableau.features();
                    int start = e.top;
                    for (int n = 0; n < claims.count(); n++) {
                        // A segment has its feature's kind, so most roots need not be looked for.
                        e.pushIf((kinds >>> features.kind(claims.segment(n))) & 1, claims.segment(n));
                    }
                    int end = e.top;
                    e.top = start;
                    e.beginVisits(features.segments());
                    for (int n = start; n < end; n++) {
                        int root = features.root((int) e.stack[n]);
                        e.pushIf(e.ifFirstVisit(Features.ordinal(root)), root);
                    }
                };
        Expr features =
                Expr.set(Sort.FEATURE, all.phrase, members).reading(Reads.JOINS).ofKinds(kinds);
        features.word = claimed ? CLAIMED : "";
        return made(features, written);
    }

    private Compiler compiler(Node written) {
        return new Compiler(terms, defined, written);
    }

    private Expression made(Expr whole, Node written) {
        reads |= whole.reads;
        subjectUses += whole.uses & 1;
        return new Expression(whole, written);
    }

    /** How many formulas so far depend on what their rule is about. */
    public int subjectUses() {
        return subjectUses;
    }

    /** Whether the mover has laid a tile in this turn or, with {@code inMove}, in its last move. */
    public Expression hasLaid(boolean inMove, Node written) {
        Expr.Value laid = e -> e.state.table().tiles()
                        > (inMove ? e.state.moveStart() : e.state.flow().turnStart())
                ? 1
                : 0;
        return made(new Expr(Sort.TRUTH, new Phrase.Named("a tile was laid"), laid).reading(Reads.STATE), written);
    }

    /** Whether any formula so far depends on any of these {@link Reads}. */
    public boolean reads(int any) {
        return (reads & any) != 0;
    }

    /** By name, a sentence that explains each sum that other sentences only name. */
    public Map<String, String> glossary() {
        return Collections.unmodifiableMap(terms.glossary);
    }

    /** What features of some kinds, given as bits, are called. */
    public String noun(long kinds) {
        return new FeatureTerms(terms).noun(kinds);
    }

    /** Whether a zone holds tiles or tokens, as that word. */
    public String itemNoun(int zone) {
        return terms.noun(zone);
    }

    /** Says that a zone gets what another holds. */
    public void feed(int zone, int from) {
        terms.feed(zone, from);
    }

    /** The cells that a thing lies on. */
    public List<Cell> cells(Eval e, Sort sort, long thing) {
        int start = e.top;
        if (sort.isPlaced()) {
            terms.things.cells(sort).push(e, thing);
        }
        List<Cell> cells = IntStream.range(start, e.top)
                .mapToObj(n -> Keys.cell((int) e.stack[n]))
                .toList();
        e.drop(start);
        return cells;
    }

    /** Fetches a state's working space for events and steps. */
    public Function<GameState, Eval> evals() {
        return evals;
    }

    /** Fetches its working space for placements, which may be asked about in the middle of another formula. */
    public Function<GameState, Eval> trials() {
        return trials;
    }

    /** An item of a zone, as the subject of a formula. */
    public static long item(Supply supply, int zone, int seat, int place) {
        return Things.item(
                zone,
                supply.isOwn(zone) ? seat : 0,
                supply.slot(zone, seat, place),
                supply.items(zone, seat).get(place));
    }

    public static long port(int key, int port) {
        return Things.port(key, port);
    }

    public static long marker(int marker) {
        return Things.MARKERS + (long) marker;
    }

    /** The number among the claims of a piece, or -1 for a marker. */
    public static int claim(long piece) {
        return piece < Things.MARKERS ? (int) piece : -1;
    }

    /** The names and functions of the language that this game can use. */
    public List<String> words() {
        return Stream.concat(terms.builtInNames().stream(), Functions.NAMES.stream())
                .toList();
    }
}
