package org.tilewright.game;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Face;
import org.tilewright.tile.Feature;
import org.tilewright.tile.Style;
import org.tilewright.tile.TileSet;

/**
 * The tables of one face, which all {@link Orientation}s that show it share.
 *
 * @param links the first port of each link; see {@link SideTypes}
 * @param seeds see {@link Features#seeds}
 */
@SuppressWarnings("ArrayRecordComponent")
record Look(
        Face face, int[] featureByPort, SideTypes.Side[] sides, Orientation.Part[] parts, long links, long[] seeds) {
    static Look of(Face face, TileSet set, SideTypes types) {
        long links = types.linkPorts(face);
        Orientation.Part[] parts = face.features().stream()
                .map(feature -> part(face, feature, links, set))
                .toArray(Orientation.Part[]::new);
        return new Look(
                face,
                IntStream.range(0, face.frame().ports()).map(face::featureAt).toArray(),
                IntStream.range(0, face.frame().sides())
                        .mapToObj(side -> types.side(face, side))
                        .toArray(SideTypes.Side[]::new),
                parts,
                links,
                Features.seeds(parts));
    }

    private static Orientation.Part part(Face face, Feature feature, long links, TileSet set) {
        List<String> markNames = set.marks().stream().map(Badge::name).toList();
        long borders = 0;
        for (int other = 0; other < face.features().size(); other++) {
            Feature beside = face.features().get(other);
            borders |= feature.borders(beside) || beside.borders(feature) ? 1L << other : 0;
        }
        return new Orientation.Part(
                set.kinds().indexOf(feature.kind()),
                feature.ports(),
                sidesOf(face, feature.ports()),
                Long.bitCount(feature.ports() & links),
                feature.marks().stream().mapToInt(markNames::indexOf).toArray(),
                borders,
                feature.isDeadEnd(),
                feature.kind().style() == Style.EMBLEM);
    }

    static int sidesOf(Face face, long ports) {
        int found = 0;
        for (int side = 0; side < face.frame().sides(); side++) {
            found |= (ports & face.frame().portsOf(side)) == 0 ? 0 : 1 << side;
        }
        return found;
    }

    /** Something of each side, a byte each from the lowest. */
    long packed(ToIntFunction<SideTypes.Side> what) {
        long packed = 0;
        for (int side = 0; side < sides.length; side++) {
            packed |= (long) what.applyAsInt(sides[side]) << (Byte.SIZE * side);
        }
        return packed;
    }
}
