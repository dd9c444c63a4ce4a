package org.tilewright.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.grid.Cell;
import org.tilewright.io.Location;
import org.tilewright.tile.Body;
import org.tilewright.tile.Face;
import org.tilewright.tile.Frame;
import org.tilewright.tile.TileSet;

/**
 * Every {@link Orientation} of a game: the heads of each tile's distinct ways of lying in turn, then the further cells
 * of larger tiles, then the board's printed faces.
 */
public final class Faces {
    /** The most different tiles in a game. */
    public static final int MAX_DESIGNS = 5000;

    /** The most different rows of kinds on the sides of a game's tiles. */
    public static final int MAX_SIDE_TYPES = 256;

    /** The most cells in all the ways in which a game's tiles can lie. */
    public static final int MAX_CELLS = 32_000;

    private final TileSet set;
    private final Surface surface;
    private final SideTypes sideTypes;

    /**
     * Two for each orientation, and for three to spare: 16 bits for each side, which say which row of a {@link Table}'s
     * demands accepts it. For a side that all accept, that is the row of all demands.
     */
    final long[] accepting;

    /** By orientation, whether it has any {@link #otherwiseAccepted} types. */
    private final boolean[] lenient;

    /** By one more than a face's index and then by a neighbour's port, the feature that meets it; -1 if none does. */
    final byte[] facing;

    private final Orientation[] all;
    private final int[] firstByTile;
    private final int[] endByTile;

    /** By tile and then by flip and rotation, the index of the head. */
    private final int[][] byPose;

    private final boolean free;
    private final int[][] otherwise;
    private final int heads;
    private final int tileCells;
    private final Map<Face, Orientation> printed = new HashMap<>();

    Faces(TileSet set, Surface surface, Location location) {
        this.set = set;
        this.surface = surface;
        int designs = set.tiles().size();
        if (designs > MAX_DESIGNS) {
            throw location.error("a game has at most " + MAX_DESIGNS + " different tiles, and these are " + designs);
        }
        firstByTile = new int[designs];
        endByTile = new int[designs];
        byPose = new int[designs][];
        Map<Orientation.Pose, Body> bodies = new LinkedHashMap<>();
        for (int tile = 0, cells = 0; tile < designs; tile++) {
            cells += addPoses(tile, bodies) * set.tiles().get(tile).body().size();
            if (cells > MAX_CELLS) {
                throw location.error("the tiles have more than " + MAX_CELLS + " cells in all the ways they can lie");
            }
        }
        List<Face> printedFaces = surface.board().stream()
                .flatMap(board -> board.printed().values().stream())
                .distinct()
                .toList();
        List<Face> faces = new ArrayList<>();
        bodies.values().forEach(body -> body.parts().forEach(part -> faces.add(part.face())));
        heads = bodies.size();
        tileCells = faces.size();
        faces.addAll(printedFaces);
        sideTypes = new SideTypes(set.frame(), faces, surface.matching(), joinsPortByPort(), location);
        free = surface.matching().isFree() || (sideTypes.count() == 1 && sideTypes.agree(0, 0));
        all = new Orientation[faces.size()];
        number(bodies, printedFaces);
        int sides = frame().sides();
        int ports = frame().ports();
        facing = new byte[(all.length + 1) * ports];
        for (int n = 0; n < facing.length; n++) {
            facing[n] = (byte) (n < ports ? -1 : all[n / ports - 1].featureAt(frame().facing(n % ports)));
        }
        boolean[] wild = new boolean[sideTypes()];
        IntStream.range(0, wild.length)
                .forEach(type -> wild[type] = IntStream.range(0, wild.length).allMatch(other -> accepts(other, type)));
        otherwise = new int[sideTypes()][0];
        stream()
                .flatMap(face -> Arrays.stream(face.sides))
                .distinct()
                .forEach(side -> otherwise[side.type()] = IntStream.range(0, sideTypes())
                        .filter(type -> !wild[type] && accepts(side.type(), type) != (type == side.demanded()))
                        .toArray());
        accepting = new long[2 * (all.length + 3)];
        lenient = new boolean[all.length];
        for (Orientation face : all) {
            for (int side = 0; side < sides; side++) {
                int type = face.sideType(side);
                long row = wild[type] ? side : side + sides * (1L + type);
                accepting[2 * face.index() + side / 4] |= row << (Character.SIZE * (side % 4));
                lenient[face.index()] |= otherwise[type].length > 0;
            }
        }
    }

    private boolean accepts(int shown, int facing) {
        return IntStream.of(accepted()[shown]).anyMatch(type -> type == facing);
    }

    /** Adds a tile's distinct poses, first those that players may use, and returns how many they are. */
    private int addPoses(int tile, Map<Orientation.Pose, Body> bodies) {
        int sides = frame().sides();
        Map<Body, Integer> seen = new HashMap<>();
        firstByTile[tile] = bodies.size();
        byPose[tile] = new int[canFlip(tile) ? 2 * sides : sides];
        for (boolean allowed : new boolean[] {true, false}) {
            for (int n = 0; n < byPose[tile].length; n++) {
                if (allowed == (surface.turning() || n % sides == 0)) {
                    Orientation.Pose pose = new Orientation.Pose(tile, n % sides, n >= sides);
                    byPose[tile][n] = seen.computeIfAbsent(
                            body(tile, pose.rotation(), pose.flipped()).sorted(), body -> {
                                bodies.put(pose, body);
                                return bodies.size() - 1;
                            });
                }
            }
            endByTile[tile] = allowed ? bodies.size() : endByTile[tile];
        }
        return seen.size();
    }

    private void number(Map<Orientation.Pose, Body> bodies, List<Face> printedFaces) {
        Map<Face, Look> looks = new HashMap<>();
        Function<Face, Look> look = shown -> looks.computeIfAbsent(shown, face -> Look.of(face, set, sideTypes));
        Map<List<Cell>, int[]> outlines = new HashMap<>();
        int head = 0;
        int further = heads;
        for (Map.Entry<Orientation.Pose, Body> lying : bodies.entrySet()) {
            Orientation[] cells = new Orientation[lying.getValue().size()];
            int[] bounds = outlines.computeIfAbsent(lying.getValue().cells(), this::bounds);
            for (int n = 0; n < cells.length; n++) {
                int index = n == 0 ? head++ : further++;
                Body.Part part = lying.getValue().parts().get(n);
                all[index] = cells[n] =
                        new Orientation(index, lying.getKey(), part.at(), cells, bounds, look.apply(part.face()));
            }
        }
        for (Face face : printedFaces) {
            Orientation[] cells = new Orientation[1];
            Orientation.Pose flat = new Orientation.Pose(Orientation.PRINTED, 0, false);
            all[further] = cells[0] =
                    new Orientation(further, flat, Cell.ORIGIN, cells, bounds(List.of(Cell.ORIGIN)), look.apply(face));
            printed.put(face, all[further++]);
        }
    }

    private int[] bounds(List<Cell> cells) {
        return IntStream.range(0, frame().sides() / 2)
                .mapToObj(axis -> cells.stream()
                        .mapToInt(cell -> Keys.row(Keys.of(cell), axis))
                        .summaryStatistics())
                .flatMapToInt(rows -> IntStream.of(rows.getMin(), rows.getMax()))
                .toArray();
    }

    /** Whether a side can meet anything but its like, so that features must be joined with more care. */
    boolean joinsPortByPort() {
        return !surface.matching().equals(Matching.EXACT) || surface.region().isPresent() || set.isShaped();
    }

    public Frame frame() {
        return set.frame();
    }

    public Orientation get(int index) {
        return all[index];
    }

    /** Whether players may turn a tile over. */
    public boolean canFlip(int tile) {
        return surface.flipping()
                && (set.flip() || set.tiles().get(tile).faces().size() > 1);
    }

    /** A tile's cells in the order written, the first at the origin, as it lies that way. */
    public Body body(int tile, int rotation, boolean flipped) {
        List<Body> faces = set.tiles().get(tile).faces();
        return (!flipped
                        ? faces.get(0)
                        : faces.size() > 1 ? faces.get(1) : faces.get(0).mirrored())
                .rotated(rotation);
    }

    /** The head of a tile turned clockwise by any number of steps. */
    public Orientation of(int tile, int rotation) {
        return of(tile, rotation, false);
    }

    /** The same for a tile that may have been turned over first, if it {@link #canFlip}. */
    public Orientation of(int tile, int rotation, boolean flipped) {
        return all[byPose[tile][Math.floorMod(rotation, frame().sides()) + (flipped ? frame().sides() : 0)]];
    }

    /** The index of the first way in which players may lay a tile. */
    public int first(int tile) {
        return firstByTile[tile];
    }

    /** The index after that of the last. */
    public int end(int tile) {
        return endByTile[tile];
    }

    /** How many orientations are the heads of tiles. They come first. */
    public int tileOrientations() {
        return heads;
    }

    /** How many orientations belong to tiles. The printed ones follow. */
    public int tileCells() {
        return tileCells;
    }

    /** How many orientations there are, the printed ones included. */
    public int size() {
        return all.length;
    }

    public Stream<Orientation> stream() {
        return Arrays.stream(all);
    }

    /** Works something out once for every orientation, by index. */
    public int[] tabulate(ToIntFunction<Orientation> measure) {
        return stream().mapToInt(measure).toArray();
    }

    public int sideTypes() {
        return sideTypes.count();
    }

    /** Whether any side may face any other, be it by the rules or because all are alike. */
    public boolean meetFreely() {
        return free;
    }

    /** Whether two {@link Orientation#sideType}s match when they face each other. */
    public boolean agree(int type, int other) {
        return sideTypes.agree(type, other);
    }

    /** By side type, the types that a table lets face it; where any may, those that agree with it. */
    int[][] accepted() {
        return sideTypes.accepted();
    }

    /** By side type, the types that are accepted although they are unlike it, and its like if that is not. */
    int[][] otherwiseAccepted() {
        return otherwise;
    }

    boolean isLenient(Orientation face) {
        return lenient[face.index()];
    }

    Orientation printed(Face face) {
        return Objects.requireNonNull(printed.get(face));
    }
}
