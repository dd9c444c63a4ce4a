package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.game.Keys;
import org.tilewright.game.Table;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Region;
import org.tilewright.grid.Shape;
import org.tilewright.io.Node;

/** The functions that find cells lying in some way: in rows, in groups, along a ray or in a pattern. */
final class Arrangements {
    private static final int MAX_PATTERN = 100;

    /** What a cell must be to belong: a condition, or a label that all cells of one row or group share. */
    private record Belonging(Expr.Value test, boolean labelled, int slot) {
        Belonging(Expr test, int slot) {
            this(test.value, test.sort == Sort.LABEL, slot);
        }

        /** 0 for a cell that does not belong. Nothing off the board does, nor on an open table any far from the tiles. */
        double of(Eval e, long key) {
            int cell = e.cell(key);
            if (cell == Table.NOWHERE || !e.table.isOnBoard(cell)) {
                return 0;
            }
            e.subjects[slot] = key;
            e.spend(1);
            double value = test.of(e);
            return value == 0 || labelled ? value : 1;
        }
    }

    private final Terms terms;
    private final int[] steps;

    Arrangements(Terms terms) {
        this.terms = terms;
        steps = terms.sides;
    }

    private static Expr made(Expr result, Expr cells, Expr test, int slot) {
        result.reads = cells.reads | test.reads | Reads.TABLE;
        result.uses = cells.uses | (test.uses & ~(1 << slot));
        return result;
    }

    private static String labelOf(Expr label) {
        return Wording.amount(label.phrase).replaceFirst("^its ", "");
    }

    /** Such as "row" with " of cells that are yours". */
    static Phrase phrase(String noun, Expr test) {
        String cells = Wording.things(Phrasing.where(Phrase.there("cell", ""), test.phrase, false))
                .replaceFirst("^the ", "");
        if (test.sort == Sort.LABEL) {
            cells = "cells with the same " + labelOf(test);
        } else if (test.phrase instanceof Phrase.Says s && !s.cells().isEmpty()) {
            cells = s.cells();
        }
        return Phrase.count("it", "have", noun, " of " + cells.replace(" that ", " which "));
    }

    /** The longest straight runs through some cells, each way. {@code test} is about the cell in {@code slot}. */
    Expr rows(Expr cells, Expr test, int slot, Phrase phrase) {
        return runs(cells, test, slot, phrase, 0);
    }

    /** The same from corner to corner. */
    Expr diagonals(Expr cells, Expr test, int slot) {
        return runs(cells, test, slot, phrase("diagonal row", test), steps.length);
    }

    /** @param first the first direction, among {@link Keys#around} */
    private Expr runs(Expr cells, Expr test, int slot, Phrase phrase, int first) {
        int[] ways = Keys.around(terms.frame.shape());
        Expr.Members through = cells.members;
        Belonging belonging = new Belonging(test, slot);
        return made(
                Expr.set(Sort.ROW, phrase, e -> {
                    int start = e.gather(through);
                    int end = e.top;
                    for (int n = start; n < end; n++) {
                        long key = e.stack[n];
                        double value = belonging.of(e, key);
                        for (int side = first; side < first + steps.length / 2 && value != 0; side++) {
                            int back = run(e, belonging, key, -ways[side], value);
                            int length = back + 1 + run(e, belonging, key, ways[side], value);
                            e.push(Things.row((int) key - back * ways[side], side, length));
                        }
                    }
                    e.slide(start, end);
                    e.distinct(start, 0);
                }),
                cells,
                test,
                slot);
    }

    private static int run(Eval e, Belonging belonging, long key, int step, double value) {
        int length = 0;
        while (belonging.of(e, key + (length + 1L) * step) == value) {
            length++;
        }
        return length;
    }

    /** The groups, joined by their sides, that some cells are in. */
    Expr groups(Expr cells, Expr test, int slot) {
        Belonging belonging = new Belonging(test, slot);
        return made(
                Expr.set(Sort.GROUP, phrase("group", test), e -> {
                    int start = e.gather(cells.members);
                    int end = e.top;
                    long[] found = e.borrow();
                    Arrays.fill(found, 0, e.table.blocks(), 0);
                    for (int n = start; n < end; n++) {
                        int first = e.top;
                        double value = join(e, belonging, e.stack[n], Double.NaN, found);
                        for (int at = first; at < e.top; at++) {
                            for (int step : steps) {
                                join(e, belonging, e.stack[at] + step, value, found);
                            }
                        }
                        if (e.top > first) {
                            e.push(Things.group(e, first));
                        }
                    }
                    e.giveBack();
                    e.slide(start, end);
                }),
                cells,
                test,
                slot);
    }

    /** Pushes a cell that is in no group yet and has the value {@code wanted}, or any if that is NaN. */
    private static double join(Eval e, Belonging belonging, long key, double wanted, long[] found) {
        int cell = e.cell(key);
        double value = (found[cell >> 6] & (1L << cell)) != 0 ? 0 : belonging.of(e, key);
        if (value != 0 && (value == wanted || Double.isNaN(wanted))) {
            found[cell >> 6] |= 1L << cell;
            e.push(key);
        }
        return value;
    }

    /** The same port of each cell straight on from a port, for as long as a condition on it holds. */
    Expr along(Scope.Subject from, Expr test, int slot) {
        Phrase phrase = Phrase.there(
                "cell",
                " straight on from it for as long as " + English.about(Wording.clause(test.phrase, true), "each"));
        Expr.Value goesOn = test.value;
        Expr ray = Terms.listing(Sort.PORT, from, 0, phrase, (e, port) -> {
            int step = steps[terms.frame.sideOf(Things.portOf(port))];
            for (int key = Things.keyOfPort(port) + step; e.cell(key) != Table.NOWHERE; key += step) {
                e.subjects[slot] = Things.port(key, Things.portOf(port));
                if (!goesOn.holds(e)) {
                    break;
                }
                e.push(Things.port(key, Things.portOf(port)));
            }
        });
        return made(ray, ray, test, slot);
    }

    /** The most sides of a set that are joined end to end. */
    Expr chain(Expr sides) {
        // A corner is known by the sum of the positions of cells that meet there.
        int meeting = terms.frame.shape() == Shape.HEX ? 3 : 2;
        return new Expr(
                        Sort.NUMBER,
                        new Phrase.Named("the length of the longest chain of " + Wording.things(sides.phrase)),
                        e -> {
                            int start = e.gather(sides.members);
                            int end = e.top;
                            for (int n = start; n < end; n++) {
                                int side = terms.frame.sideOf(Things.portOf(e.stack[n]));
                                int middle = meeting * Things.keyOfPort(e.stack[n]) + steps[side];
                                int left = middle + steps[(side + steps.length - 1) % steps.length];
                                int right = middle + steps[(side + 1) % steps.length];
                                e.stack[n] = ((long) Math.min(left, right) << Integer.SIZE)
                                        | Integer.toUnsignedLong(Math.max(left, right));
                            }
                            e.distinct(start, 0);
                            int longest = longestChain(e, start);
                            e.drop(start);
                            return longest;
                        },
                        sides)
                .reading(sides.listingReads);
    }

    /** Sorts the sides from {@code start} up, each a pair of corners, into chains. */
    private static int longestChain(Eval e, int start) {
        long[] sides = e.stack;
        e.spend(Math.min(Eval.MAX_WORK, (long) (e.top - start) * (e.top - start) / 2));
        int longest = 0;
        for (int at = start, first = start, found = start; at < e.top; at++) {
            if (at == found) {
                first = found++;
            }
            for (int n = found; n < e.top; n++) {
                if (hasCorner(sides[n], (int) sides[at]) || hasCorner(sides[n], (int) (sides[at] >> Integer.SIZE))) {
                    long joined = sides[n];
                    sides[n] = sides[found];
                    sides[found++] = joined;
                }
            }
            longest = Math.max(longest, found - first);
        }
        return longest;
    }

    private static boolean hasCorner(long side, int corner) {
        return (int) side == corner || (int) (side >> Integer.SIZE) == corner;
    }

    /** Every way in which a pattern, turned or mirrored, lies with a cell on one of {@code cells}. */
    Expr pattern(Expr cells, String rows, List<Expr> tests, int slot, Node written) {
        Map<Cell, Integer> drawn = read(rows, tests.size(), written);
        Shape shape = terms.frame.shape();
        Set<Map<Cell, Integer>> ways = new LinkedHashSet<>();
        for (int way = 0; way < 2 * shape.sides(); way++) {
            boolean mirror = way >= shape.sides();
            int turn = way;
            UnaryOperator<Cell> move = cell -> shape.rotate(mirror ? shape.mirror(cell) : cell, turn);
            Cell first = drawn.keySet().stream().map(move).min(Cell::compareTo).orElseThrow();
            Map<Cell, Integer> moved = new TreeMap<>();
            drawn.forEach((cell, test) -> moved.put(move.apply(cell).minus(first), test));
            ways.add(moved);
        }
        int[][] offsets = ways.stream()
                .map(way -> way.keySet().stream().mapToInt(Keys::of).toArray())
                .toArray(int[][]::new);
        Belonging[][] needs = ways.stream()
                .map(way -> way.values().stream()
                        .map(test -> new Belonging(tests.get(test), slot))
                        .toArray(Belonging[]::new))
                .toArray(Belonging[][]::new);
        boolean block = rows.matches("(a+)(/\\1)*");
        String key = IntStream.range(0, tests.size())
                .mapToObj(n -> {
                    String each = "each " + (block ? "cell" : letters(rows).get(n));
                    return tests.get(n).sort == Sort.LABEL
                            ? each + " has the same " + labelOf(tests.get(n))
                            : English.about(Wording.clause(tests.get(n).phrase, true), each);
                })
                .collect(Collectors.joining(" and "));
        String[] lines = rows.split("/", -1);
        String form = block ? " of " + lines[0].length() + " by " + lines.length + " cells" : " like " + rows;
        Phrase phrase = Phrase.count("it", "have", block ? "block" : "shape", form + " in which " + key);
        Expr found = Expr.set(Sort.GROUP, phrase, e -> {
            int start = e.gather(cells.members);
            int end = e.top;
            for (int n = start; n < end; n++) {
                for (int way = 0; way < offsets.length; way++) {
                    for (int offset : offsets[way]) {
                        match(e, e.stack[n] - offset, offsets[way], needs[way]);
                    }
                }
            }
            e.slide(start, end);
            e.distinct(start, Things.ignoredBits(Sort.GROUP));
        });
        return made(found, cells, new Expr(Sort.TRUTH, found.phrase, e -> 0, tests.toArray(Expr[]::new)), slot);
    }

    private static void match(Eval e, long first, int[] offsets, Belonging[] needs) {
        for (int n = 0; n < offsets.length; n++) {
            double value = needs[n].of(e, first + offsets[n]);
            // Cells with one letter share its label.
            int like = needs[n].labelled() ? 0 : n;
            while (needs[like].test() != needs[n].test()) {
                like++;
            }
            if (value == 0 || (like < n && value != needs[like].of(e, first + offsets[like]))) {
                return;
            }
        }
        int start = e.top;
        for (int offset : offsets) {
            e.push(first + offset);
        }
        e.push(Things.group(e, start));
    }

    private static List<String> letters(String rows) {
        return rows.chars()
                .filter(Character::isLetter)
                .distinct()
                .sorted()
                .mapToObj(Character::toString)
                .toList();
    }

    private Map<Cell, Integer> read(String rows, int tests, Node written) {
        List<String> letters = letters(rows);
        Map<Cell, Integer> drawn = new TreeMap<>();
        String[] lines = rows.replace(" ", "").split("/", -1);
        for (int row = 0; row < lines.length; row++) {
            for (int column = 0; column < lines[row].length(); column++) {
                int test = letters.indexOf(lines[row].substring(column, column + 1));
                if (test >= 0) {
                    drawn.put(Region.cellAt(terms.frame.shape(), column, row), test);
                }
            }
        }
        if (!rows.matches("[\\p{L}./ ]+") || letters.size() != tests || drawn.size() > MAX_PATTERN || tests == 0) {
            throw written.error(
                    "a pattern is up to " + MAX_PATTERN + " letters in rows, with a condition for each letter in"
                            + " alphabetical order, such as PATTERN(\"ab/b.\", mine, empty)");
        }
        return drawn;
    }
}
