package org.tilewright.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tilewright.game.RuleFile;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;
import org.tilewright.io.YamlText;

class RuleEditorTest extends Served {
    private static final String RULES = """
            # Mine
            tiles: roads.yaml
            parameters:
              each: 1 # for a tile
            scoring:
              - laid: {points: each}
            winner: highest-score
            """;

    private String design = "file:game.yaml";

    @Test
    void aNewGameIsPlayableListedOnceAndReplacesNothing() throws IOException {
        for (String shape : List.of("square", "hex")) {
            design = "file:"
                    + client.post("new", "name", "../Wild: Woods", "from", "blank:" + shape)
                            .ok()
                            .get("name")
                            .asText();
            assertEquals(shape, read().game().tiles().frame().shape().toString());
        }
        JsonNode listed = client.get("files").ok().get("designs");
        assertEquals(
                List.of("wild-woods/wild-woods.yaml", "wild-woods-2/wild-woods-2.yaml"),
                listed.findValuesAsText("file"));
        assertEquals("../Wild: Woods", listed.at("/0/name").asText());
    }

    @Test
    void everyShippedGameCanBeCopiedWithItsTilesAndComments() throws IOException {
        for (String game : Shelf.RULES.names()) {
            design = "file:"
                    + client.post("new", "name", "Mine", "from", "game:" + game)
                            .ok()
                            .get("name")
                            .asText();
            RuleFile shipped = RuleFile.read(game);
            assertEquals(shipped.tiles().total(), read().game().tiles().total(), game);
            assertTrue(read().tileSources().stream().allMatch(set -> set.file().isPresent()), game);
            assertEquals(
                    shipped.source().text().lines().findFirst(),
                    sheet().get("text").asText().lines().findFirst());
            assertFalse(sheet().get("form").isNull(), game);
            String revision =
                    client.get("design", "design", design).ok().get("revision").asText();
            String tile = shipped.tiles().tiles().get(0).id();
            client.post("tile/duplicate", "design", design, "tile", tile, "revision", revision)
                    .ok();
            assertEquals(
                    shipped.tiles().tiles().size() + 1,
                    read().game().tiles().tiles().size(),
                    game);
        }
        assertEquals(
                Shelf.RULES.names().size(),
                client.get("files").ok().get("designs").size());
    }

    @Test
    void everyFieldOfEveryShippedGameCanBeTypedInAndChangesNoOther() {
        for (String game : Shelf.RULES.names()) {
            YamlText yaml = YamlText.of(
                    game, Source.shipped(game, Shelf.RULES).orElseThrow().text());
            Map<List<String>, String> values = values(yaml);
            values.forEach((path, value) -> {
                Map<List<String>, String> expected = new HashMap<>(values);
                expected.put(path, "MAX(1, 2) + " + value);
                assertEquals(expected, values(yaml.set(path, expected.get(path))), game + path);
            });
        }
    }

    private static Map<List<String>, String> values(YamlText yaml) {
        return RuleForm.of(yaml).stream()
                .flatMap(RuleForm.Field::all)
                .filter(field -> field.value() != null && !field.value().isEmpty())
                .collect(Collectors.toMap(RuleForm.Field::path, RuleForm.Field::value));
    }

    @Test
    void aTileSetBecomesAGame() throws IOException {
        write("sets/roads.yaml", ROADS);
        design = "file:"
                + client.post("new", "name", "Roads", "from", "file:sets/roads.yaml")
                        .ok()
                        .get("name")
                        .asText();
        assertEquals("file:sets/roads-2.yaml", design);
        assertEquals(5, read().game().tiles().total());
    }

    @Test
    void typingIsSavedEvenWithAFaultWhichIsLocated() throws IOException {
        Path file = game(RULES.replace("\n", "\r\n"));
        String typed = RULES.replace("highest", "higest");
        JsonNode fault = type(sheet(), typed).ok().get("fault");
        assertEquals("game.yaml 7 9", fault.get("file").asText() + " " + fault.get("line") + " " + fault.get("column"));
        assertEquals(typed.replace("\n", "\r\n"), Files.readString(file));

        JsonNode broken = type(sheet(), "tiles: [roads.yaml").ok();
        assertTrue(broken.get("form").isNull());
        assertTrue(type(broken, RULES).ok().get("fault").isNull());
    }

    @Test
    void nothingIsWrittenOverAChangeMadeMeanwhileOrOutsideTheDesign() throws IOException {
        Path file = game(RULES);
        JsonNode seen = sheet();
        replace("game.yaml", RULES + "# theirs\n");
        type(seen, "mine").refused(410, "meanwhile");
        change(seen, "rules/remove", "path", "winner").refused(410, "meanwhile");
        assertEquals(RULES + "# theirs\n", Files.readString(file));

        Path secret = Files.writeString(outside.resolve("secret.yaml"), ROADS);
        Files.createSymbolicLink(folder.resolve("link.yaml"), secret);
        write("notes.txt", "notes");
        write("game.yaml", "tiles: [../secret.yaml, link.yaml, notes.txt]");
        assertEquals("[\"game.yaml\"]", sheet().get("files").toString());
        for (String name : List.of("../secret.yaml", "link.yaml", "notes.txt", "roads.yaml")) {
            client.upload("rules/text", new byte[1], "design", design, "file", name)
                    .refused(404, "no such");
        }
        client.get("rules", "design", "file:notes.txt").refused(404, "no such");
        design = "game:trax";
        type(sheet(), "mine").refused(422, "shipped");
        type(sheet(), "x".repeat(TextFile.MAX_BYTES + 1)).refused(413, "2 MB");
    }

    @Test
    void theFormChangesAddsAndRemovesAndKeepsComments() throws IOException {
        Path file = game(RULES);
        assertEquals("for a tile", sheet().at("/form/3/fields/0/remark").asText());
        change(sheet(), "rules/set", "path", "parameters\neach", "value", 2).ok();
        change(sheet(), "rules/set", "path", "scoring\n0\nlaid\npoints", "value", "MAX(each, 1)")
                .ok();
        change(sheet(), "rules/set", "path", "about", "value", "Roads: #1").ok();
        assertEquals(
                RULES.replace("each: 1", "each: 2").replace("points: each", "points: \"MAX(each, 1)\"")
                        + "about: \"Roads: #1\"\n",
                Files.readString(file));
        change(sheet(), "rules/remove", "path", "scoring\n0\nlaid").ok();
        assertFalse(Files.readString(file).contains("scoring"));
    }

    @Test
    void everyRecipeWorksInANewGameInItsOwnKinds() throws IOException {
        design = "file:"
                + client.post("new", "name", "Mine", "from", "blank:square")
                        .ok()
                        .get("name")
                        .asText();
        String start = sheet().get("text").asText();
        JsonNode recipes = client.get("rules/recipes", "design", design).ok();
        assertTrue(recipes.size() > 5);
        List<String> faults = new ArrayList<>();
        for (int n = 0; n < recipes.size(); n++) {
            if (recipes.get(n).get("strangers").valueStream().anyMatch(JsonNode::isEmpty)) {
                continue; // The page says what the tiles lack.
            }
            List<Object> fields = new ArrayList<>(List.of("recipe", n));
            recipes.get(n)
                    .get("strangers")
                    .properties()
                    .forEach(name -> fields.addAll(List.of(
                            "for." + name.getKey(), name.getValue().get(0).asText())));
            JsonNode after = change(sheet(), "rules/recipe", fields.toArray()).ok();
            if (!after.get("fault").isNull()) {
                faults.add(recipes.get(n).get("title") + ": " + after.at("/fault/message"));
            }
            assertNotEquals(start, after.get("text").asText());
            client.post("undo", "design", design).ok();
            assertEquals(start, sheet().get("text").asText());
        }
        assertEquals(List.of(), faults);
    }

    @Test
    void aRecipeSaysInPlainWordsWhatItWouldDoToAnyKindAndWritesNothing() throws IOException {
        design = "file:"
                + client.post("new", "name", "Mine", "from", "blank:square")
                        .ok()
                        .get("name")
                        .asText();
        JsonNode start = sheet();
        JsonNode recipes = client.get("rules/recipes", "design", design).ok();
        int n = recipes.findValuesAsText("title").indexOf("Whoever has the most pieces on a road");
        assertEquals("road", recipes.at("/" + n + "/strangers/road/0").asText());
        JsonNode outcome = client.get("rules/outcome", "design", design, "recipe", n, "for.road", "forest")
                .ok();
        assertTrue(outcome.get("added").toString().contains("A walker goes on a forest"), outcome::toString);
        assertTrue(outcome.get("removed").toString().contains("When you complete a forest"), outcome::toString);
        assertFalse(outcome.toString().contains("highest score"));
        assertEquals(start, sheet());
    }

    @Test
    void theFormOffersWhatEachFieldCanHold() throws IOException {
        game(RULES + "supply: {hand: 2, stuck: pass, hidden: no}\nend: [nothing-fits, idle-round]");
        assertTrue(choices("scoring\n0\nlaid\npoints").containsAll(List.of("road", "each", "neighbours", "IF")));
        assertEquals(List.of("road", "region"), choices("scoring\n0\neach").subList(0, 2));
        assertTrue(choices("events\n0\nwhen").containsAll(List.of("laid", "complete", "end")));
        assertEquals(List.of(), choices("parameters\neach"));
        assertEquals(
                List.of("points", "winner", "stuck", "hidden"),
                RuleForm.of(YamlText.of("", sheet().get("text").asText())).stream()
                        .flatMap(RuleForm.Field::all)
                        .filter(field -> field.worded() && field.value() != null)
                        .map(RuleForm.Field::label)
                        .toList());
        for (String word : choices("supply\nstuck")) {
            assertTrue(
                    change(sheet(), "rules/set", "path", "supply\nstuck", "value", word)
                            .ok()
                            .get("fault")
                            .isNull(),
                    word);
        }
        List<String> keys = client.get("rules/keys", "path", "scoring\n0").ok().findValuesAsText("word");
        assertTrue(
                keys.containsAll(List.of("if", "to")) && !keys.contains("laid") && !keys.contains("turns"),
                keys::toString);
    }

    private List<String> choices(String path) throws IOException {
        return client.get("rules/choices", "design", design, "path", path).ok().findValuesAsText("word");
    }

    @Test
    void wordsHaveTheManualsMeaningForTheirSectionAndTheRulesSayWhoWins() throws IOException {
        JsonNode meaning =
                client.get("rules/meaning", "design", "game:carcassonne").ok();
        assertTrue(meaning.get("rulebook").findValuesAsText("heading").contains("Who wins"));
        assertTrue(meaning("start", "supply").contains("before play"));
        assertTrue(meaning("name", "").contains("game's name"));
        assertTrue(meaning("name", "scoring").contains("heading"));
        assertTrue(meaning("lay", "turn").startsWith("Lays a tile"));
        assertTrue(meaning.get("terms").findValuesAsText("word").containsAll(List.of("TABLE", "stopped", "city")));
        assertTrue(Language.terms().stream().noneMatch(term -> term.meaning().isEmpty()));
    }

    private static String meaning(String word, String section) {
        return Language.terms().stream()
                .filter(term -> term.word().equals(word) && term.under().contains(section))
                .findFirst()
                .orElseThrow()
                .meaning();
    }

    /** Each of the two players lays half of five tiles, whatever else happens. */
    @Test
    void theQuickTestSaysWhatMovedAndNothingElse() throws IOException {
        game(RULES);
        assertFalse(client.get("trial", "design", design).ok().get("compared").asBoolean());
        change(sheet(), "rules/set", "path", "parameters\neach", "value", 4).ok();
        JsonNode trial = client.get("trial", "design", design).ok();
        assertEquals(
                "{\"label\":\"Score\",\"share\":false,\"now\":10.0,\"before\":2.5}",
                measure(trial, "Score").toString());
        assertTrue(measure(trial, "Turns a game").get("before").isNull());
    }

    private static JsonNode measure(JsonNode trial, String label) {
        return trial.findParents("label").stream()
                .filter(one -> one.get("label").asText().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private Path game(String rules) throws IOException {
        write("roads.yaml", ROADS);
        return write("game.yaml", rules);
    }

    private RuleFile read() {
        return RuleFile.read(Source.of(folder.resolve(design.substring("file:".length()))));
    }

    private JsonNode sheet() throws IOException {
        return client.get("rules", "design", design).ok();
    }

    private Object[] on(JsonNode sheet, Object... fields) {
        Stream<Object> which = Stream.of(
                "design",
                design,
                "file",
                sheet.get("file").asText(),
                "version",
                sheet.get("version").asText());
        return Stream.concat(which, Stream.of(fields)).toArray();
    }

    private Client.Answer type(JsonNode sheet, String text) throws IOException {
        return client.upload("rules/text", text.getBytes(UTF_8), on(sheet));
    }

    private Client.Answer change(JsonNode sheet, String path, Object... fields) throws IOException {
        return client.post(path, on(sheet, fields));
    }
}
