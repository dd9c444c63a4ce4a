package org.tilewright.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What {@link ShapeFitter} needs to know of a game's tiles that is the same in every state. It is kept small, so that it
 * stays in the processor's cache.
 */
final class Footprints {
    /** The different steps from a head to a cell, as {@link Keys}. The first is the head's own. */
    final int[] steps;

    /** The heads that players may lay, tile by tile. A tile that is larger than a layout may be has none. */
    final int[] heads;

    /** By tile, where its heads start; and then where the last tile's end. */
    final int[] starts;

    /** By orientation, a number that those with the same sides share. */
    final int[] sorts;

    /** By sort, one such orientation. */
    final Orientation[] samples;

    /** By tile, the sorts that its cells can show. */
    final int[][] shown;

    Footprints(Faces faces, Surface surface, int designs) {
        steps = faces.stream().mapToInt(Orientation::offset).distinct().sorted().toArray();
        Map<Long, Integer> known = new HashMap<>();
        sorts = faces.tabulate(face -> known.computeIfAbsent(face.types, any -> known.size()));
        samples = new Orientation[known.size()];
        faces.stream().forEach(face -> samples[sorts[face.index()]] = face);
        IntList all = new IntList();
        Map<List<Integer>, int[]> lists = new HashMap<>();
        starts = new int[designs + 1];
        shown = new int[designs][];
        for (int tile = 0; tile < designs; tile++) {
            List<Orientation> ways = IntStream.range(faces.first(tile), faces.end(tile))
                    .mapToObj(faces::get)
                    .filter(head -> fitsWithin(head, surface))
                    .toList();
            ways.forEach(head -> all.add(head.index()));
            starts[tile + 1] = all.size();
            shown[tile] = lists.computeIfAbsent(
                    ways.stream()
                            .flatMap(head -> Arrays.stream(head.cells))
                            .map(cell -> sorts[cell.index()])
                            .distinct()
                            .sorted()
                            .toList(),
                    list -> list.stream().mapToInt(Integer::intValue).toArray());
        }
        heads = all.stream().toArray();
    }

    IntStream heads(int tile) {
        return Arrays.stream(heads, starts[tile], starts[tile + 1]);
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
