package org.tilewright.game.formula;

import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.game.Features;
import org.tilewright.game.Keys;
import org.tilewright.game.Orientation;
import org.tilewright.game.Setup;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Frame;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Style;
import org.tilewright.tile.TileSet;

/** The names for features: the roads, cities and regions that run across tiles. */
final class FeatureTerms {
    private final Terms terms;
    private final Setup setup;
    private final Frame frame;

    FeatureTerms(Terms terms) {
        this.terms = terms;
        setup = terms.setup;
        frame = terms.frame;
    }

    void define() {
        terms.term("features")
                .of((s, at) -> on(terms, s, s.sort() == Sort.TILE ? s.kinds() : -1, Phrase.has(noun(-1))), Terms.PLACED)
                .of((s, at) -> bordering(s, at, -1, false), Sort.FEATURE);
        for (int index = 0; index < setup.tiles().kinds().size(); index++) {
            long kind = 1L << index;
            String name = setup.kindName(index);
            terms.term(name, "a kind")
                    .of(
                            (s, at) -> on(terms, s, kind, Phrase.has(noun(kind))),
                            Sort.ROW,
                            Sort.GROUP,
                            Sort.LAYOUT,
                            Sort.PIECE)
                    .of((s, at) -> bordering(s, at, kind, false), Sort.FEATURE);
            terms.term("complete_" + name, "a completed kind")
                    .of((s, at) -> bordering(s, at, kind, true).swayedBy(Bearing.COMPLETED_BORDERS), Sort.FEATURE);
        }
        int[] labels = terms.labels(setup.kindNames(-1));
        int[] values = setup.tiles().kinds().stream().mapToInt(Kind::value).toArray();
        ofFeature(
                "kind",
                (s, at) -> Terms.label(
                                Reads.JOINS, "kind", setup.kindNames(s.kinds()), (e, root) -> labels[kind(e, root)])
                        .make(s, at));
        ofFeature(
                "value", Terms.number(Reads.JOINS, new Phrase.Named("its number"), (e, root) -> values[kind(e, root)]));
        ofFeature(
                "complete",
                Terms.truth(
                        Reads.JOINS,
                        Phrase.is("complete"),
                        (e, root) -> e.tableau.completions().isComplete((int) root)));
        ofFeature("loop", (s, at) -> {
            Expr loop = Terms.truth(s, Reads.JOINS, Phrase.is("a loop"), FeatureTerms::isLoop);
            loop.never = canLoop(s.kinds()) ? null : "no tile has a bend that could close a loop";
            return loop;
        });
        ofFeature(
                "passes",
                Terms.number(Reads.JOINS, Phrase.count("it", "make", "pass", " through a tile"), FeatureTerms::passes));
        terms.term("ends").of(Terms.set(Sort.PORT, Reads.JOINS, Phrase.has("end"), this::ends), Sort.FEATURE);
        terms.term("across").of((s, at) -> across(s), Sort.FEATURE);
    }

    private void ofFeature(String name, Terms.Maker maker) {
        terms.term(name).of(Terms.swayedBy(Bearing.ITSELF, maker), Sort.FEATURE);
    }

    private static int kind(Eval e, long root) {
        return e.tableau.features().kind((int) root);
    }

    /** What features of some kinds are called. */
    String noun(long kinds) {
        List<Kind> meant = IntStream.range(0, setup.tiles().kinds().size())
                .filter(kind -> (kinds & (1L << kind)) != 0)
                .mapToObj(setup.tiles().kinds()::get)
                .toList();
        boolean paths = meant.stream().allMatch(kind -> kind.style() == Style.PATH);
        boolean areas = meant.stream().allMatch(kind -> kind.style() == Style.AREA);
        String sort = paths ? "line" : areas ? "region" : "feature";
        if (meant.size() != 1) {
            return sort;
        }
        return English.countable(
                Spelling.spaced(meant.get(0).name()), meant.get(0).style() == Style.EMBLEM ? "symbol" : sort);
    }

    /** The features of some kinds that lie on a thing. */
    static Expr on(Terms terms, Scope.Subject subject, long kinds, Phrase phrase) {
        Things.Listing cells = terms.things.cells(subject.sort());
        Sort sort = subject.sort();
        return Terms.listing(Sort.FEATURE, subject, Reads.JOINS, phrase, (e, thing) -> {
                    Features features = e.tableau.features();
                    if (sort == Sort.LAYOUT && thing == Things.ALL) {
                        for (int n = 0; n < features.segments(); n++) {
                            int segment = Features.ofOrdinal(n);
                            e.pushIf((kinds >>> features.kind(segment)) & features.ifRoot(segment), segment);
                        }
                        return;
                    }
                    if (sort == Sort.PIECE && thing < Things.MARKERS) {
                        int root = features.root(e.tableau.claims().segment((int) thing));
                        if ((kinds & (1L << features.kind(root))) != 0) {
                            e.push(root);
                        }
                        return;
                    }
                    int start = e.top;
                    cells.push(e, thing);
                    int end = e.top;
                    e.beginVisits(features.segments());
                    for (int n = start; n < end; n++) {
                        int cell = e.cell(e.stack[n]);
                        if (e.table.showsFace(cell) && e.table.isBlocked(cell)) {
                            int only = sort == Sort.PORT ? e.table.face(cell).featureAt(Things.portOf(thing)) : -1;
                            for (int feature = 0; feature < e.table.face(cell).featureCount(); feature++) {
                                int root = features.root(features.segment(cell, feature));
                                if ((sort != Sort.PORT || feature == only)
                                        && (kinds & (1L << features.kind(root))) != 0
                                        && e.firstVisit(Features.ordinal(root))) {
                                    e.push(root);
                                }
                            }
                        }
                    }
                    e.slide(start, end);
                })
                .ofKinds(kinds);
    }

    private Expr bordering(Scope.Subject subject, Node written, long kinds, boolean complete) {
        boolean possible = setup.faces().stream()
                .anyMatch(face -> IntStream.range(0, face.featureCount())
                        .filter(own -> (subject.kinds() & (1L << face.kindOf(own))) != 0)
                        .anyMatch(own -> IntStream.range(0, face.featureCount())
                                .anyMatch(other -> (face.part(own).borders() & (1L << other)) != 0
                                        && (kinds & (1L << face.kindOf(other))) != 0)));
        if (!possible) {
            String name = kinds == -1 ? "features" : setup.kindNames(kinds).get(0);
            throw written.error("'" + name + "' can only be 0 here: it counts what a feature borders, and no "
                    + noun(subject.kinds()) + " borders any on a tile. For those on its tiles write '" + name
                    + " of tiles', for those next to it '" + name + " of neighbours', and for its own kind 'kind = "
                    + name + "'");
        }
        Phrase phrase = Phrase.count("it", "border", (complete ? "completed " : "") + noun(kinds), "");
        return Terms.listing(
                        Sort.FEATURE,
                        subject,
                        Reads.JOINS,
                        phrase,
                        (e, root) -> bordered(e, (int) root, kinds, complete))
                .ofKinds(kinds);
    }

    /** Lists the segments that border any first, so that no branch waits for the walk round the feature. */
    private static void bordered(Eval e, int root, long kinds, boolean complete) {
        Features features = e.tableau.features();
        int start = e.top;
        int segment = root;
        do {
            e.pushIf(features.ifBorders(segment), segment);
            segment = features.next(segment);
        } while (segment != root);
        int end = e.top;
        e.beginVisits(features.segments());
        for (int n = start; n < end; n++) {
            segment = (int) e.stack[n];
            for (long rest = features.part(segment).borders(); rest != 0; rest &= rest - 1) {
                int other = features.root(features.segment(features.cell(segment), Long.numberOfTrailingZeros(rest)));
                long wanted = (kinds >>> features.kind(other))
                        & (complete ? 1 - Integer.signum(features.openLinks(other)) : 1);
                e.pushIf(wanted & e.ifFirstVisit(Features.ordinal(other)), other);
            }
        }
        e.slide(start, end);
    }

    /** Whether it is complete without ending anywhere, on more than one cell. */
    private static boolean isLoop(Eval e, long root) {
        Features features = e.tableau.features();
        if (!features.isClosed((int) root)) {
            return false;
        }
        int segment = (int) root;
        do {
            if (features.part(segment).deadEnd() || features.isStopped(segment)) {
                return false;
            }
            segment = features.next(segment);
        } while (segment != root);
        return passes(e, root) > 1;
    }

    private boolean canLoop(long kinds) {
        int half = frame.sides() / 2;
        return setup.faces().stream()
                .anyMatch(face -> IntStream.range(0, face.featureCount())
                        .mapToObj(face::part)
                        .filter(part -> (kinds & (1L << part.kind())) != 0 && !part.deadEnd() && !part.emblem())
                        .mapToInt(Orientation.Part::sides)
                        .anyMatch(sides -> Integer.bitCount(sides) != 2 || (sides & (sides >> half)) == 0));
    }

    private static double passes(Eval e, long root) {
        Features features = e.tableau.features();
        int passes = 0;
        int segment = (int) root;
        do {
            passes += e.table.hasTile(features.cell(segment)) ? 1 : 0;
            segment = features.next(segment);
        } while (segment != root);
        return passes;
    }

    /** The ports that a feature runs up against where it goes on to no further tile. */
    private void ends(Eval e, long root) {
        Features features = e.tableau.features();
        int segment = (int) root;
        do {
            int cell = features.cell(segment);
            for (long rest = e.table.hasTile(cell) ? features.part(segment).ports() : 0; rest != 0; rest &= rest - 1) {
                int port = Long.numberOfTrailingZeros(rest);
                int beyond = e.table.key(cell) + terms.sides[frame.sideOf(port)];
                long facing = Things.port(beyond, frame.facing(port));
                if (!e.table.hasTile(e.cell(beyond)) || FaceTerms.kindAt(e, facing) != features.kind(segment)) {
                    e.push(facing);
                }
            }
            segment = features.next(segment);
        } while (segment != root);
    }

    private Expr across(Scope.Subject subject) {
        Phrase phrase = Phrase.count("it", "cross", "row", " from one edge of the layout to the other");
        Expr across = Terms.measure(Sort.NUMBER, subject, Reads.JOINS, phrase, (e, root) -> across(e, root, 0));
        int slot = subject.slot();
        across.rightFrom = least -> e -> across(e, e.subjects[slot], least);
        return across.atMost(longestRow());
    }

    /** The most rows that a feature crosses, or 0 if they are fewer than {@code least}. */
    private double across(Eval e, long root, int least) {
        int most = 0;
        int size = e.tableau.features().size((int) root);
        for (int axis = 0; size >= least && axis < terms.sides.length / 2; axis++) {
            int lowest = e.tableau.lowest(axis);
            int highest = e.tableau.highest(axis);
            boolean possible = highest - lowest >= Math.max(most, least - 1) && highest - lowest < size;
            most = possible && crosses(e, (int) root, axis, lowest, highest) ? highest - lowest + 1 : most;
        }
        return most;
    }

    private boolean crosses(Eval e, int root, int axis, int lowest, int highest) {
        Features features = e.tableau.features();
        boolean below = false;
        boolean above = false;
        int segment = root;
        do {
            int cell = features.cell(segment);
            int row = Keys.row(e.table.key(cell), axis);
            boolean outermost = (row == lowest || row == highest) && e.table.hasTile(cell);
            for (int rest = outermost ? features.part(segment).sides() : 0; rest != 0; rest &= rest - 1) {
                int beyond = row + Keys.row(terms.sides[Integer.numberOfTrailingZeros(rest)], axis);
                below |= beyond < lowest;
                above |= beyond > highest;
            }
            segment = features.next(segment);
        } while (segment != root);
        return below && above;
    }

    private double longestRow() {
        TileSet set = setup.tiles();
        double cells = setup.supply().unlimited()
                ? Double.POSITIVE_INFINITY
                : (double) setup.players()
                        * set.tiles().stream()
                                .mapToLong(tile ->
                                        (long) tile.count() * tile.body().size())
                                .sum();
        return setup.surface().region().stream()
                .flatMapToInt(region -> IntStream.range(0, frame.sides() / 2).map(axis -> {
                    int[] rows = region.cells().stream()
                            .mapToInt(cell -> Keys.row(Keys.of(cell), axis))
                            .sorted()
                            .toArray();
                    return rows[rows.length - 1] - rows[0] + 1;
                }))
                .asDoubleStream()
                .max()
                .orElse(cells);
    }
}
