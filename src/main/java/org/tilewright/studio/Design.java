package org.tilewright.studio;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.RuleFile;
import org.tilewright.game.TilesOrRules;
import org.tilewright.io.FileGuard;
import org.tilewright.io.InputException;
import org.tilewright.io.Source;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Kind;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.art.TileArt;

/**
 * A tile set, or a rule file with its tiles, as it was when it was read.
 *
 * @param verdict where {@link #fault} is kept once it is known
 * @param warnings what had to be guessed in reading its files
 */
record Design(
        Source source,
        Optional<RuleFile> ruleFile,
        TileArt art,
        AtomicReference<@Nullable Optional<InputException>> verdict,
        List<String> warnings) {
    static Design read(Source source) {
        List<String> warnings = new ArrayList<>();
        TilesOrRules read;
        FileGuard guard = FileGuard.open(true, warnings::add);
        try (guard) {
            read = TilesOrRules.read(source);
        }
        warnings.forEach(FileGuard::tell);
        warnings.removeIf(note -> !note.contains(": warning: "));
        return new Design(
                source, read.rules(), TileArt.of(read.tiles()), new AtomicReference<>(), List.copyOf(warnings));
    }

    /**
     * Why its rules cannot be played. Its tiles can still be edited and printed, which may be the cure. To compile a
     * large game takes longer than to read it, so that waits until someone asks.
     */
    Optional<InputException> fault() {
        return Objects.requireNonNull(verdict.updateAndGet(known -> known != null ? known : compile()));
    }

    private Optional<InputException> compile() {
        try {
            ruleFile.ifPresent(RuleFile::game);
            return Optional.empty();
        } catch (InputException unplayable) {
            return Optional.of(unplayable);
        }
    }

    /** The files in which its tiles are listed. */
    List<Source> tileSources() {
        return ruleFile.map(RuleFile::tileSources).orElse(List.of(source));
    }

    TileSet tiles() {
        return art.set();
    }

    RuleFile rules() {
        return ruleFile.orElseThrow(() -> source.location().error("is a tile set, and this needs a rule file"));
    }

    /** The designer's own pictures that a set uses as emblems. */
    static Stream<Path> emblems(TileSet set) {
        return Stream.concat(
                        set.kinds().stream().map(Kind::emblem),
                        set.marks().stream().map(Badge::emblem))
                .filter(emblem -> emblem != null && Badge.isFile(emblem))
                .map(Path::of);
    }

    /** Those, and the pictures of its tiles. */
    static Stream<Path> pictures(TileSet set) {
        return Stream.concat(
                emblems(set),
                set.tiles().stream()
                        .flatMap(tile ->
                                Stream.of(tile.look().image(), tile.look().back()))
                        .filter(Objects::nonNull));
    }

    /** Every file on disk that went into it. */
    Set<Path> files() {
        Set<Path> files = new HashSet<>();
        source.file().ifPresent(files::add);
        ruleFile.ifPresent(
                rules -> rules.tileSources().forEach(set -> set.file().ifPresent(files::add)));
        // A tile's location is the only trace of a table that a YAML set takes its tiles from.
        Stream.concat(
                        pictures(tiles()),
                        tiles().tiles().stream()
                                .map(tile -> Path.of(tile.location().file())))
                .filter(Path::isAbsolute)
                .forEach(files::add);
        return files;
    }
}
