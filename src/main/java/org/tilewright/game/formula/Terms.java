package org.tilewright.game.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tilewright.game.Keys;
import org.tilewright.game.Setup;
import org.tilewright.game.Zone;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Frame;

/** The names that formulas can use in one game: those of the language, and those that the designer has given. */
final class Terms {
    /** Makes a name's formula for one subject, or refuses it at {@code written}. */
    interface Maker {
        Expr make(Scope.Subject subject, Node written);
    }

    /** A number that belongs to one thing. */
    interface Measure {
        double of(Eval e, long thing);
    }

    interface Test {
        boolean of(Eval e, long thing);
    }

    /**
     * What one name means.
     *
     * @param origin what the designer made it, such as "a mark"; empty for a name of the language
     * @param makers by what it is asked of; under {@link Sort#NUMBER} if it needs no subject
     */
    record Term(String name, String origin, Map<Sort, Maker> makers) {
        /** Gives the name a meaning for some sorts of thing. */
        Term of(Maker maker, Sort... sorts) {
            Arrays.stream(sorts).forEach(sort -> makers.put(sort, maker));
            return this;
        }

        Term alone(Supplier<Expr> maker) {
            return of((subject, written) -> maker.get(), Sort.NUMBER);
        }
    }

    /** Everything that lies on the table. */
    static final Sort[] PLACED =
            Arrays.stream(Sort.values()).filter(Sort::isPlaced).toArray(Sort[]::new);

    /** The names of the language that a designer's own cannot take over, since files have always meant them. */
    private static final Set<String> RESERVED =
            Set.of("tiles", "complete", "loop", "around", "pieces", "joins", "neighbours");

    /** By name, what the designer's long sums mean. */
    final Map<String, String> glossary = new LinkedHashMap<>();

    final Setup setup;
    final Things things;
    final Frame frame;
    final int[] sides;

    /** Whether a parameter may for now have a name of the language, and hide it. */
    boolean parametersHide;

    private final Map<String, Term> builtIn = new LinkedHashMap<>();
    private final Map<String, List<Term>> designed = new LinkedHashMap<>();
    private final Map<Integer, String> nouns = new HashMap<>();
    private final Map<String, Integer> labels = new HashMap<>();

    Terms(Setup setup) {
        this.setup = setup;
        things = new Things(setup.tiles());
        frame = setup.tiles().frame();
        sides = Keys.sides(frame.shape());
        labels.put("none", 0);
    }

    /** A name of the language. */
    Term term(String name) {
        return builtIn.computeIfAbsent(Spelling.fold(name), any -> new Term(name, "", new EnumMap<>(Sort.class)));
    }

    /** A name of the designer's. */
    Term term(String name, String origin) {
        List<Term> alike = designed.computeIfAbsent(Spelling.fold(name), any -> new ArrayList<>());
        Term term = alike.stream()
                .filter(other -> other.origin().equals(origin))
                .findFirst()
                .orElse(new Term(name, origin, new EnumMap<>(Sort.class)));
        if (!alike.contains(term)) {
            alike.add(term);
        }
        return term;
    }

    /** What a name means. The designer's kinds and the like hide the language's, which is then written with @ before it. */
    Optional<Term> find(String name, Node written) {
        String folded = Spelling.fold(name.replaceFirst("^@", ""));
        List<Term> own = name.startsWith("@") ? List.of() : designed.getOrDefault(folded, List.of());
        boolean confusing = own.size() == 1
                && own.get(0).origin().equals("a parameter")
                && builtIn.containsKey(folded)
                && !parametersHide;
        if (own.size() > 1 || confusing || (own.size() == 1 && RESERVED.contains(folded))) {
            throw written.error("the name '" + name + "' clashes: it is both "
                    + own.get(0).origin() + " and "
                    + (own.size() > 1 ? own.get(1).origin() : "a word of the language") + ". Rename one");
        }
        return own.isEmpty() ? Optional.ofNullable(builtIn.get(folded)) : Optional.of(own.get(0));
    }

    /** Whether a zone holds tiles or tokens, as that word. */
    String noun(int zone) {
        Zone held = setup.supply().zone(zone);
        int designs = setup.tiles().tiles().size();
        if (held.items().findAny().isPresent()) {
            return held.items().allMatch(item -> item >= designs) ? "token" : "tile";
        }
        return nouns.getOrDefault(zone, held.source() == zone ? "tile" : noun(held.source()));
    }

    /** Says that a zone gets what another holds. */
    void feed(int zone, int from) {
        if (from > Zone.BOX
                && setup.supply().zone(from).size() == 0
                && setup.supply().zone(zone).items().findAny().isPresent()) {
            // What goes back to a stock of tokens is a token.
            nouns.putIfAbsent(from, noun(zone));
        }
        nouns.putIfAbsent(zone, noun(from));
    }

    /** What the designer has made of a name so far. */
    List<String> origins(String name) {
        return designed.getOrDefault(Spelling.fold(name), List.of()).stream()
                .map(Term::origin)
                .toList();
    }

    List<String> names() {
        return Stream.concat(designed.values().stream().flatMap(List::stream), builtIn.values().stream())
                .map(Term::name)
                .toList();
    }

    List<String> builtInNames() {
        return builtIn.values().stream().map(Term::name).toList();
    }

    /** The number of a label. Labels that are spelt alike are the same, be they of a kind, a token or a category. */
    int label(String name) {
        return labels.computeIfAbsent(Spelling.fold(name), any -> labels.size());
    }

    int[] labels(List<String> names) {
        return names.stream().mapToInt(this::label).toArray();
    }

    static Expr measure(Sort sort, Scope.Subject subject, int reads, Phrase phrase, Measure measure) {
        int slot = subject.slot();
        return new Expr(sort, phrase, e -> measure.of(e, e.subjects[slot]))
                .reading(reads)
                .using(slot);
    }

    static Expr truth(Scope.Subject subject, int reads, Phrase phrase, Test test) {
        int slot = subject.slot();
        return new Expr(Sort.TRUTH, phrase, e -> test.of(e, e.subjects[slot]) ? 1 : 0)
                .reading(reads)
                .using(slot)
                .atMost(1);
    }

    static Expr listing(Sort sort, Scope.Subject subject, int reads, Phrase phrase, Things.Listing listing) {
        int slot = subject.slot();
        return Expr.set(sort, phrase, e -> listing.push(e, e.subjects[slot]))
                .reading(reads)
                .using(slot);
    }

    /** Gives what a maker makes a {@link Bearing}. */
    static Maker swayedBy(int bearing, Maker maker) {
        return (subject, written) -> maker.make(subject, written).swayedBy(bearing);
    }

    static Maker number(int reads, Phrase phrase, Measure measure) {
        return (subject, written) -> measure(Sort.NUMBER, subject, reads, phrase, measure);
    }

    static Maker truth(int reads, Phrase phrase, Test test) {
        return (subject, written) -> truth(subject, reads, phrase, test);
    }

    static Maker set(Sort sort, int reads, Phrase phrase, Things.Listing listing) {
        return (subject, written) -> listing(sort, subject, reads, phrase, listing);
    }

    static Maker label(int reads, String noun, Collection<String> labels, Measure measure) {
        return (subject, written) -> measure(Sort.LABEL, subject, reads, new Phrase.Named("its " + noun), measure)
                .among(labels);
    }
}
