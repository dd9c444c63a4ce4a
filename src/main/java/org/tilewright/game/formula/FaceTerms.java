package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.tilewright.game.Faces;
import org.tilewright.game.Features;
import org.tilewright.game.Orientation;
import org.tilewright.game.Setup;
import org.tilewright.game.Sieve;
import org.tilewright.game.Spot;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Frame;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Style;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;

/** The names for what tiles and tokens show, be they on the table or not: kinds, marks, numbers, categories and sides. */
final class FaceTerms {
    private final Terms terms;
    private final Setup setup;
    private final TileSet set;
    private final Faces faces;
    private final Frame frame;
    private final int designs;

    FaceTerms(Terms terms) {
        this.terms = terms;
        setup = terms.setup;
        set = setup.tiles();
        faces = setup.faces();
        frame = terms.frame;
        designs = set.tiles().size();
    }

    void define() {
        List<String> ids = set.tiles().stream().map(Tile::id).toList();
        ofTile(terms.term("id"), Sort.LABEL, new Phrase.Named("its name"), ids, tile -> terms.label(tile.id()));
        for (String number : set.numbers()) {
            Phrase phrase = new Phrase.Named("its " + Spelling.spaced(number));
            ofTile(
                    terms.term(number, "a number on tiles"),
                    Sort.NUMBER,
                    phrase,
                    List.of(),
                    tile -> tile.numbers().getOrDefault(number, 0));
        }
        set.categories().forEach(this::defineCategory);
        terms.term("cells")
                .of(
                        (s, at) -> ofItem(
                                s,
                                Sort.NUMBER,
                                Phrase.has("cell"),
                                tile -> tile.body().size()),
                        Sort.ITEM);
        terms.term("slot")
                .of(
                        Terms.number(Reads.SLOT, new Phrase.Named("its place"), (e, item) -> Things.slotOf(item)),
                        Sort.ITEM);
        terms.term("flipped")
                .of(
                        Terms.truth(
                                Reads.FACES,
                                Phrase.is("turned over"),
                                (e, key) -> e.table.hasTile(e.cell(key))
                                        && e.table.face(e.cell(key)).flipped()),
                        Sort.TILE);
        for (int mark = 0; mark < set.marks().size(); mark++) {
            defineMark(mark);
        }
        for (int kind = 0; kind < set.kinds().size(); kind++) {
            defineKind(kind);
        }
        defineValue();
        defineTokens();
        defineSides();
    }

    /** A name for something that is the same all over a tile. */
    private void ofTile(Terms.Term term, Sort sort, Phrase phrase, List<String> labels, ToIntFunction<Tile> measure) {
        term.of((s, at) -> ofItem(s, sort, phrase, measure).among(labels), Sort.ITEM);
        term.of(
                (s, at) -> {
                    int[] values = faces.tabulate(face ->
                            face.tile() < 0 ? 0 : measure.applyAsInt(set.tiles().get(face.tile())));
                    return ofFace(s, sort, phrase, values).among(labels);
                },
                Sort.TILE,
                Sort.CELL);
    }

    private Expr ofItem(Scope.Subject subject, Sort sort, Phrase phrase, ToIntFunction<Tile> measure) {
        int[] values = Arrays.copyOf(
                set.tiles().stream().mapToInt(measure).toArray(),
                designs + setup.supply().tokens().size());
        return Terms.measure(sort, subject, 0, phrase, (e, item) -> values[(int) item]);
    }

    private static Expr ofFace(Scope.Subject subject, Sort sort, Phrase phrase, int[] values) {
        return Terms.measure(sort, subject, Reads.FACES, phrase, (e, key) -> {
                    int cell = e.cell(key);
                    return e.table.showsFace(cell) ? values[e.table.face(cell).index()] : 0;
                })
                .atMost(IntStream.of(values).max().orElse(0));
    }

    private void defineCategory(String category, List<String> values) {
        Function<Tile, String> value = tile -> tile.categories().getOrDefault(category, "none");
        Phrase phrase = new Phrase.Named("its " + Spelling.spaced(category));
        ofTile(terms.term(category, "a category"), Sort.LABEL, phrase, values, tile -> terms.label(value.apply(tile)));
        for (String name : values) {
            if (set.kind(name).isEmpty() && set.mark(name).isEmpty()) {
                ofTile(
                        terms.term(name, "a value of " + category),
                        Sort.TRUTH,
                        Phrase.is(Spelling.spaced(name)),
                        List.of(),
                        tile -> Spelling.same(value.apply(tile), name) ? 1 : 0);
            }
        }
    }

    /** Counts something on the features of a cell, of a whole tile, or of an item. */
    private Expr tally(Scope.Subject subject, Phrase phrase, ToIntFunction<Orientation.Part> each) {
        ToIntFunction<Orientation> onCell = face -> IntStream.range(0, face.featureCount())
                .mapToObj(face::part)
                .mapToInt(each)
                .sum();
        int[] values = faces.tabulate(face -> subject.sort() == Sort.CELL
                ? onCell.applyAsInt(face)
                : IntStream.range(0, face.size())
                        .mapToObj(face::cell)
                        .mapToInt(onCell)
                        .sum());
        if (subject.sort() != Sort.ITEM) {
            return ofFace(subject, Sort.NUMBER, phrase, values);
        }
        return Terms.measure(
                Sort.NUMBER,
                subject,
                0,
                phrase,
                (e, item) -> (int) item < designs ? values[faces.first((int) item)] : 0);
    }

    /** The numbers that the set gives kinds: a side's, or the sum of those on a cell or tile. */
    private void defineValue() {
        int[] values = set.kinds().stream().mapToInt(Kind::value).toArray();
        Phrase phrase = new Phrase.Named("its number");
        terms.term("value")
                .of(
                        (s, at) -> tally(
                                s, phrase, part -> (s.kinds() & (1L << part.kind())) == 0 ? 0 : values[part.kind()]),
                        Sort.CELL,
                        Sort.TILE,
                        Sort.ITEM)
                .of(
                        Terms.number(
                                Reads.FACES, phrase, (e, port) -> kindAt(e, port) < 0 ? 0 : values[kindAt(e, port)]),
                        Sort.PORT);
    }

    private void defineMark(int mark) {
        String name = set.marks().get(mark).name();
        Phrase phrase = Phrase.has(English.countable(Spelling.spaced(name), "symbol"));
        ToIntFunction<Orientation.Part> count = part -> {
            int found = 0;
            for (int carried : part.marks()) {
                found += carried == mark ? 1 : 0;
            }
            return found;
        };
        terms.term(name, "a mark")
                .of(
                        (s, at) -> {
                            requireMark(name, count, s.kinds(), at);
                            return tally(
                                    s,
                                    phrase,
                                    part -> (s.kinds() & (1L << part.kind())) == 0 ? 0 : count.applyAsInt(part));
                        },
                        Sort.CELL,
                        Sort.TILE,
                        Sort.ITEM)
                .of(
                        (s, at) -> {
                            requireMark(name, count, s.kinds(), at);
                            boolean sole = set.marks().size() == 1;
                            return Terms.measure(Sort.NUMBER, s, Reads.JOINS, phrase, (e, root) -> {
                                        Features features = e.tableau.features();
                                        if (sole || features.marks((int) root) == 0) {
                                            return features.marks((int) root);
                                        }
                                        int found = 0;
                                        int segment = (int) root;
                                        do {
                                            found += features.isMarked(segment)
                                                    ? count.applyAsInt(features.part(segment))
                                                    : 0;
                                            segment = features.next(segment);
                                        } while (segment != root);
                                        return found;
                                    })
                                    .swayedBy(Bearing.ITSELF);
                        },
                        Sort.FEATURE);
    }

    private void requireMark(String name, ToIntFunction<Orientation.Part> count, long kinds, Node written) {
        long bearers = faces.stream()
                .flatMap(face -> IntStream.range(0, face.featureCount()).mapToObj(face::part))
                .filter(part -> count.applyAsInt(part) > 0)
                .mapToLong(part -> 1L << part.kind())
                .reduce(0, (a, b) -> a | b);
        // A mark that nothing has yet may come with tiles that are added.
        if (bearers != 0 && (bearers & kinds) == 0) {
            throw written.error("'" + name + "' can only be 0 here: no " + English.list(setup.kindNames(kinds), "or")
                    + " has one. It is on " + English.list(setup.kindNames(bearers), "and"));
        }
    }

    private void defineKind(int kind) {
        String name = Spelling.spaced(setup.kindName(kind));
        terms.term(setup.kindName(kind), "a kind")
                .of((s, at) -> tally(s, Phrase.has(name), part -> part.kind() == kind ? 1 : 0), Sort.ITEM)
                .of(
                        (s, at) -> {
                            Expr parts = tally(s, Phrase.has(name), part -> part.kind() == kind ? 1 : 0);
                            Expr features = FeatureTerms.on(terms, s, 1L << kind, parts.phrase)
                                    .counted(parts.value);
                            features.reads = parts.reads;
                            features.listingReads = Reads.FEATURES;
                            return features;
                        },
                        Sort.CELL,
                        Sort.TILE);
        // An emblem is on no side, so a side is asked for its cell's.
        if (set.kinds().get(kind).style() != Style.EMBLEM) {
            terms.term(setup.kindName(kind), "a kind")
                    .of(Terms.truth(Reads.FACES, Phrase.is(name), (e, port) -> kindAt(e, port) == kind), Sort.PORT);
        }
    }

    static int kindAt(Eval e, long port) {
        int cell = e.cell(Things.keyOfPort(port));
        int feature = e.table.showsFace(cell) ? e.table.face(cell).featureAt(Things.portOf(port)) : -1;
        return feature < 0 ? -1 : e.table.face(cell).kindOf(feature);
    }

    private void defineTokens() {
        List<String> names = setup.supply().tokens();
        int[] labels = terms.labels(names);
        terms.term("token")
                .of(
                        Terms.label(
                                0, "kind", names, (e, item) -> (int) item < designs ? 0 : labels[(int) item - designs]),
                        Sort.ITEM)
                .of(
                        Terms.label(Reads.TABLE, "token", names, (e, key) -> {
                            int token = e.table.token(e.cell(key));
                            return token < 0 ? 0 : labels[token];
                        }),
                        Sort.CELL);
        tokens(terms.term("tokens"), "token", -1);
        for (int token = 0; token < names.size(); token++) {
            int item = designs + token;
            String name = names.get(token);
            // A token may be named for the kind or mark that it goes with. The name alone then means that.
            if (set.kind(name).isEmpty() && set.mark(name).isEmpty()) {
                Terms.Term term = terms.term(name, "a token");
                term.of(
                        Terms.truth(0, Phrase.is(English.a(Spelling.spaced(name))), (e, thing) -> (int) thing == item),
                        Sort.ITEM);
                tokens(term, Spelling.spaced(name), token);
            }
        }
    }

    private void tokens(Terms.Term term, String noun, int wanted) {
        Things.Listing onCell = (e, key) -> {
            int token = e.table.token(e.cell(key));
            if (token >= 0 && (wanted < 0 || token == wanted)) {
                e.push(key);
            }
        };
        term.of(Terms.set(Sort.TOKEN, Reads.TABLE, Phrase.has(noun), onCell), Sort.CELL);
    }

    private void defineSides() {
        List<String> kinds = setup.kindNames(-1);
        int[] labels = terms.labels(kinds);
        int[] mainKinds = faces.tabulate(face -> IntStream.range(0, face.featureCount())
                .mapToObj(face::part)
                .max(Comparator.comparingInt(part -> Long.bitCount(part.ports())))
                .map(part -> labels[part.kind()])
                .orElse(0));
        terms.term("kind")
                .of(
                        (s, at) -> ofFace(s, Sort.LABEL, new Phrase.Named("its kind"), mainKinds)
                                .among(kinds.stream()
                                        .filter(kind ->
                                                IntStream.of(mainKinds).anyMatch(main -> main == terms.label(kind)))
                                        .toList()),
                        Sort.CELL)
                .of(
                        Terms.label(
                                Reads.FACES,
                                "kind",
                                kinds,
                                (e, port) -> kindAt(e, port) < 0 ? 0 : labels[kindAt(e, port)]),
                        Sort.PORT);
        terms.term("joins")
                .of(
                        (s, at) -> contacts(
                                        s,
                                        Phrase.count("it", "have", "side", " on which it continues an earlier tile"),
                                        joining(s.kinds()))
                                .swayedBy(Bearing.CONTACTS),
                        Sort.TILE);
        terms.term("clashing")
                .of(
                        (s, at) -> contacts(
                                s,
                                Phrase.count("it", "have", "side", " against an unlike one"),
                                (e, face, side, other) -> !agree(e, face, side, other)),
                        Sort.TILE);
        Phrase agreeing = Phrase.has("matching side")
                .any("it", "have at least one side that matches what it touches", "have no matching side");
        terms.term("matching")
                .of(
                        (s, at) -> {
                            Expr matching = contacts(s, agreeing, this::agree);
                            if (setup.surface().matching().isFree()) {
                                matching.sieved(Plane.ofBlocks(
                                        s.slot(),
                                        Sieve.Spread.SOME,
                                        true,
                                        false,
                                        (table, my, face, block) -> table.agreeing(face, block)));
                                matching.atLeast = count -> count == 1 ? matching.plane : null;
                            }
                            return matching;
                        },
                        Sort.TILE);
        int ports = frame.portsPerSide();
        terms.term("ports")
                .of(Terms.set(Sort.PORT, 0, Phrase.has("port"), (e, key) -> pushPorts(e, key, 0, 1)), Sort.CELL)
                .of(Terms.set(Sort.PORT, Reads.STATE, Phrase.has("port"), this::portsOfPiece), Sort.PIECE);
        terms.term("sides")
                .of((s, at) -> outline(s), Sort.CELL, Sort.TILE, Sort.FEATURE, Sort.ROW, Sort.GROUP, Sort.LAYOUT);
        terms.term("port")
                .of(
                        Terms.number(
                                0,
                                new Phrase.Named("its place along the side"),
                                (e, port) -> Things.portOf(port) % ports + 1),
                        Sort.PORT);
        List<String> sideNames = frame.shape().sideNames();
        int[] sideLabels = terms.labels(sideNames);
        terms.term("side")
                .of(Terms.label(0, "side", sideNames, (e, port) -> sideLabels[Things.portOf(port) / ports]), Sort.PORT);
        terms.term("pattern").of(Terms.number(Reads.FACES, new Phrase.Named("its pattern"), this::pattern), Sort.PORT);
        terms.term("bend")
                .of(Terms.number(Reads.FACES, new Phrase.Named("its turn to the right"), this::bend), Sort.PORT);
        terms.term("facing")
                .of(
                        (s, at) -> Terms.listing(
                                        Sort.PORT, s, Reads.TABLE, new Phrase.Named("what faces it"), this::facing)
                                .one(),
                        Sort.PORT);
    }

    /** The sides round a thing, and not those between its own cells. A layout has those round each of its tiles. */
    private Expr outline(Scope.Subject subject) {
        int ports = frame.portsPerSide();
        if (subject.sort() == Sort.CELL || (subject.sort() == Sort.TILE && !set.isShaped())) {
            return Terms.listing(
                    Sort.PORT, subject, 0, Phrase.has("side"), (e, key) -> pushPorts(e, key, ports / 2, ports));
        }
        Things.Listing cells = terms.things.cells(subject.sort());
        boolean shaped = set.isShaped();
        boolean byTile = subject.sort() == Sort.TILE || subject.sort() == Sort.LAYOUT;
        Phrase phrase = Phrase.has(byTile ? "side" : "outer side");
        return Terms.listing(Sort.PORT, subject, Reads.FACES, phrase, (e, thing) -> {
            int start = e.top;
            cells.push(e, thing);
            int end = e.top;
            Arrays.sort(e.stack, start, byTile ? start : end);
            for (int n = start; n < end; n++) {
                for (int side = 0; side < terms.sides.length; side++) {
                    long beside = e.stack[n] + terms.sides[side];
                    if (byTile
                            ? !shaped || !isOneTile(e, e.stack[n], beside)
                            : Arrays.binarySearch(e.stack, start, end, beside) < 0) {
                        e.push(Things.port((int) e.stack[n], side * ports + ports / 2));
                    }
                }
            }
            e.slide(start, end);
        });
    }

    private static boolean isOneTile(Eval e, long key, long other) {
        return e.table.hasTile(e.cell(other)) && e.table.order(e.cell(other)) == e.table.order(e.cell(key));
    }

    /** The port by which a traveller will enter its cell, or all those of another piece's. */
    private void portsOfPiece(Eval e, long piece) {
        int key = Things.key(e, Sort.PIECE, piece);
        if (piece < Things.MARKERS) {
            pushPorts(e, key, 0, 1);
        } else {
            e.push(Things.port(key, Spot.port(e.tableau.markers().spot((int) piece - Things.MARKERS))));
        }
    }

    private void pushPorts(Eval e, long key, int first, int step) {
        for (int port = first; port < frame.ports(); port += step) {
            e.push(Things.port((int) key, port));
        }
    }

    /** Judges one side of a tile's cell against the cell across it, which shows a face. */
    private interface Contact {
        boolean test(Eval e, Orientation face, int side, int other);
    }

    private Expr contacts(Scope.Subject subject, Phrase phrase, Contact contact) {
        int[] steps = terms.sides;
        return Terms.measure(Sort.NUMBER, subject, Reads.FACES, phrase, (e, key) -> {
            int head = e.cell(key);
            int count = 0;
            for (int n = 0; e.table.hasTile(head) && n < e.table.face(head).size(); n++) {
                Orientation face = e.table.face(head).cell(n);
                for (int side = 0; side < steps.length; side++) {
                    int other = e.cell(key + face.offset() + steps[side]);
                    boolean own = e.table.hasTile(other) && e.table.order(other) == e.table.order(head);
                    count += e.table.showsFace(other) && !own && contact.test(e, face, side, other) ? 1 : 0;
                }
            }
            return count;
        });
    }

    private boolean agree(Eval e, Orientation face, int side, int other) {
        return faces.agree(
                face.sideType(side), e.table.face(other).sideType(frame.shape().opposite(side)));
    }

    private Contact joining(long kinds) {
        return (e, face, side, other) -> {
            long ports = e.table.hasTile(other) ? face.portsOfKinds(kinds) & frame.portsOf(side) : 0;
            for (; ports != 0; ports &= ports - 1) {
                int port = Long.numberOfTrailingZeros(ports);
                int facing = e.table.face(other).featureAt(frame.facing(port));
                if (facing >= 0 && e.table.face(other).kindOf(facing) == face.kindOf(face.featureAt(port))) {
                    return true;
                }
            }
            return false;
        };
    }

    private double pattern(Eval e, long port) {
        int cell = e.cell(Things.keyOfPort(port));
        return e.table.showsFace(cell) ? 1 + e.table.face(cell).sideType(frame.sideOf(Things.portOf(port))) : 0;
    }

    /** How many sides to the right of straight on a feature leaves, if it is entered here and has one way out. */
    private double bend(Eval e, long port) {
        if (kindAt(e, port) < 0) {
            return 0;
        }
        Orientation face = e.table.face(e.cell(Things.keyOfPort(port)));
        int side = frame.sideOf(Things.portOf(port));
        int others = face.sidesOf(face.portsOf(face.featureAt(Things.portOf(port)))) & ~(1 << side);
        int half = frame.sides() / 2;
        return Integer.bitCount(others) != 1
                ? 0
                : Math.floorMod(Integer.numberOfTrailingZeros(others) - side, frame.sides()) - half;
    }

    private void facing(Eval e, long port) {
        int key = Things.keyOfPort(port) + terms.sides[frame.sideOf(Things.portOf(port))];
        if (e.table.hasTile(e.cell(key))) {
            e.push(Things.port(key, frame.facing(Things.portOf(port))));
        }
    }
}
