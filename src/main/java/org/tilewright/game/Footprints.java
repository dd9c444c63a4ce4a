package org.tilewright.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What {@link ShapeFitter} needs to know of a game's tiles that is the same in every state. */
final class Footprints {
    /** The different steps, as {@link Keys}. The first is the head's own. */
    final int[] steps;

    /** By tile, the heads that players may lay. A tile that is larger than a layout may be has none. */
    final int[][] heads;

    /** By orientation, a number that those with the same sides share. */
    final int[] sorts;

    final int sortCount;

    /** By tile, one orientation of each sort that its cells can show. */
    final Orientation[][] shown;

    Footprints(Faces faces, Surface surface, int designs) {
        steps = faces.stream().mapToInt(Orientation::offset).distinct().sorted().toArray();

        heads = new int[designs][];
        Arrays.setAll(
                heads,
                tile -> IntStream.range(faces.first(tile), faces.end(tile))
                        .filter(head -> fitsWithin(faces.get(head), surface))
                        .toArray());
        Map<Long, Integer> known = new HashMap<>();
        sorts = faces.tabulate(face -> known.computeIfAbsent(face.types, any -> known.size()));
        sortCount = known.size();
        shown = new Orientation[designs][];
        Arrays.setAll(
                shown,
                tile -> IntStream.of(heads[tile])
                        .boxed()
                        .flatMap(head -> Arrays.stream(faces.get(head).cells))
                        .collect(Collectors.toMap(cell -> cell.types, cell -> cell, (one, alike) -> one))
                        .values()
                        .toArray(Orientation[]::new));
    }

    /** Whether a tile is itself no larger than a layout may be. */
    static boolean fitsWithin(Orientation head, Surface surface) {
        return surface.within()
                .map(size -> span(head, 0) <= size.x() && span(head, 1) <= size.y())
                .orElse(true);
    }

    private static int span(Orientation head, int axis) {
        return head.bounds[2 * axis + 1] - head.bounds[2 * axis] + 1;
    }
}
