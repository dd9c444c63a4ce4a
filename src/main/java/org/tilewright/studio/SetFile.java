package org.tilewright.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.io.InputException;
import org.tilewright.io.Location;
import org.tilewright.io.Source;
import org.tilewright.io.Spelling;
import org.tilewright.io.Spreadsheet;
import org.tilewright.io.YamlPart;
import org.tilewright.io.YamlText;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Body;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;
import org.tilewright.tile.TileSetWriter;

/**
 * A designer's tile-set file, and the least changes to its text that give it other tiles. How a tile is written is left
 * to {@link TileSetWriter}, from whose text the pieces are taken.
 */
final class SetFile {
    private static final List<String> TILES = List.of("tiles");
    private static final List<String> SECTIONS = List.of("kinds", "marks", "numbers", "categories");

    private final TextFile file;
    private YamlText yaml;

    private SetFile(TextFile file, YamlText yaml) {
        this.file = file;
        this.yaml = yaml;
    }

    /** The file, unless it is shipped or keeps its tiles in a spreadsheet. */
    static Optional<SetFile> open(Source source) {
        if (source.file().isEmpty() || Spreadsheet.handles(source)) {
            return Optional.empty();
        }
        TextFile file = new TextFile(source);
        return Optional.of(new SetFile(file, file.yaml()))
                .filter(set ->
                        set.yaml.find("tiles").filter(YamlPart::isCollection).isPresent());
    }

    Source source() {
        return file.source();
    }

    boolean has(String id) {
        return indexOf(id) >= 0;
    }

    /** The set as the text now stands. */
    TileSet read() {
        return TileSetReader.read(source(), yaml.read());
    }

    /** The change to the file, which is refused if it would not read back. */
    History.Rewrite rewrite() {
        read();
        return file.rewrite(yaml.text());
    }

    /** Gives one of a tile's own keys a value, or takes it away if the value is empty. */
    void set(String id, String key, String value) {
        setAt(YamlText.step(path(id), key), value);
    }

    void setAt(List<String> path, String value) {
        yaml = value.isEmpty() ? yaml.remove(path) : yaml.set(path, value);
    }

    /** Gives a tile of {@code game} other faces. What says the same as before stays as it was typed. */
    void reshape(TileSet game, Tile tile, List<Body> faces) {
        Tile changed = new Tile(
                tile.id(), tile.count(), faces, tile.numbers(), tile.categories(), tile.look(), tile.location());
        YamlText before = written(game.withTiles(List.of(tile)));
        YamlText after = written(game.withTiles(List.of(changed)));
        declare(after);
        List<String> keys = Stream.concat(
                        Stream.of("edges", "cells", "reverse"),
                        game.kinds().stream().map(Kind::name))
                .filter(key -> game.trait(key).isEmpty())
                .distinct()
                .toList();
        yaml = yaml.within(path(tile.id()), (typed, path) -> {
            // Beside an edge pattern, a kind's key may name only some of its features.
            boolean patterned = typed.root().at(YamlText.step(path, "edges")).isPresent();
            YamlText entry = typed;
            for (String key : keys) {
                Optional<String> old = before.find("tiles", "0", key).map(before::flow);
                Optional<String> wanted = after.find("tiles", "0", key).map(after::flow);
                List<String> place = YamlText.step(path, key);
                if (wanted.isEmpty()) {
                    entry = entry.remove(place);
                } else if (!wanted.equals(old) || entry.root().at(place).isEmpty() || patterned) {
                    entry = entry.put(place, wanted.get());
                }
            }
            return entry;
        });
    }

    void duplicate(String id, String copy) {
        int index = indexOf(id);
        String entry = yaml.flow(yaml.root().at(path(id)).orElseThrow());
        yaml = yaml.add(TILES, List.of(entry), index).set(List.of("tiles", String.valueOf(index + 1), "id"), copy);
    }

    void delete(String id) {
        if (entries().size() == 1) {
            throw new Refusal(Refusal.NOT_ALLOWED, "A set keeps at least one tile.");
        }
        yaml = yaml.remove(path(id));
    }

    /** Appends tiles, and declares whatever of their set's kinds and marks this one lacks. */
    void add(TileSet more) {
        YamlText written = written(more);
        declare(written);
        List<YamlPart> tiles = written.find("tiles").orElseThrow().values();
        yaml = yaml.add(TILES, tiles.stream().map(written::flow).toList(), Integer.MAX_VALUE);
    }

    /** Whether a section, such as {@code kinds}, has a name. */
    boolean declares(String section, String name) {
        return expanded(section).find(section, name).isPresent();
    }

    /** Sets a detail of a kind, mark, number or category, and declares it if it is new. */
    void describe(String section, String name, String key, String value) {
        yaml = expanded(section);
        List<String> path = List.of(section, name);
        Optional<YamlPart> details = yaml.root().at(path);
        if (details.isPresent()
                && !details.get().isCollection()
                && !details.get().isBlank()) {
            yaml = yaml.put(path, "{style: " + yaml.flow(details.get()) + "}");
        }
        if (details.isEmpty()) {
            yaml = yaml.put(path, "{}");
        }
        List<String> place = YamlText.step(path, key);
        boolean last = value.isEmpty()
                && yaml.root().at(place).isPresent()
                && yaml.root().at(path).orElseThrow().values().size() == 1;
        if (last) {
            yaml = yaml.put(path, "{}");
        } else {
            setAt(place, value);
        }
    }

    /** Gives a kind or a mark another name. It is refused if any tile would then be another. */
    void rename(String section, Renaming renaming) {
        TileSet before = read();
        List<String> kinds = before.kinds().stream().map(Kind::name).toList();
        YamlText typed = yaml;
        yaml = renaming.inSet(typed, section, kinds);
        if (!showsAs(before) && section.equals("kinds")) {
            // Edge patterns stay as they are, so the kind keeps its letter.
            yaml = typed;
            describe(
                    section,
                    renaming.from(),
                    "letter",
                    String.valueOf(before.kind(renaming.from()).orElseThrow().letter()));
            yaml = renaming.inSet(yaml, section, kinds);
        }
        if (!showsAs(before)) {
            throw Location.of("name")
                    .error(
                            "under this name some tiles would be read differently. Choose another, or rename it under Rules, as text");
        }
    }

    private boolean showsAs(TileSet other) {
        try {
            return unnamed(read()).equals(unnamed(other));
        } catch (InputException unreadable) {
            return false;
        }
    }

    /** The features of each cell of each tile, with kinds and marks by their places in the set. */
    private static List<Set<List<Object>>> unnamed(TileSet set) {
        List<String> marks = set.marks().stream().map(Badge::name).toList();
        return set.tiles().stream()
                .flatMap(tile -> tile.faces().stream())
                .flatMap(body -> body.parts().stream())
                .map(part -> part.face().features().stream()
                        .map(feature -> List.<Object>of(
                                set.kinds().indexOf(feature.kind()),
                                feature.ports(),
                                feature.borders(),
                                feature.marks().stream()
                                        .map(marks::indexOf)
                                        .sorted()
                                        .toList()))
                        .collect(Collectors.toSet()))
                .toList();
    }

    /** Takes away a kind or a mark that no tile has. */
    void undeclare(String section, String name) {
        TileSet before = read();
        List<String> users = before.tiles().stream()
                .filter(tile -> tile.faces().stream()
                        .flatMap(body -> body.parts().stream())
                        .flatMap(part -> part.face().features().stream())
                        .flatMap(feature ->
                                Stream.concat(Stream.of(feature.kind().name()), feature.marks().stream()))
                        .anyMatch(used -> Spelling.same(used, name)))
                .map(Tile::id)
                .toList();
        if (!users.isEmpty()) {
            throw new Refusal(
                    Refusal.NOT_ALLOWED,
                    "Some tiles still have " + name + ": " + Spelling.shorten(String.join(", ", users))
                            + ". Change or delete them first.");
        }
        yaml = expanded(section).remove(List.of(section, name));
    }

    /** With a section that is a plain list of names turned into a map, so that they can have details. */
    private YamlText expanded(String section) {
        Optional<YamlPart> names =
                yaml.find(section).filter(part -> part.type() != YamlPart.Type.MAP && !part.isBlank());
        if (names.isEmpty()) {
            return yaml;
        }
        List<String> entries = new ArrayList<>();
        for (YamlPart item : names.get().items()) {
            Stream.of(item.scalar().split("[\\s,;]+", -1))
                    .filter(name -> !name.isEmpty())
                    .forEach(name -> entries.add(name + ": {}"));
        }
        return yaml.put(List.of(section), "{" + String.join(", ", entries) + "}");
    }

    /** Declares the names that the tiles in {@code written} use. */
    private void declare(YamlText written) {
        String tiles = written.flow(written.find("tiles").orElseThrow());
        List<String> words = List.of(tiles.split("[^\\p{L}\\p{N}_-]+", -1));
        for (String section : SECTIONS) {
            for (YamlPart key : written.find(section).map(YamlPart::keys).orElse(List.of())) {
                if (words.contains(key.scalar()) && !declares(section, key.scalar())) {
                    String details =
                            written.flow(written.find(section, key.scalar()).orElseThrow());
                    yaml = expanded(section).put(List.of(section, key.scalar()), details);
                }
            }
        }
    }

    private YamlText written(TileSet set) {
        return YamlText.of(source().name(), TileSetWriter.text(set, "", Folder.home(source())));
    }

    private List<YamlPart> entries() {
        return yaml.find("tiles").orElseThrow().items();
    }

    private int indexOf(String id) {
        return entries().stream()
                .map(entry -> entry.at(List.of("id")).map(YamlPart::scalar).orElse(""))
                .toList()
                .indexOf(id);
    }

    private List<String> path(String id) {
        boolean listed = yaml.find("tiles").orElseThrow().type() == YamlPart.Type.LIST;
        return listed ? YamlText.step(TILES, indexOf(id)) : TILES;
    }
}
