package org.tilewright.game;

import org.tilewright.grid.Cell;
import org.tilewright.tile.Face;

/**
 * One cell of a tile that lies one way, or a face printed on the board, with the tables that let the engine lay it
 * quickly. The first cell in reading order is the head, and stands for the whole tile in a move.
 */
public final class Orientation {
    /** The {@link #tile} of a face that is printed on the board. */
    public static final int PRINTED = -1;

    /**
     * One feature of the face.
     *
     * @param links how many joins its ports can make; see {@link SideTypes}
     * @param sides a bit for each side on which it has a port
     * @param marks the index of each of its marks in the tile set
     * @param borders a bit for each feature of the face that it borders
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Part(
            int kind, long ports, int sides, int links, int[] marks, long borders, boolean deadEnd, boolean emblem) {}

    /** How a tile lies: turned over if {@code flipped}, and then turned clockwise. */
    record Pose(int tile, int rotation, boolean flipped) {}

    private final int index;
    private final int tile;
    private final Pose pose;
    private final Face face;
    private final int[] featureByPort;
    final Part[] parts;
    final SideTypes.Side[] sides;

    /** The type of each side, a byte each from the lowest. */
    final long types;

    /** The same for the types that they demand. */
    final long demanded;

    /** The first port of each link; see {@link SideTypes}. */
    final long links;

    /** See {@link Features#seeds}. */
    final long[] seeds;

    /** The step from the head to this cell. */
    final int offset;

    /** For a head, the lowest and highest row of the tile on each axis in turn, counted from its own. */
    final int[] bounds;

    /** All cells of the tile, from the head. */
    final Orientation[] cells;

    Orientation(int index, Pose pose, Cell at, Orientation[] cells, int[] bounds, Look look) {
        this.index = index;
        this.pose = pose;
        this.cells = cells;
        this.bounds = bounds;
        tile = pose.tile();
        offset = Keys.of(at);
        face = look.face();
        featureByPort = look.featureByPort();
        sides = look.sides();
        parts = look.parts();
        seeds = look.seeds();
        links = look.links();
        types = look.packed(SideTypes.Side::type);
        demanded = look.packed(SideTypes.Side::demanded);
    }

    /** Its place in {@link Faces}. */
    public int index() {
        return index;
    }

    /** The index of its tile in the game's tile set, or {@link #PRINTED}. */
    public int tile() {
        return tile;
    }

    /** The fewest clockwise steps that turn the tile this way. */
    public int rotation() {
        return pose.rotation();
    }

    /** Whether the tile shows its reverse or, if it has none, its mirror image. */
    public boolean flipped() {
        return pose.flipped();
    }

    public Face face() {
        return face;
    }

    /** How many cells the tile has. */
    public int size() {
        return cells.length;
    }

    /** The tile's {@code n}th cell in reading order. */
    public Orientation cell(int n) {
        return cells[n];
    }

    /** The step from the tile's head to this cell, as one of the {@link Keys}. */
    public int offset() {
        return offset;
    }

    public int featureCount() {
        return parts.length;
    }

    /** How many features the tile has on all its cells. */
    public int allFeatures() {
        int count = parts.length;
        for (int n = 1; n < cells.length; n++) {
            count += cells[n].parts.length;
        }
        return count;
    }

    public Part part(int feature) {
        return parts[feature];
    }

    /** The index of the feature on {@code port}, or -1 if it is blank. */
    public int featureAt(int port) {
        return featureByPort[port];
    }

    /** The index of a feature's kind in the tile set. */
    public int kindOf(int feature) {
        return parts[feature].kind();
    }

    /** The index that a feature has on the face before it is turned. */
    public int unturned(int feature) {
        Face unturned = face.rotated(-rotation());
        long ports = portsOf(feature);
        int turn = rotation() * face.frame().portsPerSide();
        return ports == 0
                ? feature
                : unturned.featureAt(Math.floorMod(Long.numberOfTrailingZeros(ports) - turn, featureByPort.length));
    }

    /** One port for each join that it can make with a neighbour, as bits. */
    public long links() {
        return links;
    }

    /** The ports of a feature, as bits. */
    public long portsOf(int feature) {
        return parts[feature].ports();
    }

    /** The ports of all features of some kinds, both as bits. */
    public long portsOfKinds(long kinds) {
        long ports = 0;
        for (Part part : parts) {
            ports |= (kinds & (1L << part.kind())) != 0 ? part.ports() : 0;
        }
        return ports;
    }

    /** The kinds that the tile has on any of its cells, as bits. */
    public long kinds() {
        long kinds = 0;
        for (Orientation cell : cells) {
            for (Part part : cell.parts) {
                kinds |= 1L << part.kind();
            }
        }
        return kinds;
    }

    /** The sides on which any of {@code ports} lies, as bits. */
    public int sidesOf(long ports) {
        return Look.sidesOf(face, ports);
    }

    /** A number for the row of kinds on a side. Sides that show the same kinds in the same order have the same. */
    public int sideType(int side) {
        return sides[side].type();
    }

    /** The {@link #sideType} that has the same kinds as this side when it faces it. */
    public int demandedType(int side) {
        return sides[side].demanded();
    }
}
