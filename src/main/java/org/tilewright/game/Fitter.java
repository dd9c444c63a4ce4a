package org.tilewright.game;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Finds where tiles fit, 64 cells at a time: on free cells within reach, with matching sides, and through some sieves. */
final class Fitter {
    private final GameState state;
    private final Faces faces;
    private final Bans bans;
    private final @Nullable ShapeFitter shapes;

    private long[] open = new long[0];
    private long[] plane = new long[0];
    private long[] fitting = new long[0];

    Fitter(GameState state) {
        this.state = state;
        faces = state.game().faces();
        bans = new Bans(faces);
        shapes = faces.tileCells() > faces.tileOrientations() ? new ShapeFitter(state, bans) : null;
    }

    /** Adds the places of a tile of one cell under no restriction, which is all that many games ask. */
    void addPlain(int tile, Placements found) {
        state.table().addMatching(faces.first(tile), faces.end(tile), found);
    }

    /** Adds the places of some tiles that pass the bans, and the sieves of the {@code tests} given as bits. */
    void add(IntList tiles, Conditions conditions, long tests, Placements found) {
        Table table = state.table();
        if (conditions.bans.length > 0 || bans.any()) {
            bans.clear(table);
            for (Rule.Ban ban : conditions.bans) {
                ban.ban(state, bans);
            }
        }
        if (shapes != null) {
            shapes.add(tiles, conditions, tests, found);
            return;
        }
        int blocks = table.blocks();
        if (open.length < blocks) {
            open = table.room(open);
            plane = table.room(plane);
            fitting = table.room(fitting);
        }
        for (int block = 0; block < blocks; block++) {
            open[block] = bans.any() ? table.open(block) & ~bans.cells(block) : table.open(block);
        }
        sift(open, faces.get(0), conditions, tests & ~conditions.sievesByFace);
        if ((tests & conditions.sievesByFace) == 0 && !bans.any()) {
            for (int block = 0; block < blocks; block++) {
                for (int n = 0; open[block] != 0 && n < tiles.size(); n++) {
                    table.addMatching(faces.first(tiles.get(n)), faces.end(tiles.get(n)), block, open[block], found);
                }
            }
            return;
        }
        for (int n = 0; n < tiles.size(); n++) {
            for (int index = faces.first(tiles.get(n)); index < faces.end(tiles.get(n)); index++) {
                Orientation face = faces.get(index);
                System.arraycopy(open, 0, fitting, 0, blocks);
                sift(fitting, face, conditions, tests & conditions.sievesByFace);
                found.reserve(blocks);
                for (int block = 0; block < blocks; block++) {
                    long matching = fitting[block] & table.matching(face, block);
                    found.add(
                            Move.place(index, block << Table.BLOCK_BITS),
                            bans.any() ? matching & ~bans.cells(face, block) : matching);
                }
            }
        }
    }

    /** Where counting is {@link Counting#QUICK}, one of those places at random, or -1 if none is soon found. */
    int pick(IntList tiles, Conditions conditions, long tests, UniformRandomProvider random) {
        return shapes == null ? -1 : shapes.pick(tiles, conditions, tests, random);
    }

    private void sift(long[] cells, Orientation face, Conditions conditions, long tests) {
        for (long rest = tests; rest != 0; rest &= rest - 1) {
            conditions.sieve(rest).fill(state, face, plane);
            for (int block = 0, blocks = state.table().blocks(); block < blocks; block++) {
                cells[block] &= plane[block];
            }
        }
    }

    /** Whether one ban rules a placement out. */
    boolean isBanned(Rule.Ban ban, Orientation head, int cell) {
        Table table = state.table();
        bans.clear(table);
        ban.ban(state, bans);
        return Arrays.stream(head.cells).anyMatch(part -> {
            int at = table.find(table.key(cell) + part.offset);
            return ((bans.cells(at >> Table.BLOCK_BITS) | bans.cells(part, at >> Table.BLOCK_BITS)) & (1L << at)) != 0;
        });
    }
}
