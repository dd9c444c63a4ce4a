package org.tilewright.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;
import org.tilewright.testing.Mutations;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;

class TilesTest extends Served {
    @Test
    void aDoubtfulLetterInATableComesWithTheDesign() throws IOException {
        write("set.csv", "id,edges\na,CCRR\nb,CRCR\nc,CCCR\nd,RRRR\ne,CRRR\nf,CCXX\n");
        String warning = client.get("design", "design", "file:set.csv")
                .ok()
                .at("/warnings/0")
                .asText();
        assertTrue(warning.matches("set.csv:7.*'X'.*"), warning);
    }

    @Test
    void listsTheFoldersFilesAndTheShippedGames() throws IOException {
        write("game.yaml", "name: Mine\ntiles: sets/roads.yaml\n");
        write("sets/roads.yaml", ROADS);
        write("broken.yaml", "tiles: [oops");
        write("sets/spare.csv", "id,edges\nx,RRRR\n");
        write("budget.csv", "item,price\nglue,3\n");
        write("settings.yaml", "colour: red");
        write(".git/c.yaml", ROADS);
        write("game.jsonl", "");
        JsonNode files = client.get("files").ok();
        assertEquals(List.of("broken.yaml", "game.yaml", "sets/spare.csv"), files.findValuesAsText("file"));
        assertEquals("[\"game.jsonl\"]", files.get("records").toString());
        assertTrue(files.get("games").toString().contains("beeing-about"));
    }

    @Test
    void aDesignIsReadAgainWhenAnyOfItsFilesIsSaved() throws IOException {
        write("rules.yaml", "tiles: sets/roads.yaml\n" + POINTS);
        write("sets/roads.yaml", ROADS.substring(0, ROADS.indexOf("tiles:")) + "tiles: list.csv");
        Path list = write("sets/list.csv", "id,edges,count\nx,RRRR,1\n");
        String first = revision("rules.yaml");
        assertEquals(first, revision("rules.yaml"));

        // As many editors do: a new file of the same size, renamed over the old one.
        Files.move(write("draft", "id,edges,count\ny,RRRR,2\n"), list, StandardCopyOption.REPLACE_EXISTING);
        assertNotEquals(first, revision("rules.yaml"));
        JsonNode card =
                client.get("tiles", "design", "file:rules.yaml", "page", 0).ok().at("/cards/0");
        assertEquals("y", card.get("id").asText());
        assertEquals(2, card.get("count").asInt());
    }

    @Test
    void aPageThatWaitsForASaveIsToldOfIt() throws IOException {
        write("roads.yaml", ROADS);
        String known = revision("roads.yaml");
        Object[] waiting = {"design", "file:roads.yaml", "known", known};
        assertEquals(known, client.get("design", waiting).ok().get("revision").asText());
        write("roads.yaml", ROADS.replace("Roads", "Byways"));
        assertEquals("Byways", client.get("design", waiting).ok().get("name").asText());
    }

    @Test
    void aFaultIsShownAtItsLineInTheFileThatHasIt() throws IOException {
        write("rules/game.yaml", "tiles: ../roads.yaml");
        write("roads.yaml", ROADS.replace("road: N E", "raod: N E"));
        JsonNode problem =
                client.get("design", "design", "file:rules/game.yaml").refused(400, "raod");
        assertEquals("roads.yaml:8:26", problem.get("place").asText());
        assertEquals(8, problem.at("/excerpt/3/number").asInt());
        assertEquals(
                "  - {id: bend, count: 2, raod: N E}",
                problem.at("/excerpt/3/text").asText());
    }

    @Test
    void aFaultInTheRulesIsShownBeforeAnyGameIsStarted() throws IOException {
        write("game.yaml", "tiles: trax\nwinner: higest-score");
        JsonNode fault =
                client.get("design/check", "design", "file:game.yaml").ok().get("fault");
        assertEquals(2, fault.get("line").asInt());
        client.get("tiles", "design", "file:game.yaml", "page", 0).ok();
    }

    @Test
    void aFaultInATableIsMarkedInItsCell() throws IOException {
        write("t.csv", "id;edges;count\n\"a;b\";RRRR;many\n");
        JsonNode problem = client.get("design", "design", "file:t.csv").refused(400, "many");
        assertEquals(
                List.of(12, 4),
                List.of(problem.get("column").asInt(), problem.get("width").asInt()));
    }

    @Test
    void findsAndAddsWhatCarcassonneLacks() throws IOException {
        write(
                "set.yaml",
                Source.shipped("carcassonne", Shelf.TILE_SETS).orElseThrow().text());
        JsonNode findings =
                client.get("tiles/findings", "design", "file:set.yaml").ok();
        assertTrue(findings.findValuesAsText("heading").contains("Missing edge patterns: 7 of 24"));
        assertEquals(
                1,
                findings.findValuesAsText("missing").stream()
                        .filter("true"::equals)
                        .count());

        client.post("tiles/missing", "design", "file:set.yaml", "tile", "CRFF").ok();
        client.post("tiles/missing", "design", "file:set.yaml").ok();
        assertEquals(
                List.of("CRFF", "CCFR", "CCRF", "CFCR", "CFFR", "CFRF", "CRCR"),
                saved("set.yaml").tiles().stream().skip(24).map(Tile::id).toList());
    }

    @Test
    void addsEveryMissingTileAndNotOnlyThoseShown() throws IOException {
        write(
                "set.yaml",
                Source.shipped("tantrix", Shelf.TILE_SETS).orElseThrow().text());
        client.post("tiles/missing", "design", "file:set.yaml").ok();
        assertEquals(700, saved("set.yaml").tiles().size());
    }

    @Test
    void theFamilyFormTakesItsOwnHintsAndAnswersInItsOwnWords() throws IOException {
        Object[] hints = "shape hex ports 1 connect none contacts any where any".split(" ", -1);
        assertEquals("14", client.get("family", hints).ok().get("count").asText());
        JsonNode problem = client.get("family", "shape", "hex", "ports", 1, "connect", "none", "distinct", true)
                .refused(400, "“Inside”");
        assertEquals("distinct", problem.get("place").asText());
    }

    @Test
    void savesTheTickedTilesOfAFamily() throws IOException {
        JsonNode tsuro = client.get("family", "shape", "square", "ports", 2, "connect", "pairs")
                .ok();
        assertEquals("35", tsuro.get("count").asText());
        List<String> ticked = tsuro.findValuesAsText("id").subList(3, 6);
        Object[] fields = {
            "shape",
            "square",
            "ports",
            2,
            "connect",
            "pairs",
            "copies",
            4,
            "name",
            "few",
            "ticked",
            String.join("\n", ticked)
        };
        client.post("family/save", fields).ok();
        assertEquals(ticked, saved("few.yaml").tiles().stream().map(Tile::id).toList());
        assertEquals(12, saved("few.yaml").total());
    }

    @Test
    void showsThePentominoes() throws IOException {
        assertEquals(
                "12",
                client.get("family", "shape", "square", "cells", 5, "mirror", true)
                        .ok()
                        .get("count")
                        .asText());
    }

    @Test
    void aPictureIsSentAgainOnlyIfItsTileItsKindOrItsImageChanged() throws IOException {
        String svg =
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' fill='red'/></svg>";
        String set = ROADS + "  - {id: own, image: a.svg}\n";
        write("a.svg", svg);
        write("roads.yaml", set);
        List<String> known = new ArrayList<>();
        assertEquals(List.of("straight", "bend", "own"), redrawn(known));
        write("roads.yaml", set.replace("count: 3", "count: 30").replace("N E", "N W"));
        assertEquals(List.of("bend"), redrawn(known));
        write("a.svg", svg.replace("red", "blue"));
        assertEquals(List.of("own"), redrawn(known));
        write("roads.yaml", set.replace("style: path", "colour: pink"));
        assertEquals(List.of("straight", "bend"), redrawn(known));
    }

    private List<String> redrawn(List<String> known) throws IOException {
        JsonNode gallery = client.get(
                        "tiles", "design", "file:roads.yaml", "page", 0, "known", String.join("\n", known))
                .ok();
        known.addAll(gallery.findValuesAsText("picture"));
        return gallery.findParents("picture").stream()
                .filter(card -> !gallery.get("pictures")
                        .get(card.get("picture").asText())
                        .asText()
                        .isEmpty())
                .map(card -> card.get("id").asText())
                .toList();
    }

    @Test
    void showsTheStartOfAHugeFamily() throws IOException {
        JsonNode found = client.get("family", "shape", "hex", "ports", 3, "kinds", 3, "connect", "none")
                .ok();
        assertEquals("64,573,614", found.get("count").asText());
        assertEquals(FamilyScreen.MAX_SHOWN, found.get("cards").size());
    }

    @Test
    void aMangledFileGivesAGalleryOrAMessage() throws IOException {
        int n = 0;
        for (String text : Mutations.of(ROADS, 60)) {
            write("m" + ++n + ".yaml", text);
            Client.Answer answer = client.get("tiles", "design", "file:m" + n + ".yaml", "page", 0);
            assertTrue(List.of(200, 400).contains(answer.response().statusCode()), answer.response()::body);
        }
    }

    private String revision(String name) throws IOException {
        return client.get("design", "design", "file:" + name)
                .ok()
                .get("revision")
                .asText();
    }

    private TileSet saved(String name) {
        return TileSetReader.read(Source.of(folder.resolve(name)));
    }
}
