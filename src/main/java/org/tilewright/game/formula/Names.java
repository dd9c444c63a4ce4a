package org.tilewright.game.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.io.Syntax;

/** Finds what a name means where it stands, and whose it is: a subject's, the player's or the whole table's. */
final class Names {
    private static final int LONGEST_SPELT_OUT = 70;

    private final Compiler compiler;
    private final Terms terms;
    private final Map<String, Defined> defined;
    private final Deque<String> expanding = new ArrayDeque<>();

    Names(Compiler compiler, Terms terms, Map<String, Defined> defined) {
        this.compiler = compiler;
        this.terms = terms;
        this.defined = defined;
    }

    /** A function of the designer's own, or else of the language. */
    Expr call(Syntax call, Scope scope) {
        Defined own = call.word().startsWith("@") ? null : defined.get(Spelling.fold(call.word()));
        return own == null || own.head().parts().isEmpty()
                ? compiler.functions.call(call, scope)
                : expand(call, own, scope);
    }

    Expr name(String word, Scope scope) {
        Terms.Term term = terms.find(word, compiler.written).orElse(null);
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
            throw compiler.error(
                    folded.matches("size|length|area")
                            ? "unknown name '" + word + "'. How big a thing is, is its 'cells' or its 'tiles'"
                            : Spelling.unknown("name", word, terms.names()));
        }
        List<Scope.Subject> things =
                scope.subjects().stream().filter(s -> s.sort() != Sort.LAYOUT).toList();
        if (things.isEmpty()) {
            throw compiler.error(
                    "this rule is about no one thing, so '" + word + "' means nothing. Give it an 'each:'");
        }
        Scope.Subject subject = things.get(Math.max(0, things.size() - (folded.equals("it") ? 1 : 2)));
        Expr it = Terms.listing(subject.sort(), subject, 0, new Phrase.Named("it"), Eval::push);
        return said(it.one().ofKinds(subject.sort() == Sort.FEATURE ? subject.kinds() : -1), subject, scope);
    }

    private Expr expand(Syntax use, Defined definition, Scope scope) {
        String word = use.word();
        if ((use.parts().isEmpty() && expanding.contains(Spelling.fold(word))) || expanding.size() > Scope.MAX_DEPTH) {
            throw definition
                    .formula()
                    .error("'" + word + "' is defined by means of itself, or through too many other names");
        }
        Node outer = compiler.written;
        expanding.push(Spelling.fold(word));
        compiler.written = definition.formula();
        Expr expanded = definition.said(compiler.compile(definition.expand(use, outer), scope), use);
        compiler.written = outer;
        expanding.pop();
        return use.parts().isEmpty() ? byName(word, expanded) : expanded;
    }

    /** A long sum that the designer has named is told by that name, and explained once. */
    private Expr byName(String word, Expr sum) {
        String meaning = sum.sort == Sort.NUMBER && !sum.isConstant() ? English.finish(Wording.amount(sum.phrase)) : "";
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
            return alone.make(new Scope.Subject(Sort.NUMBER, 0, -1, ""), compiler.written);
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
            throw compiler.error("'" + term.name() + "' belongs to " + English.a(owner.noun()) + ", and this is "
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
            return direct.make(subject, compiler.written);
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
        Query query = new Query(parts, scope, compiler.written);
        Expr each = maker.make(query.inner().innermost(), compiler.written);
        if (!one && (each.sort == Sort.LABEL || term.name().matches("[xy]"))) {
            if (visible(scope).stream()
                    .anyMatch(outer ->
                            outer.slot() < subject.slot() && outer.sort().isOnOneCell())) {
                return null;
            }
            if (each.sort == Sort.LABEL && (subject.sort() == Sort.GROUP || subject.sort() == Sort.ROW)) {
                return query.shared(each);
            }
            throw compiler.error("each cell has its own '" + term.name()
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
        Query query = new Query(whole, scope, compiler.written);
        Expr body = maker.apply(query.inner());
        if (body == null || (body.uses & (1 << scope.depth())) == 0) {
            return body;
        }
        int slot = scope.depth();
        Expr.Value value = body.value;
        Expr.Members members = body.members;
        Expr bound = new Expr(
                body.sort,
                Phrasing.inLayout(body.phrase, layout, terms.setup.surface().personal()),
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

    Expr determined(int layout, Syntax operand, Scope scope) {
        return Objects.requireNonNull(inLayout(layout, scope, inner -> {
            Expr body = compiler.compile(operand, inner);
            if (body.uses != 0 && (body.uses & (1 << scope.depth())) == 0) {
                throw compiler.error("'" + operand
                        + "' is not asked of many tiles at once. For that of the tile in question, write '" + operand
                        + " of this'");
            }
            return body;
        }));
    }

    /** What is the player's own. Features, pieces and tokens have owners of their own; all else goes by its tiles. */
    Expr my(Syntax operand, Scope scope) {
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
        Query query = new Query(all, scope, compiler.written);
        return query.where(name("@mine", query.inner())).saying(Phrasing.yours(all.phrase));
    }
}
