package org.tilewright.game.formula;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Orientation;
import org.tilewright.game.Sieve;
import org.tilewright.game.Table;

/**
 * A condition on one subject, worked out for all cells at once.
 *
 * @param slot the subject's
 * @param onTiles whether it holds only where a tile lies
 */
record Plane(int slot, Sieve.Spread spread, boolean byFace, boolean onTiles, Fill fill) {
    /** Fills in the cells for which it holds. */
    interface Fill {
        void into(Eval e, Orientation face, long[] cells);
    }

    /** One block of a plane that the table has to hand. */
    interface Block {
        long of(Table table, int my, Orientation face, int block);
    }

    /** A plane that needs no working space. */
    record OfTable(Block each) implements Fill {
        @Override
        public void into(Eval e, Orientation face, long[] cells) {
            into(e.table, e.my, face, cells);
        }

        void into(Table table, int my, Orientation face, long[] cells) {
            for (int block = 0, blocks = table.blocks(); block < blocks; block++) {
                cells[block] = each.of(table, my, face, block);
            }
        }
    }

    static Plane ofBlocks(int slot, Sieve.Spread spread, boolean byFace, boolean onTiles, Block each) {
        return new Plane(slot, spread, byFace, onTiles, new OfTable(each));
    }

    /** The plane of a condition on the tile being laid, which is in slot 0. */
    static @Nullable Plane ofPlacement(Expr condition) {
        if (isSettled(condition)) {
            Expr.Value test = condition.value;
            return new Plane(
                    0,
                    Sieve.Spread.ALIKE,
                    false,
                    false,
                    (e, face, cells) -> Arrays.fill(cells, 0, e.table.blocks(), test.holds(e) ? -1 : 0));
        }
        Plane plane = condition.plane;
        return plane != null && plane.slot == 0 && !plane.onTiles ? plane : null;
    }

    /** Whether something is the same wherever the tile goes. */
    static boolean isSettled(Expr formula) {
        return formula.uses == 0 && (formula.reads & Reads.JOINS) == 0;
    }

    static @Nullable Plane not(Expr condition) {
        Plane plane = condition.plane == null ? null : ofPlacement(condition);
        if (plane == null) {
            return null;
        }
        Sieve.Spread spread = switch (plane.spread) {
            case SOME -> Sieve.Spread.EVERY;
            case EVERY -> Sieve.Spread.SOME;
            default -> plane.spread;
        };
        return new Plane(0, spread, plane.byFace, false, (e, face, cells) -> {
            plane.fill.into(e, face, cells);
            for (int block = 0, blocks = e.table.blocks(); block < blocks; block++) {
                cells[block] = ~cells[block];
            }
        });
    }

    static @Nullable Plane joined(boolean both, Expr left, Expr right) {
        Plane a = ofPlacement(left);
        Plane b = ofPlacement(right);
        if (a == null || b == null) {
            return null;
        }
        Sieve.Spread shared = common(a, b);
        boolean spreads = a.spread == Sieve.Spread.ALIKE
                || b.spread == Sieve.Spread.ALIKE
                || shared == (both ? Sieve.Spread.EVERY : Sieve.Spread.SOME);
        return new Plane(0, spreads ? shared : Sieve.Spread.SINGLE, a.byFace || b.byFace, false, (e, face, cells) -> {
            long[] other = e.borrow();
            a.fill.into(e, face, cells);
            b.fill.into(e, face, other);
            for (int block = 0, blocks = e.table.blocks(); block < blocks; block++) {
                cells[block] = both ? cells[block] & other[block] : cells[block] | other[block];
            }
            e.giveBack();
        });
    }

    static @Nullable Plane choice(Expr condition, Expr then, Expr otherwise) {
        Plane a = ofPlacement(then);
        Plane b = ofPlacement(otherwise);
        Expr.Value test = condition.value;
        return a == null || b == null || !isSettled(condition)
                ? null
                : new Plane(
                        0,
                        common(a, b),
                        a.byFace || b.byFace,
                        false,
                        (e, face, cells) -> (test.holds(e) ? a : b).fill.into(e, face, cells));
    }

    private static Sieve.Spread common(Plane a, Plane b) {
        return a.spread == Sieve.Spread.ALIKE || a.spread == b.spread
                ? b.spread
                : b.spread == Sieve.Spread.ALIKE ? a.spread : Sieve.Spread.SINGLE;
    }

    /** The cells from which one of some steps leads to a tile of {@code tiles}. */
    static @Nullable Plane beside(int slot, int[] steps, @Nullable Plane tiles) {
        if (tiles == null || !tiles.onTiles || tiles.slot == slot) {
            return null;
        }
        return new Plane(slot, Sieve.Spread.SOME, false, false, (e, face, cells) -> {
            long[] source = e.borrow();
            tiles.fill.into(e, face, source);
            e.table.spread(source, steps, cells);
            e.giveBack();
        });
    }

    /** The cells that lie one of some steps from a set of cells. */
    static @Nullable Plane from(int slot, Sieve.Spread spread, Expr cellSet, int... steps) {
        if (!isSettled(cellSet)) {
            return null;
        }
        Expr.Members members = cellSet.members;
        return new Plane(slot, spread, false, false, (e, face, cells) -> {
            Arrays.fill(cells, 0, e.table.blocks(), 0);
            int start = e.gather(members);
            for (int n = start; n < e.top; n++) {
                for (int step : steps) {
                    int cell = e.cell(e.stack[n] + step);
                    cells[cell >> 6] |= 1L << cell;
                }
            }
            e.drop(start);
        });
    }
}
