package org.tilewright.studio;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.tilewright.batch.Seeds;
import org.tilewright.game.Dealer;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.RuleFile;
import org.tilewright.game.record.GameRecord;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordReader;
import org.tilewright.game.record.Replay;
import org.tilewright.io.InputException;
import org.tilewright.io.OutputFile;
import org.tilewright.io.Source;
import org.tilewright.io.YamlText;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetWriter;
import org.tilewright.tile.art.TileArt;

/**
 * The games being played. Each is also kept in a hidden folder, as a record beside a copy of the rules, tiles and pictures
 * that it began with, so that it outlives the page, the studio and any edit of the design.
 */
final class Sittings {
    static final int IN_MEMORY = 16;
    static final int ON_DISK = 100;

    private static final String HOME = ".games";
    private static final String ID = "[0-9a-f-]{36}";
    private static final String LABEL = "design.txt";
    private static final String RULES = "rules.yaml";
    private static final String TILES = "tiles.yaml";
    private static final String RECORD = "game.jsonl";

    /** A game as a list shows it. {@code played} is when it last moved, in milliseconds since 1970. */
    record Glimpse(String game, List<String> seats, int moves, boolean over, long played) {}

    private final Folder folder;
    private final KeptPictures pictures;
    private final Recent<String, Sitting> held = new Recent<>(IN_MEMORY);

    Sittings(Folder folder) {
        this.folder = folder;
        pictures = new KeptPictures(folder, folder.root().resolve(HOME).resolve("art"));
    }

    static Dealer dealer(long seed) {
        return Dealer.random(Seeds.stream(seed, 0));
    }

    /** Takes in a new game, and forgets the oldest if there are too many. Returns what {@link #keep} does. */
    synchronized String add(Sitting sitting) {
        held.put(sitting.label().id(), sitting);
        List<String> oldest = kept().stream().skip(ON_DISK - 1).toList();
        oldest.forEach(this::delete);
        String failure = keep(sitting);
        if (failure.isEmpty()
                && Design.pictures(sitting.game().tiles()).findAny().isPresent()) {
            // A picture is read when it is first shown, so the game must use the copies from the start.
            held.put(sitting.label().id(), restore(sitting.label().id(), sitting.seed()));
        }
        if (!oldest.isEmpty()) {
            List<String> sets = kept().stream().flatMap(this::tiles).toList();
            pictures.retain(name -> sets.stream().anyMatch(set -> set.contains(name)));
        }
        return failure;
    }

    private Stream<String> tiles(String id) {
        try {
            return Stream.of(part(id, TILES).text());
        } catch (InputException damaged) {
            return Stream.empty();
        }
    }

    /** Writes down how a game stands. Returns why that failed, or nothing: a game can be played in any folder. */
    String keep(Sitting sitting) {
        try {
            Sitting.Label label = sitting.label();
            Path home = folder.resolve(HOME + "/" + label.id());
            Map<Path, OutputFile.Content> files = new LinkedHashMap<>();
            if (!home.resolve(RECORD).toFile().exists()) {
                RuleFile rules = sitting.game().rules();
                TileSet tiles = pictures.keep(rules.tiles());
                YamlText frozen = YamlText.of(RULES, sitting.rulesText())
                        .put(List.of("tiles"), TILES)
                        .set(List.of("name"), rules.name());
                files.put(home.resolve(LABEL), OutputFile.text(label.revision() + "\n" + label.design()));
                files.put(home.resolve(RULES), OutputFile.text(frozen.text()));
                files.put(home.resolve(TILES), OutputFile.text(TileSetWriter.text(tiles, "", home)));
            }
            byte[] line = sitting.line();
            files.put(home.resolve(RECORD), out -> out.write(line));
            folder.write(files);
            return "";
        } catch (InputException unwritable) {
            return "This game will be lost when the studio stops: " + folder.shorten(unwritable.getMessage() + ".");
        }
    }

    synchronized Sitting find(String id) {
        return held.get(id, () -> restore(id, ThreadLocalRandom.current().nextLong()));
    }

    /** The games of a design, the one played last first. */
    List<Glimpse> of(String design) {
        List<Glimpse> found = new ArrayList<>();
        for (String id : kept()) {
            try {
                if (label(id).design().equals(design)) {
                    GameRecord record = record(id);
                    long moves = record.turns().stream()
                            .filter(turn -> turn.player() >= 0)
                            .count();
                    found.add(new Glimpse(
                            id, record.bots(), (int) moves, record.winners().isPresent(), played(id)));
                }
            } catch (InputException damaged) {
                // It cannot be played on, and will go when it is the oldest.
            }
        }
        return found;
    }

    private Sitting restore(String id, long seed) {
        if (!id.matches(ID) || played(id) == 0) {
            throw new Refusal(Refusal.NOT_FOUND, "The studio no longer holds this game. Start another.");
        }
        GameRecord record = record(id);
        RuleFile rules = RuleFile.read(part(id, RULES));
        try {
            Match match = Replay.resume(record.game(rules, rules.source().location()), record, dealer(seed));
            return part(id, RECORD)
                    .location()
                    .check(() -> new Sitting(
                            label(id), rules.source().text(), match, TileArt.of(rules.tiles()), record.bots(), seed));
        } catch (IllegalGame fault) {
            throw part(id, RECORD).location().error(String.valueOf(fault.getMessage()));
        }
    }

    private Sitting.Label label(String id) {
        String[] lines = (part(id, LABEL).text() + "\n").split("\n", 2);
        return new Sitting.Label(id, lines[1].replaceFirst("\n$", ""), lines[0]);
    }

    private GameRecord record(String id) {
        try (RecordReader reader = new RecordReader(part(id, RECORD))) {
            if (!reader.hasNext()) {
                throw part(id, RECORD).location().error("holds no game");
            }
            return reader.next().game();
        }
    }

    private Source part(String id, String name) {
        return folder.source(HOME + "/" + id + "/" + name);
    }

    private File file(String id, String name) {
        return folder.root().resolve(HOME).resolve(id).resolve(name).toFile();
    }

    private long played(String id) {
        return file(id, RECORD).lastModified();
    }

    private List<String> kept() {
        record Dated(String id, long played) {}
        return Stream.of(Objects.requireNonNullElse(file("", "").list(), new String[0]))
                .filter(id -> id.matches(ID))
                .map(id -> new Dated(id, played(id)))
                .sorted(Comparator.comparingLong(Dated::played).reversed())
                .map(Dated::id)
                .toList();
    }

    /** Removes only what {@link #keep} writes. */
    private void delete(String id) {
        if (Source.isInside(folder.root(), file(id, "").toPath())) {
            Stream.of(LABEL, RULES, TILES, RECORD, "")
                    .forEach(name -> file(id, name).delete());
        }
    }
}
