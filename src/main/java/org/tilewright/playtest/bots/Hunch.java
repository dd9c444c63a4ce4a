package org.tilewright.playtest.bots;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tilewright.game.Claims;
import org.tilewright.game.Features;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Keys;
import org.tilewright.game.Move;
import org.tilewright.game.Orientation;
import org.tilewright.game.Table;
import org.tilewright.tile.Frame;

/**
 * Guesses what a placement is worth from what it would touch, without making it, so that only the likeliest need be tried.
 * The guess is a sum of weighted signs, and its weights are learnt from the placements that are tried in self-play.
 *
 * <p>A feature's signs lie by kind, then by whose it is or how well the mover could claim it, then by its open ends, then
 * by whether it is as it was or as it would be.
 */
final class Hunch {
    private static final int MINE = 1;
    private static final int THEIRS = 2;

    /** An unclaimed feature while the mover has few pieces, and while they have more. */
    private static final int FREE = 4;

    private static final int HOLDERS = 6;
    private static final int ENDS = 4;

    /** For each: 1, its size and marks, its closed borders, and the open ones. */
    private static final int AMOUNTS = 4;

    private static final int FEW_PIECES = 2;
    private static final double RATE = 0.02;

    /** Sizes are scaled to about 1, so that one rate suits all weights. */
    private static final double SMALL = 0.2;

    private static final int LARGE = 12;

    private final Game game;
    private final Frame frame;
    private final Glance glance;
    private final Extents extents;

    private final int[] facing;
    private final int[] sideOf;
    private final int perStage;
    private final int byTile;
    private final int byNeighbours;
    private final int byEmblem;

    /** The key of each claimed emblem, and whose it is. */
    private final IntList emblems = new IntList();

    private double[] weights = new double[0];
    private int first;
    private int seat;
    private int free;
    private double guess;

    /** What each sign of the placement in hand adds to its weight. It is 0 except while a guess is corrected. */
    private double correction;

    // The cells beside the placement in hand, and the features that one part of the tile would join.
    private final int[] beside;
    private final int[] joined;

    Hunch(Game game, Extents extents) {
        this.game = game;
        this.extents = extents;
        frame = game.faces().frame();
        glance = new Glance(game);

        facing = new int[frame.ports()];
        Arrays.setAll(facing, frame::facing);
        sideOf = IntStream.range(0, frame.ports()).map(frame::sideOf).toArray();
        beside = new int[frame.sides()];
        joined = new int[frame.ports()];
        byTile = game.pieces().isEmpty() ? 0 : game.tiles().kinds().size() * HOLDERS * ENDS * 2 * AMOUNTS;
        byNeighbours = byTile + game.tiles().tiles().size();
        byEmblem = byNeighbours + frame.sides() + 1;
        perStage = byEmblem + FREE;
    }

    /** How many weights it needs; none if its signs would say too little about this game. */
    int size() {
        boolean telling = (glance.seesAnything() && glance.seesAllButFeatures() && new Payroll(game).isWhole())
                || (!game.pieces().isEmpty() && !game.scoreSources().isEmpty());
        return telling && game.tables() == 1 && !game.tiles().isShaped() ? perStage * Lesson.STAGE_COUNT : 0;
    }

    /** Gets ready for the placements of a decision. */
    void begin(GameState state, double[] newWeights, double stage) {
        glance.begin(state);
        weights = newWeights;
        first = perStage * (int) Math.round(stage);
        seat = state.player();
        Claims claims = state.claims();
        int stock = 0;
        for (int piece = 0; piece < game.pieces().size(); piece++) {
            stock += claims.stock(seat, piece);
        }
        free = stock == 0 ? -1 : stock <= FEW_PIECES ? FREE : FREE + 1;
        emblems.clear();
        for (int n = 0; n < claims.count(); n++) {
            if (state.features().part(claims.segment(n)).emblem()) {
                emblems.add(state.table().key(state.features().cell(claims.segment(n))));
                emblems.add(holder(1 << claims.player(n)));
            }
        }
    }

    private int holder(int seats) {
        return ((seats & game.side(seat)) != 0 ? MINE : 0) | ((seats & ~game.side(seat)) != 0 ? THEIRS : 0);
    }

    /** Moves the weights a little towards those that would have guessed {@code error} more for a placement. */
    void correct(GameState state, int move, double error) {
        correction = RATE * error;
        guess(state, move);
        correction = 0;
    }

    double guess(GameState state, int move) {
        Table table = state.table();
        Orientation face = game.faces().get(Move.orientation(move));
        int cell = Move.cell(move);
        guess = glance.seesAnything() ? glance.gain(state, move) : 0;
        note(byTile + face.tile(), 1);
        note(byNeighbours + table.neighbourCount(cell), 1);
        if (byTile == 0) {
            return guess;
        }
        long ports = 0;
        for (int rest = table.tileSides(cell); rest != 0; rest &= rest - 1) {
            int side = Integer.numberOfTrailingZeros(rest);
            beside[side] = table.neighbour(cell, side);
            ports |= frame.portsOf(side);
        }
        for (int feature = 0; feature < face.featureCount(); feature++) {
            Orientation.Part part = face.part(feature);
            if (free >= 0 || (part.ports() & ports) != 0) {
                notePart(state, part, ports & face.links(), table.neighbourCount(cell));
            }
        }
        for (int n = 0; n < emblems.size(); n += 2) {
            if (Keys.isAround(frame.shape(), emblems.get(n) - table.key(cell))) {
                note(byEmblem + emblems.get(n + 1), 1);
            }
        }
        return guess;
    }

    private void notePart(GameState state, Orientation.Part part, long touching, int neighbours) {
        Features features = state.features();
        int count = 0;
        int holder = 0;
        int open = part.links();
        int bulk = part.emblem() ? 1 + 2 * neighbours : 1 + part.marks().length;
        int closedBorders = 0;
        int openBorders = Long.bitCount(part.borders());

        for (long rest = part.ports() & touching; rest != 0; rest &= rest - 1) {
            int port = Long.numberOfTrailingZeros(rest);
            int cell = beside[sideOf[port]];
            int theirs = state.table().face(cell).featureAt(facing[port]);
            if (theirs < 0 || features.kind(features.segment(cell, theirs)) != part.kind()) {
                continue;
            }
            open -= 2;
            int root = features.root(features.segment(cell, theirs));
            if (isNew(root, count)) {
                joined[count++] = root;
                int its = features.pieces(root) == 0 ? 0 : holder(state.claims().majority(root));
                holder |= its;
                open += features.openLinks(root);
                if (its != 0 || free >= 0) {
                    Extents.Extent extent = extents.of(state, state.tableau(), root);
                    bulk += extent.size + extent.marks;
                    closedBorders += extent.closedBorders;
                    openBorders += extent.openBorders;
                    if (its != 0) {
                        noteAll(
                                place(part.kind(), its, features.openLinks(root)),
                                extent.size + extent.marks,
                                extent.closedBorders,
                                extent.openBorders);
                    }
                }
            }
        }
        if (holder != 0 || free >= 0) {
            noteAll(place(part.kind(), holder == 0 ? free : holder, open) + AMOUNTS, bulk, closedBorders, openBorders);
        }
    }

    private boolean isNew(int root, int count) {
        for (int n = 0; n < count; n++) {
            if (joined[n] == root) {
                return false;
            }
        }
        return true;
    }

    private static int place(int kind, int holder, int open) {
        return ((kind * HOLDERS + holder) * ENDS + Math.max(0, Math.min(open, ENDS - 1))) * 2 * AMOUNTS;
    }

    private void noteAll(int at, int bulk, int closedBorders, int openBorders) {
        double size = SMALL * Math.min(bulk, LARGE);
        double closed = SMALL * Math.min(closedBorders, LARGE);
        double open = SMALL * Math.min(openBorders, LARGE);
        int sign = first + at;
        guess += (weights[sign + 3] * open + weights[sign + 2] * closed) + (weights[sign + 1] * size + weights[sign]);
        if (correction != 0) {
            weights[sign] += correction;
            weights[sign + 1] += correction * size;
            weights[sign + 2] += correction * closed;
            weights[sign + 3] += correction * open;
        }
    }

    private void note(int sign, double amount) {
        guess += weights[first + sign] * amount;
        if (correction != 0) {
            weights[first + sign] += correction * amount;
        }
    }
}
