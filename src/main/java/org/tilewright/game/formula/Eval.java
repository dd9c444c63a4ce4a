package org.tilewright.game.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Keys;
import org.tilewright.game.Orientation;
import org.tilewright.game.Table;
import org.tilewright.game.Tableau;
import org.tilewright.io.InputException;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Body;

/**
 * Working space for formulas in one state. A set is worked out by pushing its members on a stack, and a query binds each
 * in turn to its slot among the subjects. Nothing is allocated once the stack has grown.
 */
public final class Eval {
    /** The most members of sets that one game's formulas may look at. */
    static final long MAX_WORK = 300_000_000;

    private static final int MAX_STACK = 4_000_000;
    private static final int FEW = 24;

    final GameState state;
    final long[] subjects = new long[Scope.MAX_DEPTH + 1];
    Tableau tableau;
    Table table;

    /** The player whom "my" means, and the one for whom the rule is worked out. */
    int my;

    int me;

    long[] stack = new long[64];
    int top;

    /** The cells of the groups found so far, each after its count. */
    final IntList groups = new IntList();

    private final boolean personal;
    private Node written;
    private long[] visits = new long[0];
    private long visit;
    private final List<long[]> planes = new ArrayList<>();
    private int planesInUse;

    /** A copy of the mover's tableau on which a tile is being tried, in place of the real one. */
    private @Nullable Tableau trial;

    private boolean trying;
    private @Nullable Orientation pencilled;
    private int pencilledKey;
    private final long[] erased = new long[Body.MAX_CELLS];

    Eval(GameState state) {
        this.state = state;
        personal = state.game().tables() > 1;
        tableau = state.tableau(my);
        table = tableau.table();
        written = state.game().rules().written();
    }

    /** Starts afresh, for a player. */
    public Eval begin(int player) {
        top = 0;
        groups.clear();
        planesInUse = 0;
        turnTo(player);
        return this;
    }

    /** Goes on for another player, keeping the sets that have been gathered. */
    public void turnTo(int player) {
        me = player;
        become(player);
    }

    /** Sets what a rule is about. */
    public void about(long subject) {
        subjects[0] = subject;
    }

    /** Sets what a formula is about inside a rule's own scope. */
    public void about(Scope scope, long subject) {
        subjects[scope.depth() - 1] = subject;
    }

    /** Makes a step be about the last tile on the table; in a turn, only one that was laid in it. */
    public void aboutLastTile() {
        boolean old = state.flow().isInTurn() && table.tiles() <= Things.firstNew(this);
        subjects[0] = old ? Keys.FAR : lastTile();
    }

    /** The table that formulas are looking at. */
    public Tableau tableau() {
        return tableau;
    }

    /** The key of the head of the last tile on it, or of a cell far away. */
    public int lastTile() {
        return table.tiles() == 0 ? Keys.FAR : table.key(table.laid(table.tiles() - 1));
    }

    void become(int player) {
        if (my != player) {
            my = player;
            if (personal) {
                view();
            }
        }
    }

    private void view() {
        tableau = trial != null && trying && (!personal || my == state.player()) ? trial : state.tableau(my);
        table = tableau.table();
    }

    void blame(Node formula) {
        written = formula;
    }

    void push(long member) {
        if (top == stack.length) {
            grow();
        }
        stack[top++] = member;
    }

    /** Pushes a member if {@code wanted} is 1 and not 0, without a branch. */
    void pushIf(long wanted, long member) {
        push(member);
        top += (int) wanted - 1;
    }

    private void grow() {
        spend(top >= MAX_STACK ? MAX_WORK : 0);
        stack = Arrays.copyOf(stack, 2 * top);
    }

    /** Pushes the members of a set, and returns where they start. They end at {@link #end}. */
    int gather(Expr.Members set) {
        int start = top;
        set.push(this);
        spend(top - start + 1);
        return start;
    }

    void spend(long effort) {
        if (state.spend((int) effort) > MAX_WORK) {
            throw tooLong();
        }
    }

    private InputException tooLong() {
        return written.error("'" + Spelling.shorten(written.text()) + "' takes too long: the limit is "
                + MAX_WORK / 1_000_000 + " million things looked at in a game. Ask about fewer, or less often");
    }

    public int end() {
        return top;
    }

    public long member(int n) {
        return stack[n];
    }

    /** Drops what lies from {@code start} up, and returns how much that was. */
    public int drop(int start) {
        int count = top - start;
        top = start;
        return count;
    }

    /** Moves what lies from {@code from} up down to {@code start}. */
    void slide(int start, int from) {
        for (int n = from; n < top; n++) {
            stack[start + n - from] = stack[n];
        }
        top -= from - start;
    }

    /** Keeps one of each member from {@code start} up. The lowest {@code ignored} bits do not tell them apart. */
    void distinct(int start, int ignored) {
        boolean sorted = top - start > FEW;
        if (sorted) {
            Arrays.sort(stack, start, top);
        }
        int kept = start;
        for (int n = start; n < top; n++) {
            int seen = sorted ? Math.max(start, kept - 1) : start;
            while (seen < kept && stack[seen] >> ignored != stack[n] >> ignored) {
                seen++;
            }
            if (seen == kept) {
                stack[kept++] = stack[n];
            }
        }
        top = kept;
    }

    int cell(long key) {
        return table.find((int) key);
    }

    /** Begins a round of {@link #firstVisit}s to things numbered below {@code count}. No formula may run during it. */
    void beginVisits(int count) {
        visit++;
        if (visits.length < count) {
            visits = new long[2 * count];
        }
    }

    boolean firstVisit(int thing) {
        return ifFirstVisit(thing) != 0;
    }

    /** The same as 1 or 0. */
    long ifFirstVisit(int thing) {
        long first = (visits[thing] - visit) >>> (Long.SIZE - 1);
        visits[thing] = visit;
        return first;
    }

    /** A spare bit for every cell, not cleared, until it is {@link #giveBack given back}. */
    long[] borrow() {
        if (planesInUse == planes.size()) {
            planes.add(new long[0]);
        }
        if (planes.get(planesInUse).length <= table.blocks()) {
            planes.set(planesInUse, table.room(planes.get(planesInUse)));
        }
        return planes.get(planesInUse++);
    }

    void giveBack() {
        planesInUse--;
    }

    /** Shows the mover's tile on the table, until {@link #takeBack}. Only a real trial joins its features. */
    void suppose(Orientation head, int key, boolean joined) {
        pencilled = head;
        pencilledKey = key;
        if (joined) {
            trial = trial == null ? state.game().spareTableau() : trial;
            trial.copyFrom(state.tableau());
            spend(trial.table().blocks() * 8L);
            trial.lay(head, trial.table().find(key), state.player());
            trying = true;
            view();
            return;
        }
        Table real = state.table();
        for (int n = 0; n < head.size(); n++) {
            erased[n] = real.pencil(head.cell(n), real.find(key + head.cell(n).offset()), state.player());
        }
    }

    /** Whether the last tile on the table in view is one that is only being tried. */
    boolean showsTrial() {
        return pencilled != null && (!personal || my == state.player());
    }

    /** Begins a formula about the mover's tile as if it lay on a cell, with its features not joined, until {@link #takeBack}. */
    public void pencil(Orientation head, int cell) {
        int key = state.table().key(cell);
        begin(state.player()).about(key);
        suppose(head, key, false);
    }

    /** Takes the tile that is being tried off the table. */
    public void takeBack() {
        Orientation head = Objects.requireNonNull(pencilled);
        pencilled = null;
        if (trying) {
            trying = false;
            view();
            return;
        }
        Table real = state.table();
        for (int n = head.size() - 1; n >= 0; n--) {
            real.erase(real.find(pencilledKey + head.cell(n).offset()), erased[n]);
        }
    }

    /** Works something out as it was before the tile that is being tried. */
    double without(Expr.Value formula) {
        Orientation head = pencilled;
        if (head == null) {
            return formula.of(this);
        }
        boolean joined = trying;
        takeBack();
        double value = formula.of(this);
        suppose(head, pencilledKey, joined);
        return value;
    }
}
