package org.tilewright.game;

import java.util.stream.IntStream;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Shape;

/** Packs a position into an int, {@code y * 65536 + x}, so that stepping is one addition. */
public final class Keys {
    /** A position that play never comes near. */
    public static final int FAR = of(30_000, 30_000);

    private Keys() {}

    public static int of(int x, int y) {
        return (y << Short.SIZE) + x;
    }

    public static int of(Cell cell) {
        return of(cell.x(), cell.y());
    }

    public static Cell cell(int key) {
        return new Cell(x(key), y(key));
    }

    public static int x(int key) {
        return (short) key;
    }

    public static int y(int key) {
        return (key - x(key)) >> Short.SIZE;
    }

    /** The number of the row that a position lies in. Squares have rows two ways, and hexes three. */
    public static int row(int key, int axis) {
        return axis == 0 ? x(key) : axis == 1 ? y(key) : x(key) + y(key);
    }

    /** The steps that cross each side. */
    public static int[] sides(Shape shape) {
        return IntStream.range(0, shape.sides())
                .map(side -> of(shape.step(side)))
                .toArray();
    }

    /** The steps to the cells that share a corner and no side. Hexes have none. */
    public static int[] corners(Shape shape) {
        return shape == Shape.HEX ? new int[0] : new int[] {of(1, -1), of(1, 1), of(-1, 1), of(-1, -1)};
    }

    /** Whether a step is one of those {@link #around}. */
    public static boolean isAround(Shape shape, int step) {
        int far = Math.max(Math.abs(x(step)), Math.abs(y(step)));
        return Math.max(far, shape == Shape.HEX ? Math.abs(row(step, 2)) : 0) == 1;
    }

    /** The steps across sides and then corners. */
    public static int[] around(Shape shape) {
        return IntStream.concat(IntStream.of(sides(shape)), IntStream.of(corners(shape)))
                .toArray();
    }
}
