package org.tilewright.game;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Region;
import org.tilewright.grid.Shape;
import org.tilewright.tile.Face;

/** One table with all that is on it. Players share one, or have one each. */
public final class Tableau {
    /** The most cells of a rectangle that is numbered row by row. */
    private static final int MAX_RECTANGLE = 45_000;

    private final Game game;
    private final Table table;
    private final Features features;
    private final Claims claims;
    private final Markers markers;
    private final Completions completions;
    private final int axes;

    /** Whether laying a tile brings more cells near, or within reach, than those beside it. */
    private final boolean spreads;

    /** The lowest and highest row on each axis in turn, for the first {@code measured} tiles. */
    private final int[] extent;

    private int measured;
    private int supposedOn;
    private long erased;

    Tableau(Game game) {
        this.game = game;
        Surface surface = game.surface();
        table = new Table(game.faces(), surface, game.players(), game.expectedCells());
        features = new Features(table, game.faces());
        claims = new Claims(game, features);
        markers = new Markers(game, table);
        completions = new Completions(game, this);
        axes = game.faces().frame().sides() / 2;
        extent = new int[2 * axes];
        Arrays.setAll(extent, n -> n % 2 == 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE);

        spreads = game.halo().length > 0 || surface.touch().contains(Surface.Touch.CORNERS);
    }

    public Table table() {
        return table;
    }

    public Features features() {
        features.catchUp();
        return features;
    }

    public Claims claims() {
        return claims;
    }

    public Markers markers() {
        return markers;
    }

    public Completions completions() {
        return completions;
    }

    /** The number of the first row that has a tile, on one of the axes of {@link Keys#row}. */
    public int lowest(int axis) {
        measure();
        return extent[2 * axis];
    }

    public int highest(int axis) {
        measure();
        return extent[2 * axis + 1];
    }

    private void measure() {
        while (measured < table.tiles()) {
            int head = table.laid(measured);
            measure(table.face(head), head);
        }
    }

    /** Takes in the next tile. */
    private void measure(Orientation face, int head) {
        int[] bounds = face.bounds;
        measured++;
        widen(0, table.key(head), bounds);
        widen(1, table.key(head), bounds);
        if (axes > 2) {
            widen(2, table.key(head), bounds);
        }
    }

    private void widen(int axis, int key, int[] bounds) {
        extent[2 * axis + 1] = Math.max(extent[2 * axis + 1], Keys.row(key, axis) + bounds[2 * axis + 1]);
        extent[2 * axis] = Math.min(extent[2 * axis], Keys.row(key, axis) + bounds[2 * axis]);
    }

    /** Lays a tile with its head on a cell. Nothing scores or moves yet. */
    public void lay(Orientation head, int cell, int owner) {
        if (table.tiles() == 0 && !game.surface().touch().isEmpty()) {
            table.forgetReach();
        }
        layCell(head, cell, owner);
        for (int n = 1; n < head.cells.length; n++) {
            layCell(head.cells[n], table.step(cell, head.cells[n].offset), owner);
        }
        if (spreads) {
            spread(head, table.key(cell));
        }
        Confines confines = game.confines;
        if (confines != null) {
            int before = confines.spans(extent);
            measure(head, cell);
            if (table.tiles() == 1 || confines.spans(extent) != before) {
                confines.block(table, extent);
            }
        }
    }

    /**
     * Shows a tile of one cell as if it were laid, with its features joined, until {@link #takeBack}. The cells round it
     * do not hear of it.
     */
    public void suppose(Orientation face, int cell, int owner) {
        features.catchUp();
        supposedOn = cell;
        erased = table.pencil(face, cell, owner);
        features.suppose(face, cell);
    }

    public void takeBack() {
        features.takeBack();
        table.erase(supposedOn, erased);
    }

    private void layCell(Orientation face, int cell, int owner) {
        table.lay(face, cell, owner);
        for (int side = 0; game.reachesThroughPrinted() && side < 2 * axes; side++) {
            reachBeyond(table.beside(side));
        }
        if (game.hooks.joinsAtOnce) {
            features.add(face, cell);
            completions.laid(face, cell);
        } else {
            features.defer(cell);
        }
    }

    private void spread(Orientation head, int key) {
        for (Orientation part : head.cells) {
            for (int step : game.halo()) {
                table.add(key + part.offset + step);
            }
            for (int step : game.cornerReach()) {
                table.reach(table.find(key + part.offset + step));
            }
        }
    }

    private void reachBeyond(int cell) {
        for (int side = 0;
                side < 2 * axes && table.showsFace(cell) && !table.hasTile(cell) && table.isOnBoard(cell);
                side++) {
            table.reach(table.neighbour(cell, side));
        }
    }

    /** Puts the board down, or opens the table at {@code first}. */
    void prepare(Cell first) {
        Surface surface = game.surface();
        Optional<Region> region = surface.region();
        if (region.isEmpty()) {
            table.reach(table.add(Keys.of(first)));
            IntStream.of(game.halo()).forEach(step -> table.add(Keys.of(first) + step));
        } else {
            bound(region.get());
            (surface.board().isPresent() ? region.get().cells() : List.of(Cell.ORIGIN))
                    .forEach(cell -> table.reach(table.find(Keys.of(cell))));
        }
        markers.prepare();
    }

    private void bound(Region region) {
        numberRowByRow(region);
        region.cells().forEach(cell -> table.putOnBoard(table.add(Keys.of(cell))));
        Board.rim(region).forEach(cell -> table.add(Keys.of(cell)));
        Map<Cell, Face> printed = game.board().map(Board::printed).orElse(Map.of());
        Shape shape = region.shape();
        for (Cell cell : Stream.concat(region.cells().stream(), printed.keySet().stream())
                .toList()) {
            for (int side = 0; side < shape.sides(); side++) {
                Cell beyond = shape.neighbour(cell, side);
                if (!region.contains(beyond) && !printed.containsKey(beyond)) {
                    table.fence(table.find(Keys.of(cell)), side);
                }
            }
        }
        printed.forEach((position, face) -> {
            boolean coverable = game.board().orElseThrow().coverable().contains(position);
            int cell = table.find(Keys.of(position));
            table.print(game.faces().printed(face), cell, coverable);
            if (!coverable) {
                features.add(game.faces().printed(face), cell);
            }
        });
        IntStream.range(0, table.cells()).filter(cell -> !table.isOnBoard(cell)).forEach(table::block);
    }

    /**
     * Numbers a rectangle with a margin round the cells, if tiles are shaped or that takes no more blocks. Its first corner,
     * which touches none, is {@link Table#NOWHERE}.
     */
    private void numberRowByRow(Region region) {
        List<Cell> cells = region.cells();
        int left = cells.stream().mapToInt(Cell::x).min().orElseThrow() - 1;
        int columns = cells.stream().mapToInt(Cell::x).max().orElseThrow() + 2 - left;
        int top = cells.get(0).y() - 1;
        int rows = cells.get(cells.size() - 1).y() + 2 - top;
        int compact = (region.size() + Board.rim(region).size()) / Long.SIZE + 1;
        if (columns * rows <= Math.min(MAX_RECTANGLE, game.tiles().isShaped() ? MAX_RECTANGLE : compact * Long.SIZE)) {
            IntStream.range(1, columns * rows).forEach(n -> table.add(Keys.of(left + n % columns, top + n / columns)));
            table.setStride(columns);
        }
    }

    /** Becomes a copy of another tableau of the same game. */
    public void copyFrom(Tableau other) {
        table.copyFrom(other.table);
        features.copyFrom(other.features());
        claims.copyFrom(other.claims);
        markers.copyFrom(other.markers);
        completions.copyFrom(other.completions);
        measured = other.measured;
        System.arraycopy(other.extent, 0, extent, 0, extent.length);
    }
}
