package org.tilewright.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.io.OutputFile;
import org.tilewright.io.Source;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Look;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;

/** Copies of the pictures that kept games use. Each version of a picture is copied once, however many games use it. */
final class KeptPictures {
    private static final String NAME = "[0-9a-f-]{36}\\.\\w*";

    private final Folder folder;
    private final Path home;

    KeptPictures(Folder folder, Path home) {
        this.folder = folder;
        this.home = home;
    }

    /** Copies a set's pictures, and gives the set that uses the copies, to be written to a file. */
    TileSet keep(TileSet set) {
        Map<Path, OutputFile.Content> files = new LinkedHashMap<>();
        List<Kind> kinds = set.kinds().stream()
                .map(k -> new Kind(
                        k.name(), k.style(), k.letter(), k.colour(), k.width(), emblem(k.emblem(), files), k.value()))
                .toList();
        List<Badge> marks = set.marks().stream()
                .map(mark -> new Badge(mark.name(), emblem(mark.emblem(), files), mark.colour()))
                .toList();
        List<Tile> tiles = set.tiles().stream()
                .map(t -> new Tile(
                        t.id(), t.count(), t.faces(), t.numbers(), t.categories(), look(t.look(), files), t.location()))
                .toList();
        folder.write(files);
        return new TileSet(set.name(), set.frame(), set.size(), kinds, marks, set.traits(), set.flip(), tiles);
    }

    private Look look(Look look, Map<Path, OutputFile.Content> files) {
        return new Look(
                look.colour(), look.label(), copy(look.image(), files), copy(look.back(), files), look.imageBleed());
    }

    private @Nullable String emblem(@Nullable String emblem, Map<Path, OutputFile.Content> files) {
        return emblem != null && Badge.isFile(emblem) ? String.valueOf(copy(Path.of(emblem), files)) : emblem;
    }

    private @Nullable Path copy(@Nullable Path picture, Map<Path, OutputFile.Content> files) {
        if (picture == null) {
            return null;
        }
        UUID version = UUID.nameUUIDFromBytes((picture + " " + Stamp.of(picture)).getBytes(UTF_8));
        Path copy = home.resolve(version + "." + OutputFile.extension(picture.toString()));
        if (!Files.exists(copy)) {
            files.put(copy, out -> Files.copy(folder.resolve(picture.toString()), out));
        }
        return copy;
    }

    /** Removes the copies whose names are no longer used. */
    void retain(Predicate<String> used) {
        if (Source.isInside(folder.root(), home)) {
            Stream.of(Objects.requireNonNullElse(home.toFile().listFiles(), new File[0]))
                    .filter(file -> file.getName().matches(NAME) && !used.test(file.getName()))
                    .forEach(File::delete);
        }
    }
}
