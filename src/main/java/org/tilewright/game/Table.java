package org.tilewright.game;

import java.util.Arrays;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Shape;

/**
 * What lies where, and what each empty cell demands. Cells are known by number.
 *
 * <p>Demands are bit sets over the cells, 64 cells to a block. A block is a run of rows in {@code bits}: which cells are
 * reached, which are blocked, for each side which cells have a demand on it, for each side and side type which cells
 * accept that type, which are on the board, and whose tiles lie where. The cells of a block where a face fits are
 * therefore a few ANDs, whatever the size of the layout.
 */
public final class Table {
    /** The number of every cell that play has not come near. It is empty and blocked. */
    public static final int NOWHERE = 0;

    /** The owner of a tile that no player laid. */
    public static final int NOBODY = -1;

    /** The most tiles that can be laid in one game. */
    public static final int MAX_TILES = 20_000;

    static final int BLOCK_BITS = 6;
    static final int MAX_CELLS = Character.MAX_VALUE;

    private static final int REACHED = 0;
    private static final int BLOCKED = 1;
    private static final int DEMANDING = 2;

    // A cell's entry in `contents`: the sides with a tile, the sides with something to join, and its orientation plus
    // 1.
    private static final int SIDE_MASK = 0xff;
    private static final int JOINING_SHIFT = 8;
    private static final int FACE_SHIFT = 16;

    // A cell's entry in `notes`, each plus 1: its tile's owner, its token's owner and its token. Then its tile's
    // number.
    private static final int SEAT_MASK = 0xf;
    private static final int KEEPER_SHIFT = 4;
    private static final int TOKEN_SHIFT = 8;
    private static final int TOKEN_BITS = 0xfff0;
    private static final int ORDER_SHIFT = 16;

    private final Faces faces;
    private final int tileCells;
    private final int sides;
    private final int[] steps;
    private final int[] distances;
    private final int[] opposites;
    private final int[][] accepted;
    private final int[][] alsoAccepted;
    private final long[] accepting;
    private final boolean free;
    private final boolean bounded;
    private final int rows;
    private final int boardRow;
    private final int ownerRows;
    private final CellIndex index;
    private final int[] around;

    private int[] contents = new int[0];
    private int[] notes = new int[0];
    private long[] bits = new long[0];
    private int[] laid = new int[0];
    private int tiles;
    private int covered;

    /** Where cells are numbered row by row, how many a row has; otherwise 0. */
    private int stride;

    Table(Faces faces, Surface surface, int players, int expectedCells) {
        this.faces = faces;
        Shape shape = faces.frame().shape();
        tileCells = faces.tileCells();
        sides = shape.sides();
        steps = Keys.sides(shape);
        distances = new int[sides];
        opposites = new int[sides];
        Arrays.setAll(opposites, shape::opposite);
        around = new int[sides];
        accepted = faces.accepted();
        alsoAccepted = faces.otherwiseAccepted();
        accepting = faces.accepting;
        free = faces.meetFreely();
        bounded = surface.board().isPresent() || surface.within().isPresent();
        boardRow = DEMANDING + sides * (1 + faces.sideTypes());
        ownerRows = boardRow + 2;
        rows = ownerRows + players;
        index = new CellIndex(expectedCells);
        reserve(index.capacity());
        block(NOWHERE);
    }

    /** How many tiles have been laid. */
    public int tiles() {
        return tiles;
    }

    /** How many cells they cover. */
    public int covered() {
        return covered;
    }

    /** How many of them are a player's, a tile that is only {@linkplain #pencil pencilled in} aside. */
    public int covered(int seat) {
        int count = 0;
        for (int block = 0; block < blocks(); block++) {
            count += Long.bitCount(owned(block, seat));
        }
        return count;
    }

    /** The cell of the head of the {@code n}th tile laid, from 0. */
    public int laid(int n) {
        return laid[n];
    }

    /** One more than the highest cell number. */
    public int cells() {
        return index.count();
    }

    public Cell position(int cell) {
        return Keys.cell(key(cell));
    }

    /** A cell's position as one of the {@link Keys}. */
    public int key(int cell) {
        return index.keyOf(cell);
    }

    public int x(int cell) {
        return Keys.x(key(cell));
    }

    public int y(int cell) {
        return Keys.y(key(cell));
    }

    /** The number of the cell at a position, or {@link #NOWHERE}. */
    public int cellAt(int x, int y) {
        return x == (short) x && y == (short) y ? find(Keys.of(x, y)) : NOWHERE;
    }

    /** The number of the cell at a {@link #key}, or {@link #NOWHERE}. */
    public int find(int key) {
        return index.find(key);
    }

    public int neighbour(int cell, int side) {
        return stride > 0 && hasTile(cell) ? cell + distances[side] : find(key(cell) + steps[side]);
    }

    /** Whether a cell shows a face, be it a tile's or a printed one. */
    public boolean showsFace(int cell) {
        return contents[cell] >>> FACE_SHIFT != 0;
    }

    /** The face that a cell {@link #showsFace shows}. */
    public Orientation face(int cell) {
        return faces.get((contents[cell] >>> FACE_SHIFT) - 1);
    }

    public boolean hasTile(int cell) {
        int face = contents[cell] >>> FACE_SHIFT;
        return face != 0 && face <= tileCells;
    }

    /** Whose tile lies on a cell, or {@link #NOBODY}. */
    public int owner(int cell) {
        return (notes[cell] & SEAT_MASK) - 1;
    }

    /** The place among the tiles {@link #laid} of the one on a cell. */
    public int order(int cell) {
        return notes[cell] >>> ORDER_SHIFT;
    }

    /** The kind of token on a cell, or -1. */
    public int token(int cell) {
        return ((notes[cell] & TOKEN_BITS) >> TOKEN_SHIFT) - 1;
    }

    /** Who put the token on a cell. */
    public int keeper(int cell) {
        return ((notes[cell] >> KEEPER_SHIFT) & SEAT_MASK) - 1;
    }

    /** Puts a kind of token on a cell, or with -1 takes its token off. */
    public void setToken(int cell, int token, int keeper) {
        notes[cell] = (notes[cell] & ~TOKEN_BITS) | ((token + 1) << TOKEN_SHIFT) | ((keeper + 1) << KEEPER_SHIFT);
    }

    /** Gives the tile on a cell to another player. */
    public void capture(int cell, int seat) {
        for (Orientation part : face(cell).cells) {
            int at = find(key(cell) - face(cell).offset + part.offset);
            bits[(at >> BLOCK_BITS) * rows + ownerRows + owner(at)] &= ~(1L << at);
            notes[at] = (notes[at] & ~SEAT_MASK) | (seat + 1);
            set(ownerRows + seat, at);
        }
    }

    /** The sides of a cell across which a tile lies, as bits. */
    public int tileSides(int cell) {
        return contents[cell] & SIDE_MASK;
    }

    public int neighbourCount(int cell) {
        return Integer.bitCount(tileSides(cell));
    }

    /** Whether no tile can ever go on a cell: it has one, or it is off the board or printed for good. */
    public boolean isBlocked(int cell) {
        return has(BLOCKED, cell);
    }

    /** Whether a cell is one of the board's, as all of an open table are. */
    public boolean isOnBoard(int cell) {
        return !bounded || has(boardRow, cell);
    }

    /** Whether a tile could ever go on a cell, be it near play or not. */
    public boolean isSpace(int cell) {
        return cell == NOWHERE ? !bounded : !isBlocked(cell) && !hasTile(cell);
    }

    /** Whether a tile with the right sides could go on a cell now. */
    public boolean isOpen(int cell) {
        return has(REACHED, cell) && !isBlocked(cell);
    }

    /** Whether every side of a face may face what its neighbours on {@code cell} show. */
    public boolean matches(Orientation face, int cell) {
        return (matching(face, cell >> BLOCK_BITS) & (1L << cell)) != 0;
    }

    /** The cells of a block that have at least {@code count} demands, be they from tiles or printed faces. */
    public long crowded(int block, int count) {
        // The three binary digits of every cell's count, for 64 cells at once.
        long ones = 0;
        long twos = 0;
        long fours = 0;
        for (int row = block * rows + DEMANDING, end = row + sides; row < end; row++) {
            long carry = ones & bits[row];
            ones ^= bits[row];
            fours |= twos & carry;
            twos ^= carry;
        }
        long enough = (count & 1) == 0 ? -1 : ones;
        enough = (count & 2) == 0 ? enough | twos : enough & twos;
        return (count & 4) == 0 ? enough | fours : enough & fours;
    }

    /** The lowest of a block's {@code cells}, which are given as bits. */
    public static int firstOf(int block, long cells) {
        return (block << BLOCK_BITS) + Long.numberOfTrailingZeros(cells);
    }

    /** Lets tiles go on a cell although it touches none. */
    public void reach(int cell) {
        set(REACHED, cell);
    }

    /** How many blocks of 64 the cells take. */
    public int blocks() {
        return (index.count() + Long.SIZE - 1) >> BLOCK_BITS;
    }

    /** The cells of a block that are {@linkplain #isOpen open}, as bits. */
    public long open(int block) {
        return bits[block * rows + REACHED] & ~bits[block * rows + BLOCKED];
    }

    /** The cells of a block that are not blocked, within reach or not. */
    public long spaces(int block) {
        int known = index.count() - (block << BLOCK_BITS);
        return ~bits[block * rows + BLOCKED] & (known >= Long.SIZE ? -1 : (1L << known) - 1);
    }

    /** The cells of a block on which a player's tiles lie, or {@link #NOBODY}'s. */
    public long owned(int block, int seat) {
        return bits[block * rows + ownerRows + seat];
    }

    /** The cells of a block that a face {@link #matches}, as bits. */
    public long matching(Orientation face, int block) {
        return free ? -1 : ~clashing(face.index(), block * rows + DEMANDING);
    }

    /** Adds the open cells that each of a run of orientations matches. */
    void addMatching(int firstFace, int endFace, Placements found) {
        for (int first = 0, block = 0, end = blocks() * rows; first < end; first += rows, block++) {
            addMatching(firstFace, endFace, block, bits[first + REACHED] & ~bits[first + BLOCKED], found);
        }
    }

    /** Adds those of a block's {@code cells} that each of a run of orientations matches. */
    void addMatching(int firstFace, int endFace, int block, long cells, Placements found) {
        found.reserve(endFace - firstFace + 3);
        int first = block * rows + DEMANDING;
        if (free || sides != 4) {
            for (int face = firstFace; face < endFace; face++) {
                found.add(Move.place(face, block << BLOCK_BITS), free ? cells : cells & ~clashing(face, first));
            }
            return;
        }
        // Trying four at a time, and keeping none that the tile lacks, spares a loop that cannot be predicted.
        long on0 = bits[first];
        long on1 = bits[first + 1];
        long on2 = bits[first + 2];
        long on3 = bits[first + 3];
        for (int start = firstFace; start < endFace; start += 4) {
            for (int turn = 0; turn < 4; turn++) {
                long kept = cells & ((start + turn - endFace) >> (Integer.SIZE - 1));
                found.keep(
                        Move.place(start + turn, block << BLOCK_BITS),
                        kept & ~clashing(first, accepting[2 * (start + turn)], on0, on1, on2, on3));
            }
        }
    }

    // Written out, since the compiler does not unroll a loop of four or six.
    private long clashing(int face, int first) {
        long clashing =
                clashing(first, accepting[2 * face], bits[first], bits[first + 1], bits[first + 2], bits[first + 3]);
        if (sides == 4) {
            return clashing;
        }
        long at = accepting[2 * face + 1];
        return clashing | (bits[first + 4] & ~row(first, at, 0)) | (bits[first + 5] & ~row(first, at, 1));
    }

    private long clashing(int first, long at, long on0, long on1, long on2, long on3) {
        return (on0 & ~row(first, at, 0))
                | (on1 & ~row(first, at, 1))
                | (on2 & ~row(first, at, 2))
                | (on3 & ~row(first, at, 3));
    }

    private long row(int first, long four, int which) {
        return bits[first + (char) (four >> (Character.SIZE * which))];
    }

    /** Where any side may face any other, the cells of a block on which at least one side of a face would match. */
    public long agreeing(Orientation face, int block) {
        int first = block * rows + DEMANDING;
        long at = accepting[2 * face.index()];
        long some = row(first, at, 0) | row(first, at, 1) | row(first, at, 2) | row(first, at, 3);
        at = accepting[2 * face.index() + 1];
        return sides == 4 ? some : some | row(first, at, 0) | row(first, at, 1);
    }

    /**
     * Those of the 64 cells from {@code first} on from which {@code step} leads to one of {@code cells}. It need be right
     * only for {@code wanted}, and only where the step stays on the board or its rim.
     */
    long pulled(long[] cells, int step, int first, long wanted) {
        if (stride > 0) {
            return window(cells, first + distance(step));
        }
        long found = 0;
        for (long rest = wanted; rest != 0; rest &= rest - 1) {
            int cell = find(key(first + Long.numberOfTrailingZeros(rest)) + step);
            found |= cell == NOWHERE ? 0 : ((cells[cell >> BLOCK_BITS] >>> cell) & 1) * Long.lowestOneBit(rest);
        }
        return found;
    }

    /** For every block, the free cells from which one of some steps to a cell around leads to one of {@code cells}. */
    public void spread(long[] cells, int[] around, long[] into) {
        int blocks = blocks();
        Arrays.fill(into, 0, blocks, 0);
        for (int step : around) {
            int distance = distance(step);
            for (int block = 0; block < blocks; block++) {
                into[block] |= stride > 0
                        ? window(cells, block * Long.SIZE + distance)
                        : pulled(cells, step, block * Long.SIZE, spaces(block));
            }
        }
    }

    /** The bits of a set for the 64 cells from {@code first} on. */
    static long window(long[] cells, int first) {
        int block = first >> BLOCK_BITS;
        int mask = cells.length - 1;
        return (cells[block & mask] >>> first) | (cells[(block + 1) & mask] << 1 << ~first);
    }

    /** Room for a set of cells and a block more: {@code old} if that is large enough. Its length is a power of two. */
    public long[] room(long[] old) {
        return old.length <= blocks() ? new long[2 * Integer.highestOneBit(blocks())] : old;
    }

    /** Whether cells are numbered row by row, so that a step always changes the number by the same {@link #distance}. */
    public boolean isStrided() {
        return stride > 0;
    }

    int distance(int step) {
        return Keys.x(step) + Keys.y(step) * stride;
    }

    /**
     * Shows a face on a cell for a moment, to see how things would be. Only what is asked of that cell itself changes.
     *
     * @return what {@link #erase} needs
     */
    public long pencil(Orientation face, int cell, int owner) {
        long before = ((long) contents[cell] << Integer.SIZE) | Integer.toUnsignedLong(notes[cell]);
        write(face, cell, owner);
        return before;
    }

    /** Undoes {@link #pencil}. */
    public void erase(int cell, long before) {
        covered--;
        tiles -= face(cell).offset == 0 ? 1 : 0;
        contents[cell] = (int) (before >> Integer.SIZE);
        notes[cell] = (int) before;
    }

    private void write(Orientation face, int cell, int owner) {
        covered++;
        if (face.offset == 0) {
            laid[tiles++] = cell;
        }
        contents[cell] = (contents[cell] & ((1 << FACE_SHIFT) - 1)) | ((face.index() + 1) << FACE_SHIFT);
        notes[cell] = (notes[cell] & TOKEN_BITS) | (owner + 1) | ((tiles - 1) << ORDER_SHIFT);
    }

    /** The sides of a cell across which lies a tile, a face that is printed for good, or the edge of the board. */
    int joiningSides(int cell) {
        return (contents[cell] >> JOINING_SHIFT) & SIDE_MASK;
    }

    /** One more than the index of the face that a cell shows, or 0. */
    int shown(int cell) {
        return contents[cell] >>> FACE_SHIFT;
    }

    /** A neighbour of the face that was last put down. */
    int beside(int side) {
        return around[side];
    }

    int add(int key) {
        reserve(index.count() + 1);
        return index.add(key);
    }

    /** The cell that a step from one on the board leads to, which is numbered now if need be. */
    int step(int cell, int step) {
        return stride == 0 ? add(key(cell) + step) : cell + distance(step);
    }

    /** Says that cells have been added row by row, so that {@link #pulled} can shift. */
    void setStride(int cells) {
        stride = cells;
        Arrays.setAll(distances, side -> distance(steps[side]));
    }

    void putOnBoard(int cell) {
        set(boardRow, cell);
    }

    /** Makes the features on a cell end at one of its sides. */
    void fence(int cell, int side) {
        contents[cell] |= 1 << (JOINING_SHIFT + side);
    }

    void block(int cell) {
        set(BLOCKED, cell);
    }

    /** Blocks some cells of a block, which are given as bits. */
    void block(int block, long cells) {
        bits[block * rows + BLOCKED] |= cells;
    }

    void forgetReach() {
        for (int block = 0; block < blocks(); block++) {
            bits[block * rows + REACHED] = 0;
        }
    }

    /** Lays one cell of a tile; its head must come first. */
    void lay(Orientation face, int cell, int owner) {
        if (showsFace(cell)) {
            withdrawDemands(cell);
        }
        write(face, cell, owner);
        demand(face, cell, (1 << JOINING_SHIFT) | 1, -1);
        block(cell);
        set(ownerRows + owner, cell);
    }

    void print(Orientation face, int cell, boolean coverable) {
        contents[cell] |= (face.index() + 1) << FACE_SHIFT;
        demand(face, cell, coverable ? 0 : 1 << JOINING_SHIFT, 0);
        if (!coverable) {
            block(cell);
        }
    }

    private void demand(Orientation face, int cell, int sideFlags, long reaches) {
        reserve(index.count() + sides);
        int key = index.keyOf(cell);
        boolean shifted = stride > 0 && reaches != 0;
        // The compiler writes out a loop whose length it knows.
        for (int side = 0; side < 4; side++) {
            demand(face, side, shifted ? cell + distances[side] : index.add(key + steps[side]), sideFlags, reaches);
        }
        for (int side = 4; sides == 6 && side < 6; side++) {
            demand(face, side, shifted ? cell + distances[side] : index.add(key + steps[side]), sideFlags, reaches);
        }
        if (faces.isLenient(face)) {
            acceptOthers(face);
        }
    }

    private void demand(Orientation face, int side, int neighbour, int sideFlags, long reaches) {
        int back = sides == 4 ? side ^ 2 : opposites[side];
        int first = (neighbour >> BLOCK_BITS) * rows;
        long bit = 1L << neighbour;
        around[side] = neighbour;
        contents[neighbour] |= sideFlags << back;
        bits[first + demandRow(back, (int) (face.demanded >>> (Byte.SIZE * side)) & 0xff)] |= bit;
        bits[first + DEMANDING + back] |= bit;
        bits[first + REACHED] |= bit & reaches;
    }

    private void acceptOthers(Orientation face) {
        for (int side = 0; side < sides; side++) {
            for (int type : alsoAccepted[face.sideType(side)]) {
                bits[(around[side] >> BLOCK_BITS) * rows + demandRow(opposites[side], type)] ^= 1L << around[side];
            }
        }
    }

    private void withdrawDemands(int cell) {
        for (int side = 0; side < sides; side++) {
            int neighbour = neighbour(cell, side);
            for (int type : accepted[face(cell).sideType(side)]) {
                bits[(neighbour >> BLOCK_BITS) * rows + demandRow(opposites[side], type)] &= ~(1L << neighbour);
            }
        }
    }

    private int demandRow(int side, int type) {
        return DEMANDING + sides * (1 + type) + side;
    }

    private boolean has(int row, int cell) {
        return (bits[(cell >> BLOCK_BITS) * rows + row] & (1L << cell)) != 0;
    }

    private void set(int row, int cell) {
        bits[(cell >> BLOCK_BITS) * rows + row] |= 1L << cell;
    }

    private void reserve(int cells) {
        if (cells > contents.length) {
            index.reserve(cells);
            contents = Arrays.copyOf(contents, index.capacity());
            notes = Arrays.copyOf(notes, index.capacity());
            laid = Arrays.copyOf(laid, index.capacity());
            bits = Arrays.copyOf(bits, ((index.capacity() >> BLOCK_BITS) + 1) * rows);
        }
    }

    void copyFrom(Table other) {
        reserve(other.cells());
        if (other.cells() < cells()) {
            Arrays.fill(contents, other.cells(), cells(), 0);
            Arrays.fill(notes, other.cells(), cells(), 0);
            Arrays.fill(bits, other.blocks() * rows, blocks() * rows, 0);
        }
        // A board's cells are all numbered before play, so they need be copied only once.
        if (!bounded || cells() != other.cells()) {
            index.copyFrom(other.index);
        }
        if (stride != other.stride) {
            setStride(other.stride);
        }
        tiles = other.tiles;
        covered = other.covered;

        System.arraycopy(other.contents, 0, contents, 0, cells());
        System.arraycopy(other.notes, 0, notes, 0, cells());
        System.arraycopy(other.bits, 0, bits, 0, blocks() * rows);
        System.arraycopy(other.laid, 0, laid, 0, tiles);
    }
}
