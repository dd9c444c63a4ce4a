package org.tilewright.studio;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.io.InputException;
import org.tilewright.io.Location;
import org.tilewright.io.Node;
import org.tilewright.io.OutputFile;
import org.tilewright.io.Source;
import org.tilewright.io.Spelling;
import org.tilewright.io.YamlText;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;
import org.tilewright.tile.TileSetWriter;

/** The changes that several screens make to a design: finds the file that each belongs in, and makes it one step. */
final class DesignEdits {
    private static final List<String> TILES = List.of("tiles");

    /** The ids that new tiles were given. */
    record Added(List<String> ids) {}

    private final Designs designs;
    private final Folder folder;
    private final History history;

    DesignEdits(Designs designs, Folder folder, History history) {
        this.designs = designs;
        this.folder = folder;
        this.history = history;
    }

    /** Those of a design's sets that can be edited. */
    static List<SetFile> sets(Design design) {
        return design.tileSources().stream()
                .flatMap(source -> SetFile.open(source).stream())
                .toList();
    }

    /** Whether a tile is written in one of the folder's YAML files. */
    static boolean isEditable(Tile tile) {
        String file = tile.location().file();
        return Path.of(file).isAbsolute() && OutputFile.extension(file).matches("ya?ml");
    }

    static SetFile holder(List<SetFile> sets, String id) {
        return sets.stream().filter(set -> set.has(id)).findFirst().orElseThrow(DesignEdits::notEditable);
    }

    static Refusal notEditable() {
        return new Refusal(
                Refusal.NOT_ALLOWED,
                "These tiles are shipped, or kept in a spreadsheet. The Tiles screen offers a copy that can be edited.");
    }

    /** Writes the sets. A change that would not read back is refused, with no place since it was never in a file. */
    void commit(String design, String label, List<SetFile> sets) {
        history.change(design, label, rewrites(sets));
    }

    /** Writes the sets with a kind or a mark renamed in them, and in the rules. */
    void rename(String name, String section, Renaming renaming, List<SetFile> sets) {
        Design design = designs.open(name);
        if (Stream.of(
                                design.tiles().kind(renaming.to()),
                                design.tiles().mark(renaming.to()),
                                design.tiles().trait(renaming.to()))
                        .anyMatch(Optional::isPresent)
                && !Spelling.same(renaming.from(), renaming.to())) {
            throw Location.of("name").error("the set already has '" + renaming.to() + "'");
        }
        TileSetReader.checkNames(List.of(Node.ofText(Location.of("name"), renaming.to())));
        if (sets(design).size() < design.tileSources().size()) {
            throw notEditable();
        }
        sets.forEach(set -> set.rename(section, renaming));
        List<History.Rewrite> rewrites = rewrites(sets);
        if (design.ruleFile().isPresent()) {
            TextFile rules = new TextFile(design.source());
            rewrites.add(rules.rewrite(renaming.inRules(rules.yaml()).text()));
        }
        history.change(name, "renaming " + renaming.from(), rewrites);
    }

    private static List<History.Rewrite> rewrites(List<SetFile> sets) {
        try {
            return new ArrayList<>(sets.stream().map(SetFile::rewrite).toList());
        } catch (InputException fault) {
            throw new Refusal(Refusal.NOT_ALLOWED, "Not changed: " + fault.reason());
        }
    }

    /** Puts tiles into a design's first set that can be edited or, if none can, into a new one. */
    Added add(String name, TileSet more) {
        Design design = designs.open(name);
        Path home = Folder.home(design.source());
        Set<String> taken = ids(design.tiles());
        List<Tile> renamed = more.tiles().stream()
                .map(tile -> tile.withId(unusedId(tile.id(), taken)))
                .toList();
        TileSet both = design.tiles().plus(more.withTiles(renamed).withName("the new ones"), Location.of(""));
        TileSet added = both.withTiles(
                both.tiles().subList(design.tiles().tiles().size(), both.tiles().size()));
        String label = renamed.size() == 1 ? "adding " + renamed.get(0).id() : "adding " + renamed.size() + " tiles";
        Optional<SetFile> set = sets(design).stream().findFirst();
        if (set.isPresent()) {
            set.get().add(added);
            commit(name, label, List.of(set.get()));
        } else if (design.ruleFile().isPresent()) {
            TextFile rules = new TextFile(design.source());
            String file = create(design, TileSetWriter.text(added, "Added in the studio.", home));
            history.change(
                    name,
                    label,
                    List.of(rules.rewrite(rules.yaml()
                            .add(TILES, List.of(file), Integer.MAX_VALUE)
                            .text())));
        } else {
            throw notEditable();
        }
        return new Added(renamed.stream().map(Tile::id).toList());
    }

    /** Gives a game its own copy of each set that is shipped or kept in a spreadsheet, which stays as it is. */
    void adopt(String name) {
        Design design = designs.open(name);
        Path home = Folder.home(design.source());
        List<Source> sources = design.rules().tileSources();
        TextFile rules = new TextFile(design.source());
        YamlText yaml = rules.yaml();
        boolean listed = yaml.find("tiles").orElseThrow().isCollection();
        for (int n = 0; n < sources.size(); n++) {
            Source source = sources.get(n);
            if (SetFile.open(source).isEmpty()) {
                String text = source.file().isEmpty()
                        ? source.text()
                        : TileSetWriter.text(
                                TileSetReader.read(source), "Copied from " + folder.shorten(source.name()), home);
                yaml = yaml.set(listed ? YamlText.step(TILES, n) : TILES, create(design, text));
            }
        }
        history.change(name, "copying the tiles", List.of(rules.rewrite(yaml.text())));
    }

    private synchronized String create(Design design, String text) {
        Path file = folder.unused(Folder.home(design.source()), design.source().stem() + "-tiles", ".yaml");
        folder.write(Map.of(file, OutputFile.text(text)));
        return String.valueOf(file.getFileName());
    }

    /** Gives parameters other values, and tiles other numbers of copies. */
    void set(String name, String label, Map<String, String> parameters, Map<String, Integer> copies) {
        Design design = designs.open(name);
        List<SetFile> sets = copies.isEmpty() ? List.of() : sets(design);
        Map<String, Integer> extra = new LinkedHashMap<>();
        copies.forEach((id, count) -> extra.put(
                id,
                count
                        - design.tiles()
                                .tile(id)
                                .orElseThrow(() -> Refusal.changedMeanwhile("The design"))
                                .count()));
        for (SetFile set : sets) {
            // Two sets may both have copies of a tile, and the first takes the difference.
            for (Tile tile : set.read().tiles()) {
                Integer more = extra.remove(tile.id());
                if (more != null && more != 0) {
                    set.set(tile.id(), "count", String.valueOf(tile.count() + more));
                }
            }
        }
        if (extra.values().stream().anyMatch(more -> more != 0)) {
            throw notEditable();
        }
        List<History.Rewrite> rewrites = rewrites(sets);
        TextFile rules = new TextFile(design.source());
        YamlText yaml = rules.yaml();
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            yaml = yaml.set(List.of("parameters", parameter.getKey()), parameter.getValue());
        }
        rewrites.add(rules.rewrite(yaml.text()));
        history.change(name, label, rewrites);
    }

    static Set<String> ids(TileSet set) {
        return set.tiles().stream().map(Tile::id).collect(Collectors.toCollection(HashSet::new));
    }

    /** The wanted id, or it with a number, which is then taken too. */
    static String unusedId(String wanted, Set<String> taken) {
        String id = wanted;
        for (int n = 2; !taken.add(id); n++) {
            id = wanted.replaceFirst("-\\d{1,3}$", "") + "-" + n;
        }
        return id;
    }
}
