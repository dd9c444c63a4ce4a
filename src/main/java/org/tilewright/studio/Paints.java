package org.tilewright.studio;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.draw.SvgWriter;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Face;
import org.tilewright.tile.Frame;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Style;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.Trait;
import org.tilewright.tile.art.TileArt;

/** What a design's tiles can be painted with, and what else they can carry. */
record Paints(boolean editable, String size, boolean flip, List<Paint> paints, List<Trait> traits) {
    /** A kind, or a mark if that is its {@code style}. A colour or emblem left to the art is empty. */
    record Paint(String name, String style, String colour, String emblem, String picture) {}

    static Paints of(TileArt art, boolean editable) {
        TileSet set = art.set();
        Brush brush = new Brush(set);
        List<Paint> paints = new ArrayList<>();
        for (Kind kind : set.kinds()) {
            Face sample = sample(brush, kind);
            paints.add(new Paint(
                    kind.name(),
                    Spelling.word(kind.style()),
                    Objects.toString(kind.colour(), ""),
                    emblem(kind.emblem()),
                    SvgWriter.element(art.face(sample), "paint")));
        }
        Face bare = set.kinds().stream()
                .findFirst()
                .map(kind -> sample(brush, kind))
                .orElse(brush.blank());
        for (Badge mark : set.marks()) {
            Face sample = bare.features().isEmpty() ? bare : brush.mark(bare, 0, mark.name(), true);
            paints.add(new Paint(
                    mark.name(),
                    "mark",
                    Objects.toString(mark.colour(), ""),
                    emblem(mark.emblem()),
                    SvgWriter.element(art.face(sample), "paint")));
        }
        return new Paints(editable, set.size().toString(), set.flip(), paints, set.traits());
    }

    private static Face sample(Brush brush, Kind kind) {
        Frame frame = brush.set().frame();
        int port = frame.portsPerSide() / 2;
        List<String> across = List.of(String.valueOf(port), String.valueOf(frame.facing(port)));
        return brush.paint(brush.blank(), kind, kind.style() == Style.PATH ? across : List.of());
    }

    private static String emblem(@Nullable String emblem) {
        return emblem == null ? "" : Badge.isFile(emblem) ? new File(emblem).getName() : emblem;
    }
}
