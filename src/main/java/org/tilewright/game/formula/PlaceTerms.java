package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.game.Board;
import org.tilewright.game.Keys;
import org.tilewright.game.Orientation;
import org.tilewright.game.Sieve;
import org.tilewright.game.Table;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Region;
import org.tilewright.grid.Shape;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;

/** The names for where things lie and what lies round them. */
final class PlaceTerms {
    private static final Map<String, String> DIRECTIONS = Map.of("N", "north", "E", "east", "S", "south", "W", "west");

    /** Which of the cells round a thing are meant. */
    private interface Wanted {
        boolean test(Table table, int cell);
    }

    private final Terms terms;
    private final Things things;
    private final Shape shape;

    PlaceTerms(Terms terms) {
        this.terms = terms;
        things = terms.things;
        shape = terms.frame.shape();
    }

    void define() {
        int total = terms.setup.surface().region().map(Region::size).orElse(Integer.MAX_VALUE);
        terms.term("cells").of((s, at) -> cells(s).atMost(total), Terms.PLACED);
        terms.term("tiles").of((s, at) -> tiles(s, at).atMost(total), Terms.PLACED);
        fringe("adjacent", terms.sides, Phrase.count("it", "touch", "cell", ""), (table, cell) -> true);
        fringe("neighbours", terms.sides, Phrase.count("it", "touch", "tile", ""), Table::hasTile);
        fringe("spaces", terms.sides, Phrase.count("it", "touch", "empty cell", ""), Table::isSpace);
        fringe("corners", Keys.corners(shape), Phrase.count("it", "meet", "tile", " at a corner"), Table::hasTile);
        fringe("around", Keys.around(shape), Phrase.count("it", "have", "tile", " around it"), Table::hasTile);
        for (int axis = 0; axis < 2; axis++) {
            int along = axis;
            terms.term(axis == 0 ? "x" : "y")
                    .of(
                            (s, at) -> Terms.measure(
                                    Sort.NUMBER,
                                    s,
                                    0,
                                    new Phrase.Named(along == 0 ? "its column" : "its row"),
                                    (e, thing) -> Keys.row((int) thing, along)),
                            Sort.CELL,
                            Sort.TILE);
            terms.term(axis == 0 ? "width" : "height").of((s, at) -> span(s, along), Terms.PLACED);
        }
        for (int side = 0; side < shape.sides(); side++) {
            String name = shape.sideNames()
                    .get(side)
                    .chars()
                    .mapToObj(letter -> DIRECTIONS.get(Character.toString(letter)))
                    .collect(Collectors.joining());
            int step = terms.sides[side];
            terms.term(name).of((s, at) -> stepped(s, step, "the cell " + name + " of it"), Sort.CELL);
        }
        terms.term("filled")
                .of(
                        (s, at) -> Terms.truth(
                                s,
                                Reads.TABLE,
                                new Phrase.Says("it", "have a tile", "have no tile"),
                                (e, key) -> e.table.hasTile(e.cell(key))),
                        Sort.CELL);
        terms.term("empty")
                .of(Terms.truth(Reads.TABLE, Phrase.is("empty"), (e, key) -> e.table.isSpace(e.cell(key))), Sort.CELL);
        terms.term("printed")
                .of(
                        Terms.truth(
                                Reads.TABLE,
                                Phrase.is("printed on"),
                                (e, key) -> e.table.showsFace(e.cell(key)) && !e.table.hasTile(e.cell(key))),
                        Sort.CELL);
        terms.term("new")
                .of(
                        Terms.truth(
                                Reads.TABLE,
                                new Phrase.Says("it", "have been laid this turn", "have not been laid this turn"),
                                PlaceTerms::isNew),
                        Sort.CELL,
                        Sort.TILE);
        terms.term("extent")
                .of(Terms.number(Reads.JOINS, new Phrase.Named("the length of the layout"), this::extent), Sort.LAYOUT);
        terms.term("holes")
                .of(
                        Terms.set(
                                Sort.CELL,
                                Reads.TABLE,
                                Phrase.count("it", "have", "enclosed empty cell", ""),
                                this::holes),
                        Sort.LAYOUT);
        List<String> ways = shape == Shape.HEX
                ? List.of("upright", "rising", "falling")
                : List.of("upright", "level", "upright", "level", "rising", "falling");
        int[] labels = terms.labels(ways);
        terms.term("direction")
                .of(Terms.label(0, "direction", ways, (e, row) -> labels[Things.sideOfRow(row)]), Sort.ROW);
        terms.setup.board().ifPresent(this::defineBoard);
    }

    static int readsOf(Scope.Subject subject) {
        return subject.sort() == Sort.LAYOUT ? Reads.TABLE : 0;
    }

    static Expr stepped(Scope.Subject subject, int step, String words) {
        return Terms.listing(Sort.CELL, subject, 0, new Phrase.Named(words), (e, key) -> e.push(key + step))
                .one()
                .neverEmpty("filled of %s");
    }

    private Expr tiles(Scope.Subject subject, Node written) {
        if (subject.sort() == Sort.TILE) {
            throw written.error(
                    "here 'tiles' could only be the one tile in question. Write 'all tiles', 'my tiles' or 'new tiles'");
        }
        Expr tiles = Terms.listing(Sort.TILE, subject, Reads.TABLE, Phrase.has("tile"), things.tiles(subject.sort()));
        tiles.single = subject.sort().isOnOneCell();
        if (subject.sort() != Sort.FEATURE) {
            return tiles;
        }
        return (terms.setup.tiles().isShaped() ? tiles : tiles.counted(cellsOfFeature(subject)))
                .swayedBy(Bearing.ITSELF);
    }

    private Expr cells(Scope.Subject subject) {
        Expr cells =
                Terms.listing(Sort.CELL, subject, readsOf(subject), Phrase.has("cell"), things.cells(subject.sort()));
        int slot = subject.slot();
        Expr.Value listed = cells.value;
        return switch (subject.sort()) {
            case FEATURE -> cells.counted(cellsOfFeature(subject)).swayedBy(Bearing.ITSELF);
            case ROW -> cells.counted(e -> Things.lengthOfRow(e.subjects[slot]));
            case LAYOUT ->
                cells.counted(e -> e.subjects[slot] == Things.ALL
                        ? e.table.covered()
                        : e.subjects[slot] == Things.MINE && !e.showsTrial() ? e.table.covered(e.my) : listed.of(e));
            default -> cells;
        };
    }

    /** Counts the cells that a feature lies on. They are as many as its segments, unless a face has two or is printed. */
    private Expr.Value cellsOfFeature(Scope.Subject subject) {
        int slot = subject.slot();
        boolean oneEach = terms.setup.faces().stream().allMatch(face -> {
            int[] kinds = IntStream.range(0, face.featureCount())
                    .map(face::kindOf)
                    .filter(kind -> (subject.kinds() & (1L << kind)) != 0)
                    .toArray();
            return kinds.length
                    == (face.tile() == Orientation.PRINTED
                            ? 0
                            : IntStream.of(kinds).distinct().count());
        });
        return oneEach
                ? e -> e.tableau.features().size((int) e.subjects[slot])
                : e -> Things.countCellsOfFeature(e, e.subjects[slot]);
    }

    private static boolean isNew(Eval e, long key) {
        int cell = e.cell(key);
        return e.table.hasTile(cell) && e.table.order(cell) >= Things.firstNew(e);
    }

    private void fringe(String name, int[] steps, Phrase phrase, Wanted wanted) {
        terms.term(name)
                .of(
                        (subject, written) -> {
                            if (steps.length == 0) {
                                throw written.error(
                                        "hexes that share a corner share a side, so '" + name + "' can only be 0");
                            }
                            boolean one = subject.sort() == Sort.CELL
                                    || (subject.sort() == Sort.TILE
                                            && !terms.setup.tiles().isShaped());
                            Things.Listing own = things.cells(subject.sort());
                            Expr fringe = Terms.listing(
                                    Sort.CELL,
                                    subject,
                                    Reads.TABLE,
                                    phrase,
                                    one
                                            ? (e, key) -> round(e, key, steps, wanted)
                                            : (e, thing) -> round(e, own, thing, steps, wanted));
                            fringe.atMost(one ? steps.length : fringe.most);
                            if (!name.equals("spaces")) {
                                fringe.anyWith = tiles -> Plane.beside(subject.slot(), steps, tiles);
                            }
                            if (name.equals("neighbours") && subject.sort() == Sort.TILE) {
                                fringe.atLeast = count -> crowded(subject.slot(), count);
                                fringe.plane = crowded(subject.slot(), 1);
                                fringe.swayedBy(Bearing.CONTACTS);
                            }
                            if (subject.sort() == Sort.FEATURE && name.matches("neighbours|corners|around")) {
                                fringe.swayedBy(Bearing.AROUND);
                            }
                            return fringe;
                        },
                        Terms.PLACED);
    }

    private static void round(Eval e, long key, int[] steps, Wanted wanted) {
        for (int step : steps) {
            if (wanted.test(e.table, e.cell(key + step))) {
                e.push(key + step);
            }
        }
    }

    private static void round(Eval e, Things.Listing own, long thing, int[] steps, Wanted wanted) {
        int start = e.top;
        own.push(e, thing);
        int end = e.top;
        e.beginVisits(e.table.cells());
        for (int n = start; n < end; n++) {
            e.firstVisit(e.cell(e.stack[n]));
        }
        boolean unknown = false;
        for (int n = start; n < end; n++) {
            for (int step : steps) {
                int cell = e.cell(e.stack[n] + step);
                if ((cell == Table.NOWHERE || e.firstVisit(cell)) && wanted.test(e.table, cell)) {
                    unknown |= cell == Table.NOWHERE;
                    e.push(e.stack[n] + step);
                }
            }
        }
        e.slide(start, end);
        if (unknown) {
            e.distinct(start, 0);
        }
    }

    /** Printed faces make demands too, so where there are any, each cell with enough is counted again. */
    private Plane crowded(int slot, int count) {
        boolean printed =
                terms.setup.board().filter(board -> !board.printed().isEmpty()).isPresent();
        return Plane.ofBlocks(
                slot, count == 1 ? Sieve.Spread.SOME : Sieve.Spread.SINGLE, false, false, (table, my, face, block) -> {
                    long cells = count > shape.sides() ? 0 : table.crowded(block, count);
                    for (long rest = printed ? cells : 0; rest != 0; rest &= rest - 1) {
                        cells ^= table.neighbourCount(Table.firstOf(block, rest)) < count ? Long.lowestOneBit(rest) : 0;
                    }
                    return cells;
                });
    }

    private Expr span(Scope.Subject subject, int axis) {
        Things.Listing cells = things.cells(subject.sort());
        return Terms.measure(
                Sort.NUMBER,
                subject,
                Reads.TABLE,
                new Phrase.Named(axis == 0 ? "its width" : "its height"),
                (e, thing) -> {
                    int start = e.top;
                    cells.push(e, thing);
                    int span = e.top == start ? 0 : bound(e, start, axis, 1) - bound(e, start, axis, -1) + 1;
                    e.spend(e.drop(start));
                    return span;
                });
    }

    /** The highest row, or with a sign of -1 the lowest, of the cells from {@code start} up. */
    private static int bound(Eval e, int start, int axis, int sign) {
        int furthest = Integer.MIN_VALUE;
        for (int n = start; n < e.top; n++) {
            furthest = Math.max(furthest, sign * Keys.row((int) e.stack[n], axis));
        }
        return sign * furthest;
    }

    private double extent(Eval e, long layout) {
        int most = 0;
        for (int axis = 0; axis < shape.sides() / 2 && e.table.tiles() > 0; axis++) {
            most = Math.max(most, e.tableau.highest(axis) - e.tableau.lowest(axis) + 1);
        }
        return most;
    }

    /** The empty cells that tiles cut off from the outside. It floods a box round them from its corner. */
    private void holes(Eval e, long layout) {
        int start = e.top;
        things.cells(Sort.LAYOUT).push(e, layout);
        if (e.top == start) {
            return;
        }
        int left = bound(e, start, 0, -1) - 1;
        int top = bound(e, start, 1, -1) - 1;
        int columns = bound(e, start, 0, 1) + 2 - left;
        int rows = bound(e, start, 1, 1) + 2 - top;
        e.spend((long) columns * rows > Table.MAX_TILES * 200L ? Eval.MAX_WORK : (long) columns * rows);
        e.beginVisits(columns * rows);
        while (e.top > start) {
            int key = (int) e.stack[--e.top];
            e.firstVisit((Keys.y(key) - top) * columns + Keys.x(key) - left);
        }
        for (e.push(Keys.of(left, top)); e.top > start; ) {
            int key = (int) e.stack[--e.top];
            int x = Keys.x(key) - left;
            int y = Keys.y(key) - top;
            if (x >= 0 && x < columns && y >= 0 && y < rows && e.firstVisit(y * columns + x)) {
                for (int step : terms.sides) {
                    e.push(key + (long) step);
                }
            }
        }
        for (int n = 0; n < columns * rows; n++) {
            int key = Keys.of(left + n % columns, top + n / columns);
            if (e.firstVisit(n) && e.table.isSpace(e.cell(key))) {
                e.push(key);
            }
        }
    }

    private void defineBoard(Board board) {
        terms.term("board")
                .alone(() -> area(
                        Phrase.there("cell", " of the board"),
                        List.of(board.region().cells())));
        terms.term("rim").alone(() -> area(new Phrase.Named("the edge of the board"), List.of(board.rim())));
        for (Board.Area area : board.areas()) {
            String name = (area.owned() ? "your " : "the ") + Spelling.spaced(area.name());
            terms.term(area.name(), "an area").alone(() -> area(new Phrase.Named(name), area.cells()));
        }
    }

    /** The same cells for all, or some for each seat. */
    private Expr area(Phrase phrase, List<? extends Collection<Cell>> cells) {
        int[][] keys = cells.stream()
                .map(own -> own.stream().mapToInt(Keys::of).sorted().toArray())
                .toArray(int[][]::new);
        Expr area = Expr.set(Sort.CELL, phrase, e -> {
            for (int key : keys[e.my % keys.length]) {
                e.push(key);
            }
        });
        area.covers = (e, key) -> Arrays.binarySearch(keys[e.my % keys.length], key) >= 0;
        Region region = terms.setup.board().orElseThrow().region();
        area.offBoard = cells.stream().flatMap(Collection::stream).noneMatch(region::contains);
        return area.neverEmpty(area.offBoard ? "touches %s" : "on %s")
                .reading(Reads.STATE | (keys.length > 1 ? Reads.MY : 0));
    }
}
