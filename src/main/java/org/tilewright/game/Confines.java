package org.tilewright.game;

import org.tilewright.grid.Cell;

/** Keeps a layout within some columns and rows, by blocking the cells that its tiles have put out of bounds. */
final class Confines {
    private final int blocks;

    /** By edge of the layout, in the order of {@link Orientation#bounds}, the most rows from it to the opposite edge. */
    private final int[] reach;

    /** By edge, then by its row, counted from the furthest back that it can be, and then by block: the cells too far from it. */
    private final long[][] beyond = new long[4][];

    /** @param table any of the game's, since their cells are numbered alike */
    Confines(Table table, Cell size) {
        blocks = table.blocks();
        reach = new int[] {size.x() - 1, size.x() - 1, size.y() - 1, size.y() - 1};
        for (int edge = 0; edge < beyond.length; edge++) {
            beyond[edge] = new long[(2 * reach[edge] + 1) * blocks];
            for (int cell = 0; cell < table.cells(); cell++) {
                for (int row = -reach[edge]; row <= reach[edge]; row++) {
                    int ahead = Keys.row(table.key(cell), edge / 2) - row;
                    if ((edge % 2 == 0 ? ahead : -ahead) > reach[edge]) {
                        beyond[edge][(row + reach[edge]) * blocks + (cell >> Table.BLOCK_BITS)] |= 1L << cell;
                    }
                }
            }
        }
    }

    /** A number that grows whenever a layout does. */
    int spans(int[] extent) {
        return extent[1] - extent[0] + extent[3] - extent[2];
    }

    /** @param extent the row of each edge */
    void block(Table table, int[] extent) {
        for (int block = 0; block < blocks; block++) {
            table.block(
                    block,
                    from(0, extent, block) | from(1, extent, block) | from(2, extent, block) | from(3, extent, block));
        }
    }

    private long from(int edge, int[] extent, int block) {
        return beyond[edge][(extent[edge] + reach[edge]) * blocks + block];
    }
}
