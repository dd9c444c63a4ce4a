package org.tilewright.game;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The restrictions on one step that lays a tile, sorted by how they are worked out. Sets of them are bits. */
public final class Conditions {
    /** The most restrictions on one step. */
    public static final int MAX = 60;

    final Rule.Ban[] bans;

    /** The filters, and then the preferences in their order. */
    final Rule.Test[] tests;

    /** By test, its sieve if it has one that these tiles can use. */
    final @Nullable Sieve[] sieves;

    /** By the head of a tile, the tests that concern it. */
    final long[] byFace;

    final long filters;

    /** The tests whose answer at a cell is the same for every face. */
    final long byCell;

    /** Whether there is no restriction, and every tile has one cell. */
    final boolean plain;

    /** The tests that have a sieve; those whose sieve differs by face; and those of which a tile must cover a cell. */
    final long sieved;

    final long sievesByFace;
    final long sievesToCover;

    /** By tile, the tests that concern any way of laying it. */
    final long[] byTile;

    private final Counting counting;

    public Conditions(List<Rule.Restriction> restrictions, Faces faces) {
        bans = only(restrictions, Rule.Ban.class).toArray(Rule.Ban[]::new);
        tests = Stream.concat(only(restrictions, Rule.Filter.class), only(restrictions, Rule.Preference.class))
                .toArray(Rule.Test[]::new);
        filters = (1L << only(restrictions, Rule.Filter.class).count()) - 1;
        byCell = IntStream.range(0, tests.length)
                .mapToLong(n -> tests[n].readsFace() ? 0 : 1L << n)
                .sum();
        sieves = new Sieve[tests.length];
        byFace = new long[faces.tileOrientations()];
        boolean shaped = faces.tileCells() > faces.tileOrientations();
        for (int n = 0; n < tests.length; n++) {
            boolean general = true;
            for (int face = 0; face < byFace.length; face++) {
                boolean concerned = tests[n].concerns(faces.get(face));
                byFace[face] |= concerned ? 1L << n : 0;
                general &= concerned;
            }
            Sieve sieve = tests[n].sieve();
            sieves[n] = general && sieve != null && !(shaped && sieve.spread() == Sieve.Spread.SINGLE) ? sieve : null;
        }
        plain = restrictions.isEmpty() && !shaped;
        sieved = whose(sieve -> true);
        sievesByFace = whose(Sieve::byFace);
        sievesToCover = whose(sieve -> sieve.spread() == Sieve.Spread.SOME);
        byTile = new long[faces.get(byFace.length - 1).tile() + 1];
        IntStream.range(0, byFace.length).forEach(face -> byTile[faces.get(face).tile()] |= byFace[face]);
        boolean byOutline = shaped
                && faces.tileCells() <= ShapePicker.MAX_CELLS
                && faces.meetFreely()
                && restrictions.size() == Long.bitCount(filters & sieved & ~sievesByFace);
        long tried = LongStream.of(byFace)
                .filter(concerning -> (concerning & ~sieved) != 0)
                .count();
        counting = byOutline ? Counting.QUICK : 2 * tried < byFace.length ? Counting.FREE : Counting.SLOW;
    }

    private long whose(Predicate<Sieve> test) {
        return IntStream.range(0, tests.length)
                .mapToLong(n -> sieves[n] != null && test.test(sieves[n]) ? 1L << n : 0)
                .sum();
    }

    /** The sieve of the first of some tests. */
    Sieve sieve(long among) {
        return Objects.requireNonNull(sieves[Long.numberOfTrailingZeros(among)]);
    }

    private static <T> Stream<T> only(List<Rule.Restriction> restrictions, Class<T> type) {
        return restrictions.stream().filter(type::isInstance).map(type::cast);
    }

    /** What it costs to count the placements of most tiles. */
    public Counting counting() {
        return counting;
    }

    boolean passes(int test, GameState state, Orientation face, int cell) {
        return (filters & (1L << test)) != 0
                ? ((Rule.Filter) tests[test]).allows(state, face, cell)
                : ((Rule.Preference) tests[test]).prefers(state, face, cell);
    }
}
