package org.tilewright.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.game.RuleFile;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;
import org.tilewright.testing.Run;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;

class TileEditorTest extends Served {
    private static final String DESIGN = "file:set.yaml";
    private static final String HEAD = """
            # My tiles
            shape: square
            size: 40mm
            ports: 3
            kinds: {field: ground, city: area, road: path, well: emblem}
            marks: [flag]
            tiles:
            """;
    private static final byte[] SVG =
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>"
                    .getBytes(UTF_8);

    @Test
    void eachToolChangesOnlyItsPartOfTheLine() throws IOException {
        Path file = write("set.yaml", HEAD + "  - {id: a,   city: N} # mine\n");
        String[][] steps = {
            {"tool=paint paint=road places=0:E,0:W", "city: N, road: E W"},
            {"tool=paint paint=city places=0:S", "city: N / S, road: E W"},
            {"tool=join places=0:N,0:S", "city: N S, road: E W"},
            {"tool=mark paint=flag cell=0 thing=0", "city: N S flag, road: E W"},
            {"tool=paint paint=road places=0:S", "city: N flag, road: E W / S"},
            {"tool=erase places=0:S", "city: N flag, road: E W"},
            {"tool=split cell=0 thing=2", "city: N flag, road: E / W"},
            {"tool=unmark paint=flag cell=0 thing=0", "city: N, road: E / W"},
            {"tool=turn", "city: E, road: N / S"},
            {"tool=mirror", "city: W, road: N / S"},
            {"tool=paint paint=city places=0:", "city: N E S W"},
            {"tool=paint paint=well places=0:", "city: N E S W, well: yes"},
        };
        for (String[] step : steps) {
            edit("tile/draw", "a", (Object[]) step[0].split("[ =]", -1)).ok();
            assertEquals(HEAD + "  - {id: a,   " + step[1] + "} # mine\n", Files.readString(file), step[0]);
        }
    }

    @Test
    void aTileInBlockStyleWithAnEdgePatternKeepsItsComments() throws IOException {
        Path file = write("set.yaml", HEAD + "  - id: a # first\n    edges: CRFR\n    count: 3 # many\n");
        edit("tile/draw", "a", "tool", "erase", "places", "0:E").ok();
        assertEquals(
                HEAD + "  - id: a # first\n    count: 3 # many\n    city: N\n    road: W\n", Files.readString(file));
    }

    @Test
    void cellsAreAddedAndPaintedAndMustHoldTogether() throws IOException {
        write("set.yaml", HEAD + "  - {id: a, city: N E S W}\n");
        edit("tile/draw", "a", "tool", "cell", "x", 1, "y", 0).ok();
        edit("tile/draw", "a", "tool", "cell", "x", 2, "y", 0).ok();
        edit("tile/draw", "a", "tool", "erase", "places", "2:").ok();
        edit("tile/draw", "a", "tool", "cell", "x", 1, "y", 0).refused(422, "hold together");
        assertEquals(
                List.of("city", "city", "field"),
                read().tiles().get(0).body().parts().stream()
                        .map(part -> part.face().edges().get(0))
                        .toList());
    }

    @Test
    void tilesAreDuplicatedNamedCountedAndDeleted() throws IOException {
        Path file = write("set.yaml", HEAD + "  - {id: a, city: N}\n  - {id: b, road: N S} # keep\n");
        assertEquals("a-2", edit("tile/duplicate", "a").ok().get("id").asText());
        edit("tile/set", "a-2", "key", "id", "value", "b").refused(400, "of its own");
        edit("tile/set", "a-2", "key", "count", "value", "many").refused(422, "whole number");
        edit("tile/set", "a-2", "key", "id", "value", "c: #1").ok();
        edit("tile/set", "c: #1", "key", "count", "value", 4).ok();
        edit("tile/delete", "a").ok();
        assertEquals(
                HEAD + "  - {id: \"c: #1\", count: 4, city: N}\n  - {id: b, road: N S} # keep\n",
                Files.readString(file));
    }

    @Test
    void kindsMarksAndNumbersAreMadeAndRecolouredHoweverTheyWereListed() throws IOException {
        write("set.yaml", HEAD + "  - {id: a, city: N}\n");
        edit("set/describe", "a", "section", "kinds", "name", "city", "colour", "#112233", "changed", "colour")
                .ok();
        edit("set/describe", "a", "section", "marks", "name", "coin", "emblem", "star", "fresh", true)
                .ok();
        edit("set/describe", "a", "section", "numbers", "name", "price", "fresh", true)
                .ok();
        edit("set/describe", "a", "section", "kinds", "name", "City", "fresh", true)
                .refused(400, "already");
        edit("set/describe", "a", "section", "kinds", "name", "two words", "fresh", true)
                .refused(422, "one word");
        edit("tile/set", "a", "key", "price", "value", 3).ok();
        TileSet set = read();
        assertEquals(0x112233, set.kind("city").orElseThrow().colour().rgb());
        assertEquals("AREA", set.kind("city").orElseThrow().style().name());
        assertEquals(
                List.of("flag", "coin"),
                set.marks().stream().map(mark -> mark.name()).toList());
        assertEquals(3, set.tiles().get(0).numbers().get("price"));
    }

    @Test
    void aKindOrAMarkIsRenamedInTheTilesAndTheRulesAndNowhereElse() throws IOException {
        String tiles = HEAD + """
                  - {id: road, label: road, road: N S flag} # a road
                  - {id: b, edges: RFRF}
                  - {id: c, cells: (road N S) city, reverse: city (road E W)}
                """;
        String rules = """
                name: The road
                tiles: tiles.yaml
                parameters: {roadPoints: 1, broad: 2} # per road
                scoring: [{when: complete, each: road city, points: "roadPoints * MAX(tiles, broad) + flag"}]
                winner: highest-score
                """;
        Path set = write("tiles.yaml", tiles);
        Path game = write("set.yaml", rules);
        rename("kinds", "road", "City").refused(400, "already has");
        rename("kinds", "road", "max").refused(400, "already use");
        rename("kinds", "road", "a: b").refused(400, "one word");
        rename("kinds", "road", "canal").ok();
        rename("marks", "flag", "lamp").ok();
        assertEquals(
                tiles.replace("road: path", "canal: {style: path, letter: R}")
                        .replace("road: N", "canal: N")
                        .replace("(road", "(canal")
                        .replace("flag", "lamp"),
                Files.readString(set));
        assertEquals(
                rules.replace("roadP", "canalP")
                        .replace("each: road", "each: canal")
                        .replace("flag", "lamp"),
                Files.readString(game));
        client.post("undo", "design", DESIGN).ok();
        client.post("undo", "design", DESIGN).ok();
        assertEquals(tiles + rules, Files.readString(set) + Files.readString(game));

        // Three roads of an edge pattern end at a junction, and three of any other path are joined.
        write("tiles.yaml", tiles.replace("RFRF", "RRRF"));
        rename("kinds", "road", "canal").refused(400, "read differently");
    }

    @Test
    void everyKindAndMarkOfAShippedGameCanBeRenamed() throws IOException {
        for (String game : List.of("carcassonne-traders", "kingdomino", "cascadia", "trax")) {
            String design = "file:"
                    + client.post("new", "name", game, "from", "game:" + game)
                            .ok()
                            .get("name")
                            .asText();
            for (JsonNode paint : client.get("paints", "design", design).ok().get("paints")) {
                String name = paint.get("name").asText();
                client.post(
                                "set/describe",
                                "design",
                                design,
                                "revision",
                                client.get("design", "design", design)
                                        .ok()
                                        .get("revision")
                                        .asText(),
                                "section",
                                paint.get("style").asText().equals("mark") ? "marks" : "kinds",
                                "was",
                                name,
                                "name",
                                "my" + name)
                        .ok();
            }
            assertEquals(
                    "null",
                    client.get("design/check", "design", design)
                            .ok()
                            .get("fault")
                            .toString(),
                    game);
        }
    }

    @Test
    void onlyWhatNoTileHasCanBeRemoved() throws IOException {
        String tile = "  - {id: a, city: N}\n";
        Path file = write("set.yaml", HEAD + tile);
        edit("set/remove", "a", "section", "kinds", "name", "city").refused(422, "still have city: a");
        edit("set/remove", "a", "section", "kinds", "name", "road").ok();
        edit("set/remove", "a", "section", "marks", "name", "flag").ok();
        assertEquals(HEAD.replace("road: path, ", "").replace("marks: [flag]\n", "") + tile, Files.readString(file));
    }

    @Test
    void aTileGetsASecondFaceAndLosesItAndASetCanFlip() throws IOException {
        String typed = HEAD + "  - {id: a, city: E}\n";
        Path file = write("set.yaml", typed);
        edit("tile/faces", "a").ok();
        edit("tile/draw", "a", "reverse", true, "tool", "paint", "paint", "road", "places", "0:N,0:S")
                .ok();
        assertTrue(Files.readString(file).endsWith("{id: a, city: E, reverse: {city: W, road: N S}}\n"));
        edit("tile/faces", "a").ok();
        edit("set/flip", "a", "flip", true).ok();
        assertTrue(read().flip());
        edit("set/flip", "a", "flip", false).ok();
        assertEquals(typed, Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void lineEndingsAndTheByteOrderMarkStayAndUndoRestoresEveryByte(String ending) throws IOException {
        String typed = "\ufeff" + (HEAD + "  - {id: é, city: N}\n").replace("\n", ending);
        Path file = write("set.yaml", typed);
        edit("tile/duplicate", "é").ok();
        String changed = typed + "  - {id: é-2, city: N}" + ending;
        assertEquals(changed, Files.readString(file));
        assertEquals(
                "duplicating é",
                client.post("undo", "design", DESIGN).ok().get("redo").asText());
        assertEquals(typed, Files.readString(file));
        client.post("redo", "design", DESIGN).ok();
        assertEquals(changed, Files.readString(file));
    }

    @Test
    void neitherAnEditNorAnUndoOverwritesAnotherEditorsSave() throws IOException {
        write("set.yaml", HEAD + "  - {id: a, city: N}\n");
        JsonNode seen = edit("tile/duplicate", "a").ok();
        String theirs = HEAD + "  - {id: a, city: S}\n  - {id: b}\n";
        Path file = replace("set.yaml", theirs);
        client.post(
                        "tile/delete",
                        "design",
                        DESIGN,
                        "tile",
                        "a",
                        "revision",
                        seen.get("revision").asText())
                .refused(410, "meanwhile");
        client.post("undo", "design", DESIGN).refused(410, "set.yaml was changed meanwhile");
        assertEquals(theirs, Files.readString(file));
    }

    @Test
    void whatWasDrawnIsTheUsersOwnAndNoCommandReplacesIt() throws IOException {
        Path file = write("set.yaml", HEAD + "  - {id: a, city: N}\n");
        edit("tile/duplicate", "a").ok();
        Run.of("enumerate", "--shape", "hex", "-o", file);
        assertEquals(List.of("a", "a-2"), read().tiles().stream().map(Tile::id).toList());
    }

    @Test
    void aPictureIsKeptBesideTheSetUnderASafeNameOfItsOwn() throws IOException {
        write("set.yaml", HEAD + "  - {id: a, city: N}\n");
        Path theirs = write("art/my-hill.svg", "mine");
        picture("../../My Hill.SVG", SVG).ok();
        assertEquals(
                folder.resolve("art/my-hill-2.svg").toRealPath(),
                read().tiles().get(0).look().image().toRealPath());
        assertEquals("mine", Files.readString(theirs));

        picture("page.html", SVG).refused(422, "PNG");
        picture("text.png", "no picture".getBytes(UTF_8)).refused(422, "");
        picture("huge.png", new byte[TileEditor.MAX_PICTURE_BYTES + 1]).refused(413, "20 MB");
        try (Stream<Path> kept = Files.list(folder.resolve("art"))) {
            assertEquals(2, kept.count());
        }
    }

    @Test
    void aPictureFollowsNoLinkOutOfTheFolder() throws IOException {
        write("set.yaml", HEAD + "  - {id: a, city: N}\n");
        Files.createSymbolicLink(folder.resolve("art"), outside);
        picture("hill.svg", SVG).refused(400, "outside");
        assertFalse(Files.exists(outside.resolve("hill.svg")));
    }

    @Test
    void aSpreadsheetIsNeverRewrittenButCanBeCopied() throws IOException {
        String table = "id;edges;count;my notes\ngate;CRFR;4;nice\n";
        Path csv = write("t.csv", table);
        Path rules = write("set.yaml", "tiles: t.csv # here\n" + POINTS);
        edit("tile/duplicate", "gate").refused(422, "spreadsheet");
        client.post("tiles/missing", "design", DESIGN, "tile", "FFFF").ok();
        assertTrue(edit("set/adopt", "gate").ok().get("editable").asBoolean());
        edit("tile/duplicate", "gate").ok();
        assertEquals(9, RuleFile.read(Source.of(rules)).tiles().total());
        assertEquals(table, Files.readString(csv));
        assertTrue(Files.readString(rules).contains("] # here"));
    }

    /** Turning goes through the writer and the splicing for whatever any shipped set has on its tiles. */
    @Test
    void aTileOfEveryShippedSetCanBeTurned() throws IOException {
        for (String name : Shelf.TILE_SETS.names()) {
            write(
                    "set.yaml",
                    Source.shipped(name, Shelf.TILE_SETS).orElseThrow().text());
            TileSet before = read();
            Tile tile = before.tiles().get(before.tiles().size() / 2);
            client.get("paints", "design", DESIGN).ok();
            edit("tile/draw", tile.id(), "tool", "turn").ok();
            Tile turned = read().tile(tile.id()).orElseThrow();
            assertEquals(tile.body().rotated(1).sorted(), turned.body().sorted(), name);
            assertEquals(
                    List.of(tile.numbers(), tile.categories(), tile.look()),
                    List.of(turned.numbers(), turned.categories(), turned.look()),
                    name);
        }
    }

    private Client.Answer edit(String path, String tile, Object... fields) throws IOException {
        Stream<Object> which = Stream.of("design", DESIGN, "tile", tile, "revision", revision());
        return client.post(path, Stream.concat(which, Stream.of(fields)).toArray());
    }

    private Client.Answer rename(String section, String was, String name) throws IOException {
        return edit("set/describe", "", "section", section, "was", was, "name", name);
    }

    private Client.Answer picture(String name, byte[] bytes) throws IOException {
        return client.upload(
                "tile/picture", bytes, "design", DESIGN, "tile", "a", "revision", revision(), "name", name);
    }

    private String revision() throws IOException {
        return client.get("design", "design", DESIGN).ok().get("revision").asText();
    }

    private TileSet read() {
        return TileSetReader.read(Source.of(folder.resolve("set.yaml")));
    }
}
