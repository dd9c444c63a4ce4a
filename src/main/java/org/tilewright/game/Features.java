package org.tilewright.game;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tilewright.tile.Frame;

/**
 * The features that run across the table. Each feature of each laid face is a segment, and a union-find groups them; a
 * whole feature is known by its root segment.
 *
 * <p>A segment is four ints of {@code data}, and its number is where they start: its parent; the next segment in a ring
 * through its whole feature; a tally, valid at the root, of open links and pieces, which merging simply adds; and its
 * cell, kind and index in the face, with bits for whether it borders anything, has marks, and has run into an edge or an unlike side. Beside them, {@code sums} counts its segments and marks. All else is counted by walking the ring.
 */
public final class Features {
    private static final int PARENT = 0;
    private static final int NEXT = 1;
    private static final int TALLY = 2;
    private static final int PLACE = 3;
    private static final int STRIDE_BITS = 2;
    private static final int STRIDE = 1 << STRIDE_BITS;

    private static final int PIECE_SHIFT = 20;
    private static final int OPEN_MASK = (1 << PIECE_SHIFT) - 1;
    private static final int KIND_SHIFT = 6;
    private static final int CELL_SHIFT = 12;
    private static final int INDEX_MASK = (1 << KIND_SHIFT) - 1;

    private static final int SUM_BITS = 24;
    private static final int SUM_MASK = (1 << SUM_BITS) - 1;

    private static final int CELL_MASK = 0xffff;
    private static final int BORDERS = 1 << 28;
    private static final int MARKED = 1 << 29;
    private static final int STOPPED = 1 << 30;

    /** Segments are made so many at a time, and any to spare are overwritten later, which spares a loop that cannot be predicted. */
    private static final int SOWN = 4;

    /** Up to so many deferred faces are quicker to add one by one. */
    private static final int FEW = 4;

    /** The most features that one cell can close. */
    private static final int CLOSED_AT_ONCE = 2 * Long.SIZE;

    private final Table table;
    private final int ports;
    private final byte[] facing;
    private final long[] portsOf;

    private final boolean portByPort;

    /** Whether no face has more than one feature. */
    private final boolean oneEach;

    /** Whether every face is all of one kind, with a port to a side, as whole cells of terrain are. */
    private final boolean solid;

    private int[] data = new int[1024];

    /** By the ordinal of a root, the sum of the tags of its pieces, above how many marks its feature has, above how many segments. */
    private long[] sums = new long[ordinal(data.length)];

    private int[] firstByCell = new int[256];
    private int end;
    private int[] closed = new int[2 * CLOSED_AT_ONCE];
    private int closedCount;

    /** Not 0 if a piece may stand on any of those. */
    private int claimsOnClosed;

    /** The cells whose faces have still to be added, each above the sides on which it met something as it was laid. */
    private final IntList deferred = new IntList();

    /** Segments that have been added, each above the sides on which it has still to be linked. */
    private final IntList unlinked = new IntList();

    /** While a face is only supposed, where the real segments end; otherwise -1. */
    private int realEnd = -1;

    private int realClosed;

    /** Three longs for each root that it joins, as that was: its tally; its next segment above itself; and its sums. */
    private final long[] journal = new long[3 * Long.SIZE];

    private int journalled;
    private final IntList merged = new IntList();

    Features(Table table, Faces faces) {
        this.table = table;
        Frame frame = faces.frame();
        ports = frame.ports();
        portsOf = IntStream.range(0, frame.sides()).mapToLong(frame::portsOf).toArray();
        facing = faces.facing;
        oneEach = faces.stream().allMatch(face -> face.featureCount() <= 1);
        portByPort = faces.joinsPortByPort();
        solid = portByPort
                && ports == frame.sides()
                && faces.stream().allMatch(face -> face.featureCount() == 1 && Long.bitCount(face.portsOf(0)) == ports);
    }

    /** The segment of a feature of the face on {@code cell}. */
    public int segment(int cell, int feature) {
        return firstByCell[cell] + (feature << STRIDE_BITS);
    }

    /** The segment that stands for the whole feature. */
    public int root(int segment) {
        // Two steps nearly always reach the root, and taking them regardless spares a branch that cannot be predicted.
        // Paths are shortened only where that need not be taken back.
        int at = data[data[segment + PARENT] + PARENT];
        while (data[at + PARENT] != at) {
            int above = data[data[at + PARENT] + PARENT];
            if (realEnd < 0) {
                data[at + PARENT] = above;
            }
            at = above;
        }
        if (realEnd < 0) {
            data[segment + PARENT] = at;
        }
        return at;
    }

    /** The next segment of the same feature. Following it leads back to the start. */
    public int next(int segment) {
        return data[segment + NEXT];
    }

    public int cell(int segment) {
        return (data[segment + PLACE] >> CELL_SHIFT) & CELL_MASK;
    }

    /** The segment's index among the features of its face. */
    public int feature(int segment) {
        return data[segment + PLACE] & INDEX_MASK;
    }

    public int kind(int segment) {
        return (data[segment + PLACE] >> KIND_SHIFT) & INDEX_MASK;
    }

    /** Whether none of a feature's ports faces an empty cell. */
    public boolean isClosed(int root) {
        return (data[root + TALLY] & OPEN_MASK) == 0;
    }

    /** How many of a feature's links face an empty cell. */
    public int openLinks(int root) {
        return data[root + TALLY] & OPEN_MASK;
    }

    /** 1 if a segment {@link #borders} any, and otherwise 0. */
    public int ifBorders(int segment) {
        return (data[segment + PLACE] & BORDERS) / BORDERS;
    }

    /** A bit for each feature of its face that a segment borders. */
    public long borders(int segment) {
        return (data[segment + PLACE] & BORDERS) == 0 ? 0 : part(segment).borders();
    }

    /** Whether a segment carries any mark. */
    public boolean isMarked(int segment) {
        return (data[segment + PLACE] & MARKED) != 0;
    }

    /** Whether a port of this one segment faces the edge of the board or another kind. */
    public boolean isStopped(int segment) {
        return (data[segment + PLACE] & STOPPED) != 0;
    }

    /** How many segments a feature has. */
    public int size(int root) {
        return (int) sums[ordinal(root)] & SUM_MASK;
    }

    /** How many marks it carries, of all kinds. */
    public int marks(int root) {
        return (int) (sums[ordinal(root)] >> SUM_BITS) & SUM_MASK;
    }

    /** How many pieces stand on a feature. */
    public int pieces(int root) {
        return data[root + TALLY] >>> PIECE_SHIFT;
    }

    /** 1 if a segment stands for its whole feature, and otherwise 0. */
    public int ifRoot(int segment) {
        return (segment - data[segment + PARENT] - 1) >>> (Integer.SIZE - 1);
    }

    /** The first root after {@code segment}, or -1; start from -1. */
    public int nextRoot(int segment) {
        for (int at = segment < 0 ? 0 : segment + STRIDE; at < end; at += STRIDE) {
            if (data[at + PARENT] == at) {
                return at;
            }
        }
        return -1;
    }

    public Orientation.Part part(int segment) {
        return table.face(cell(segment)).parts[feature(segment)];
    }

    /** A segment's place in a dense array. */
    public static int ordinal(int segment) {
        return segment >> STRIDE_BITS;
    }

    /** The segment with an {@link #ordinal}. */
    public static int ofOrdinal(int ordinal) {
        return ordinal << STRIDE_BITS;
    }

    public int segments() {
        return ordinal(end);
    }

    /** Puts a piece on a feature, or with a count of -1 takes it off. Its tag is a small number. */
    void addPiece(int root, int count, int tag) {
        data[root + TALLY] += count << PIECE_SHIFT;
        claimsOnClosed |= closedCount;
        sums[ordinal(root)] += ((long) count * tag) << (2 * SUM_BITS);
    }

    /** The tag of the piece on a feature that has just one. */
    int soleTag(int root) {
        return (int) (sums[ordinal(root)] >>> (2 * SUM_BITS));
    }

    /** How many features have closed since {@link #forgetClosed}. */
    int closedCount() {
        return closedCount;
    }

    int closed(int n) {
        return closed[n];
    }

    boolean mayHaveClosedClaims() {
        return claimsOnClosed != 0;
    }

    void forgetClosed() {
        claimsOnClosed = 0;
        closedCount = 0;
    }

    /** Adds the face that the table has just put on {@code cell}, and joins it to its neighbours. */
    void add(Orientation face, int cell) {
        add(face, cell, table.joiningSides(cell), true);
    }

    /** The same, but the work waits until {@link #catchUp}. */
    void defer(int cell) {
        deferred.add((cell << Byte.SIZE) | table.joiningSides(cell));
    }

    void catchUp() {
        if (deferred.size() > 0) {
            addDeferred();
        }
    }

    private void addDeferred() {
        if (solid && deferred.size() > FEW) {
            addSolid();
        } else {
            for (int n = 0; n < deferred.size(); n++) {
                int cell = deferred.get(n) >> Byte.SIZE;
                add(table.face(cell), cell, deferred.get(n) & 0xff, false);
            }
        }
        deferred.clear();
        forgetClosed();
    }

    /** Adds all the deferred faces before it joins any, since a segment that is still alone is quick to end. */
    private void addSolid() {
        int old = end;
        reserve(old + deferred.size() * STRIDE, table.cells());
        for (int n = 0; n < deferred.size(); n++, end += STRIDE) {
            int cell = deferred.get(n) >> Byte.SIZE;
            long[] seeds = table.face(cell).seeds;
            firstByCell[cell] = end;
            sow(end, cell, seeds[0], seeds[1]);
        }
        for (int segment = old; segment < end; segment += STRIDE) {
            survey(segment, old);
        }
        for (int n = 0; n < unlinked.size(); n++) {
            int segment = unlinked.get(n) >> Byte.SIZE;
            for (int sides = unlinked.get(n) & 0xff; sides != 0; sides &= sides - 1) {
                forgetClosed();
                link(segment, 0, table.neighbour(cell(segment), Integer.numberOfTrailingZeros(sides)), 0);
            }
        }
        unlinked.clear();
    }

    /** Ends a new segment at the edge and at unlike new ones. It is still to be linked to old ones and to earlier like ones. */
    private void survey(int segment, int old) {
        int cell = cell(segment);
        int kind = kind(segment);
        int like = 0;
        int earlier = 0;
        int olds = 0;
        for (int side = 0; side < ports; side++) {
            int neighbour = table.neighbour(cell, side);
            int shows = ifNegative(-table.shown(neighbour));
            int other = firstByCell[neighbour] & shows;
            int bit = shows & (1 << side);
            like |= bit & ifNegative((kind ^ kind(other)) - 1);
            earlier |= bit & ifNegative(other - segment);
            olds |= bit & ifNegative(other - old);
        }
        int joining = table.joiningSides(cell);
        int ends = Integer.bitCount(joining & ~like & ~olds);
        data[segment + TALLY] -= ends;
        data[segment + PLACE] |= STOPPED * Integer.signum(ends);
        int links = joining & (olds | (like & earlier));
        unlinked.addUnless(1 - Integer.signum(links), (segment << Byte.SIZE) | links);
    }

    /** A mask of all bits or none, which stands in for a branch that could not be predicted. */
    private static int ifNegative(int value) {
        return value >> (Integer.SIZE - 1);
    }

    /** @param latest whether it is the face that the table put down last */
    private void add(Orientation face, int cell, int joining, boolean latest) {
        int first = end;
        end += face.featureCount() * STRIDE;
        if (end + SOWN * STRIDE > data.length
                || cell >= firstByCell.length
                || closedCount + CLOSED_AT_ONCE > closed.length) {
            reserve(end + SOWN * STRIDE, cell + 1);
        }
        firstByCell[cell] = first;
        if (oneEach) {
            sow(first, cell, face.seeds[0], face.seeds[1]);
        } else {
            int sown = 0;
            do {
                for (int n = 0; n < SOWN; n++) {
                    sow(first + (sown + n) * STRIDE, cell, face.seeds[2 * (sown + n)], face.seeds[2 * (sown + n) + 1]);
                }
                sown += SOWN;
            } while (sown < face.featureCount());
        }
        for (int sides = joining; sides != 0; sides &= sides - 1) {
            int side = Integer.numberOfTrailingZeros(sides);
            int neighbour = latest ? table.beside(side) : table.neighbour(cell, side);
            int shown = table.shown(neighbour) * ports;
            for (long rest = portByPort ? portsOf[side] : portsOf[side] & face.links; rest != 0; rest &= rest - 1) {
                int mine = face.featureAt(Long.numberOfTrailingZeros(rest));
                int theirs = facing[shown + Long.numberOfTrailingZeros(rest)];
                if (realEnd >= 0 && theirs >= 0) {
                    save(root(segment(neighbour, theirs)));
                }
                link(first, mine, neighbour, theirs);
            }
        }
    }

    /** Joins two features that face each other if they are of one kind, and otherwise ends them. Either may be -1. */
    private void link(int first, int mine, int neighbour, int theirs) {
        int one = first + (mine << STRIDE_BITS);
        if (!portByPort || ((mine | theirs) >= 0 && kind(one) == kind(segment(neighbour, theirs)))) {
            join(one, segment(neighbour, theirs));
            return;
        }
        if (mine >= 0) {
            stop(one);
        }
        if (theirs >= 0) {
            stop(segment(neighbour, theirs));
        }
    }

    /** The same for a face whose sides all match, and that is only pencilled in, until {@link #takeBack}. */
    void suppose(Orientation face, int cell) {
        realEnd = end;
        realClosed = closedCount;
        journalled = 0;
        add(face, cell, table.joiningSides(cell), false);
    }

    private void save(int root) {
        journal[journalled + 2] = sums[ordinal(root)];
        journal[journalled + 1] = ((long) data[root + NEXT] << Integer.SIZE) | root;
        journal[journalled] = data[root + TALLY];
        journalled += 3;
    }

    /** The roots that the supposed face has merged into older ones. The list must not be changed. */
    public IntList merged() {
        merged.clear();
        for (int at = 0; at < journalled; at += 3) {
            int root = (int) journal[at + 1];
            if (data[root + PARENT] != root && root < realEnd && merged.indexOf(root) < 0) {
                merged.add(root);
            }
        }
        return merged;
    }

    void takeBack() {
        for (int at = journalled - 3; at >= 0; at -= 3) {
            int root = (int) journal[at + 1];
            data[root + PARENT] = root;
            data[root + NEXT] = (int) (journal[at + 1] >> Integer.SIZE);
            data[root + TALLY] = (int) journal[at];
            sums[ordinal(root)] = journal[at + 2];
        }
        end = realEnd;
        closedCount = realClosed;
        realEnd = -1;
    }

    private void sow(int segment, int cell, long seed, long sum) {
        data[segment + PLACE] = (int) seed | (cell << CELL_SHIFT);
        data[segment + PARENT] = segment;
        data[segment + NEXT] = segment;
        data[segment + TALLY] = (int) (seed >> Integer.SIZE);
        sums[ordinal(segment)] = sum;
    }

    /** What a face's segments start with, two longs each: the tally above the place without its cell, and the sums. */
    static long[] seeds(Orientation.Part[] parts) {
        long[] seeds = new long[2 * (parts.length + SOWN)];
        for (int i = 0; i < parts.length; i++) {
            seeds[2 * i + 1] = ((long) parts[i].marks().length << SUM_BITS) + 1;
            seeds[2 * i] = ((long) parts[i].links() << Integer.SIZE)
                    | (parts[i].kind() << KIND_SHIFT)
                    | i
                    | (parts[i].borders() == 0 ? 0 : BORDERS)
                    | (parts[i].marks().length == 0 ? 0 : MARKED);
        }
        return seeds;
    }

    /** Ends a segment at one of its links. */
    private void stop(int segment) {
        data[segment + PLACE] |= STOPPED;
        int root = root(segment);
        setTally(root, data[root + TALLY] - 1);
    }

    /**
     * Closes a link of each of two segments, and merges their features unless they are one already. The older root stays the
     * root: it is usually the larger feature, so paths stay short.
     */
    private void join(int one, int other) {
        int a = root(one);
        int b = root(other);
        int root = Math.min(a, b);
        int newer = Math.max(a, b);
        int merges = ifNegative(root - newer);
        setTally(root, data[root + TALLY] - 2 + (data[newer + TALLY] & merges));
        data[newer + PARENT] = root;
        sums[ordinal(root)] += sums[ordinal(newer)] & merges;
        int next = data[root + NEXT];
        data[root + NEXT] = data[newer + NEXT];
        data[newer + NEXT] = next;
    }

    /** Sets a tally, and notes whether that closes the feature. */
    private void setTally(int root, int tally) {
        data[root + TALLY] = tally;
        closed[closedCount] = root;
        int closes = ifNegative((tally & OPEN_MASK) - 1);
        closedCount -= closes;
        claimsOnClosed |= tally & closes;
    }

    private void reserve(int ints, int cells) {
        if (closedCount + CLOSED_AT_ONCE > closed.length) {
            closed = Arrays.copyOf(closed, 2 * closedCount + CLOSED_AT_ONCE);
        }
        if (ints > data.length) {
            data = Arrays.copyOf(data, 2 * ints);
            sums = Arrays.copyOf(sums, ordinal(data.length));
        }
        if (cells > firstByCell.length) {
            firstByCell = Arrays.copyOf(firstByCell, 2 * cells);
        }
    }

    /** Copies features that have caught up; the table must have been copied first. */
    void copyFrom(Features other) {
        int cells = Math.min(table.cells(), other.firstByCell.length);
        deferred.clear();
        claimsOnClosed = other.claimsOnClosed;
        closedCount = other.closedCount;
        reserve(other.end, cells);
        end = other.end;
        System.arraycopy(other.data, 0, data, 0, end);
        System.arraycopy(other.sums, 0, sums, 0, segments());
        System.arraycopy(other.firstByCell, 0, firstByCell, 0, cells);

        System.arraycopy(other.closed, 0, closed, 0, closedCount);
    }
}
