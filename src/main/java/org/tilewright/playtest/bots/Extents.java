package org.tilewright.playtest.bots;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tilewright.game.Features;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Matching;
import org.tilewright.game.Orientation;
import org.tilewright.game.Table;
import org.tilewright.game.Tableau;
import org.tilewright.tile.Frame;

/** Walks along features to count what is on them, and remembers that until they {@link Changes change}. */
final class Extents {
    /** What is on one feature. Borders are counted tile by tile. */
    static final class Extent {
        int size;
        int marks;
        int openBorders;
        int closedBorders;

        /** Whether it has run into an unlike side. */
        boolean broken;

        /** What its rule would pay for it, once that has been asked; until then NaN. */
        double pay;

        private long version;
    }

    private final Changes changes;
    private final Frame frame;
    private final boolean loose;

    /** The kinds, as bits, that border any other. */
    private final long bordering;

    private final Extent fresh = new Extent();
    private Extent[] known = new Extent[0];

    Extents(Game game, Changes changes) {
        this.changes = changes;
        frame = game.faces().frame();
        bordering = game.faces().stream()
                .flatMap(face -> IntStream.range(0, face.featureCount()).mapToObj(face::part))
                .mapToLong(part -> part.borders() == 0 ? 0 : 1L << part.kind())
                .reduce(0, (some, more) -> some | more);
        loose = !game.surface().matching().equals(Matching.EXACT);
    }

    /** Whether features can run into unlike sides. */
    boolean canBreak() {
        return loose;
    }

    Extent of(GameState state, Tableau tableau, int root) {
        int slot = changes.slot(tableau, root, bordering != 0);
        Extent extent = at(slot);
        if (extent.version != changes.version(slot)) {
            extent.version = changes.version(slot);
            walk(tableau, root, extent);
            state.spend(extent.size);
        }
        return extent;
    }

    /** The extent of a feature, whatever has changed. It holds until this is next asked. */
    Extent afresh(Tableau tableau, int root) {
        walk(tableau, root, fresh);
        return fresh;
    }

    private Extent at(int slot) {
        if (slot >= known.length) {
            int old = known.length;
            known = Arrays.copyOf(known, 2 * slot + 2);
            for (int n = old; n < known.length; n++) {
                known[n] = new Extent();
            }
        }
        return known[slot];
    }

    private void walk(Tableau tableau, int root, Extent extent) {
        Features features = tableau.features();

        int borders = 0;
        int open = 0;
        boolean broken = false;
        int segment = root;
        boolean walks = loose || (bordering & (1L << features.kind(root))) != 0;
        while (walks) {
            for (long rest = features.borders(segment); rest != 0; rest &= rest - 1) {
                int other = features.segment(features.cell(segment), Long.numberOfTrailingZeros(rest));
                borders++;
                open += Math.min(1, features.openLinks(features.root(other)));
            }
            broken = broken || (loose && features.isStopped(segment) && meetsUnlike(tableau, segment));
            segment = features.next(segment);
            walks = segment != root;
        }
        extent.size = features.size(root);
        extent.marks = features.marks(root);
        extent.openBorders = open;
        extent.closedBorders = borders - open;
        extent.broken = broken;
        extent.pay = Double.NaN;
    }

    private boolean meetsUnlike(Tableau tableau, int segment) {
        Table table = tableau.table();
        Orientation.Part part = tableau.features().part(segment);
        for (long rest = part.ports(); rest != 0; rest &= rest - 1) {
            int port = Long.numberOfTrailingZeros(rest);
            int beside = table.neighbour(tableau.features().cell(segment), port / frame.portsPerSide());
            if (table.hasTile(beside)) {
                int theirs = table.face(beside).featureAt(frame.facing(port));
                if (theirs < 0 || table.face(beside).kindOf(theirs) != part.kind()) {
                    return true;
                }
            }
        }
        return false;
    }
}
