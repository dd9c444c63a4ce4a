package org.tilewright.game;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the current player may lay tiles. What can be worked out for all cells at once gives the candidates. Other
 * tests wait until they are needed, since a random move needs one legal placement and not all of them.
 */
public final class PlacementFinder {
    /** After so many illegal picks it is quicker to go through the placements in turn. */
    static final int MAX_PICKS = 40;

    private final GameState state;
    private final Faces faces;
    private final Fitter fitter;

    private Placements candidates = new Placements();
    private Placements spare = new Placements();
    private Conditions conditions;

    /** The tests that a candidate has still to pass. */
    private long pending;

    /** The preferences that hold the player to something. */
    private long obliging;

    /** Whether {@code spare} holds the candidates that pass. */
    private boolean listed;

    /** By test and block, the cells for which a test that ignores the face is known, and then those that pass. */
    private long[] memo = new long[0];

    private int memoBlocks;

    /** If it is given, the placement that shows that there is one is drawn at random, and can then be the move too. */
    private @Nullable UniformRandomProvider chance;

    /** A legal placement that was as likely as any other, or -1. */
    private int drawn = -1;

    /** If that was picked before any candidates were found, the tiles that they are still to be found for. */
    private final IntList unsought = new IntList();

    private long unsoughtSieves;

    /** The players, as bits, whose placements have grown too few in this game to be picked so. */
    private int cramped;

    PlacementFinder(GameState state) {
        this.state = state;
        faces = state.game().faces();
        fitter = new Fitter(state);
        conditions = state.game().noConditions;
    }

    /** Looks for the placements of some different tiles, and says whether there is any. */
    public boolean find(Conditions rules, IntList tiles) {
        clear();
        if (rules.plain) {
            for (int n = 0; n < tiles.size(); n++) {
                fitter.addPlain(tiles.get(n), candidates);
            }
            conditions = rules;
            return candidates.count() > 0;
        }
        return findRestricted(rules, tiles);
    }

    private boolean findRestricted(Conditions rules, IntList tiles) {
        conditions = rules;
        memoBlocks = 0;
        long applying = 0;
        for (int n = 0; n < tiles.size(); n++) {
            applying |= rules.byTile[tiles.get(n)];
        }
        long sieved = rules.sieved;
        for (long rest = applying; rest != 0; rest &= rest - 1) {
            int test = Long.numberOfTrailingZeros(rest);
            applying &= rules.tests[test].applies(state) ? -1 : ~(1L << test);
        }
        long quick = applying & sieved & rules.filters;
        pending = applying & ~sieved & rules.filters;
        if (pick(tiles, quick)) {
            return true;
        }
        fit(tiles, quick, candidates);
        if (!anyPasses(candidates, pending)) {
            clear();
            return false;
        }
        for (long rest = applying & ~rules.filters; rest != 0; rest &= rest - 1) {
            long preference = Long.lowestOneBit(rest);
            if ((sieved & preference) == 0) {
                long held = anyPasses(candidates, pending | preference) ? preference : 0;
                pending |= held;
                obliging |= held;
                continue;
            }
            fit(tiles, quick | preference, spare);
            if (anyPasses(spare, pending)) {
                Placements wider = candidates;
                candidates = spare;
                spare = wider;
                quick |= preference;
                obliging |= preference;
            }
        }
        return true;
    }

    private boolean pick(IntList tiles, long sieves) {
        if (chance == null || conditions.counting() != Counting.QUICK || (cramped & (1 << state.player())) != 0) {
            return false;
        }
        drawn = fitter.pick(tiles, conditions, sieves, chance);
        if (drawn < 0) {
            cramped |= 1 << state.player();
            return false;
        }
        unsought.copyFrom(tiles);
        unsoughtSieves = sieves;
        return true;
    }

    private void fit(IntList tiles, long sieves, Placements into) {
        into.clear();
        fitter.add(tiles, conditions, sieves, into);
    }

    void clear() {
        candidates.clear();
        unsought.clear();
        pending = 0;
        obliging = 0;
        listed = false;
        drawn = -1;
    }

    /** In turn, it starts from the newest cells, which are the least crowded and so the likeliest and quickest to pass. */
    private boolean anyPasses(Placements among, long tests) {
        if (tests == 0) {
            return among.count() > 0;
        }
        for (int picks = 0; chance != null && picks < Math.min(MAX_PICKS, among.count() / 2); picks++) {
            int move = among.get(chance.nextInt(among.count()));
            if (passes(move, tests)) {
                drawn = move;
                return true;
            }
        }
        for (int run = among.runs() - 1; run >= 0; run--) {
            for (long rest = among.cells(run); rest != 0; rest ^= Long.highestOneBit(rest)) {
                if (passes(among.base(run) + Long.SIZE - 1 - Long.numberOfLeadingZeros(rest), tests)) {
                    drawn = -1;
                    return true;
                }
            }
        }
        return false;
    }

    void drawFrom(@Nullable UniformRandomProvider random) {
        chance = random;
    }

    /** A legal placement that has been drawn at random, once; otherwise -1. */
    int takeDrawn() {
        int move = drawn;
        drawn = -1;
        return move;
    }

    boolean any() {
        return unsought.size() > 0 || candidates.count() > 0;
    }

    /** The placements that may be legal. */
    Placements candidates() {
        if (unsought.size() > 0) {
            fit(unsought, unsoughtSieves, candidates);
            unsought.clear();
        }
        return candidates;
    }

    boolean passes(int candidate) {
        return pending == 0 || passes(candidate, pending);
    }

    private boolean passes(int move, long tests) {
        Orientation face = faces.get(Move.orientation(move));
        long due = tests & conditions.byFace[face.index()];
        // These come first, as one answer serves all the faces that could go on a cell.
        long shared = face.size() > 1 ? 0 : due & conditions.byCell;
        for (long rest = shared; rest != 0; rest &= rest - 1) {
            if (!recall(Long.numberOfTrailingZeros(rest), face, Move.cell(move))) {
                return false;
            }
        }
        for (long rest = due & ~shared; rest != 0; rest &= rest - 1) {
            if (!conditions.passes(Long.numberOfTrailingZeros(rest), state, face, Move.cell(move))) {
                return false;
            }
        }
        return true;
    }

    private boolean recall(int test, Orientation face, int cell) {
        if (memoBlocks == 0) {
            memoBlocks = state.table().blocks();
            int size = 2 * memoBlocks * conditions.tests.length;
            memo = memo.length < size ? new long[2 * size] : memo;
            Arrays.fill(memo, 0, size, 0);
        }
        int at = 2 * (test * memoBlocks + (cell >> Table.BLOCK_BITS));
        if ((memo[at] & (1L << cell)) == 0) {
            memo[at] |= 1L << cell;
            memo[at + 1] |= conditions.passes(test, state, face, cell) ? 1L << cell : 0;
        }
        return (memo[at + 1] & (1L << cell)) != 0;
    }

    /** The legal placements. */
    Placements legal() {
        return pending == 0 ? candidates() : list();
    }

    private Placements list() {
        if (!listed) {
            spare.clear();
            spare.reserve(candidates.runs());
            for (int run = 0; run < candidates.runs(); run++) {
                int base = candidates.base(run);
                long legal = 0;
                for (long rest = candidates.cells(run); rest != 0; rest &= rest - 1) {
                    legal |= passes(base + Long.numberOfTrailingZeros(rest)) ? Long.lowestOneBit(rest) : 0;
                }
                spare.add(base, legal);
            }
            listed = true;
        }
        return spare;
    }

    /** What the placements last looked for were held to. */
    Conditions conditions() {
        return conditions;
    }

    /** The first restriction that rules out a placement on free cells. */
    public Optional<Rule.Restriction> objection(Conditions rules, Orientation face, int cell) {
        for (Rule.Ban ban : rules.bans) {
            if (fitter.isBanned(ban, face, cell)) {
                return Optional.of(ban);
            }
        }
        for (long rest = rules.byFace[face.index()] & (rules.filters | obliging); rest != 0; rest &= rest - 1) {
            int test = Long.numberOfTrailingZeros(rest);
            if (rules.tests[test].applies(state) && !rules.passes(test, state, face, cell)) {
                return Optional.of(rules.tests[test]);
            }
        }
        return Optional.empty();
    }

    /** The first preference that takes any placement away from the player. */
    Optional<Rule.Restriction> obligation() {
        if (obliging == 0) {
            return Optional.empty();
        }
        IntList tiles = new IntList();
        for (int zone : state.question().zones()) {
            IntList items = state.supply().items(zone, state.player());
            IntStream.range(0, items.size())
                    .map(items::get)
                    .filter(item -> state.game().isTile(item) && tiles.indexOf(item) < 0)
                    .forEach(tiles::add);
        }
        Placements fitting = new Placements();
        fit(tiles, 0, fitting);
        return IntStream.range(0, fitting.count())
                .map(fitting::get)
                .mapToObj(move -> objection(conditions, faces.get(Move.orientation(move)), Move.cell(move)))
                .flatMap(Optional::stream)
                .filter(Rule.Preference.class::isInstance)
                .findFirst();
    }

    void copyFrom(PlacementFinder other) {
        candidates.copyFrom(other.listed ? other.spare : other.candidates());
        unsought.clear();
        cramped = 0;
        conditions = other.conditions;
        pending = other.listed ? 0 : other.pending;
        drawn = -1;
        obliging = other.obliging;
        listed = false;
        memoBlocks = 0;
    }
}
