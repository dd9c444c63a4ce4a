package org.tilewright.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tilewright.io.Yaml;
import org.tilewright.testing.Run;

@Timeout(300)
class LabTest extends Served {
    private static final int ENDLESS = 10_000_000;

    @Test
    void aSimulationGivesTheCommandLinesReport() throws IOException {
        JsonNode run = start("game:carcassonne", 20, "bots", "greedy,random", "set.followers", 5);
        assertEquals(written("simulate carcassonne --bots greedy,random --set followers=5"), report(run));
        assertEquals(
                "attachment; filename*=UTF-8''carcassonne-report.html",
                client.get("lab/report", "run", id(run), "download", true).header("Content-Disposition"));
    }

    @Test
    void aComparisonGivesTheCommandLinesReport() throws IOException {
        String page = report(start("game:carcassonne", 20, "question", "compare", "set.followers", 2));
        assertEquals(written("compare carcassonne --set followers=2"), page);
        assertTrue(page.contains("B changes followers") && page.contains("between the best seat and the worst"));
        assertEquals(
                written("compare carcassonne carcassonne-inns"),
                report(start("game:carcassonne", 20, "question", "compare", "other", "game:carcassonne-inns")));
    }

    @Test
    void aCancelledRunReportsTheGamesThatWerePlayed() throws IOException {
        JsonNode run = start("game:trax", ENDLESS);
        await(run, status -> status.get("done").asInt() > 0);
        client.get("lab/report", "run", id(run)).refused(404, "no report");
        client.post("lab/cancel", "run", id(run)).ok();
        JsonNode ended = ended(run);
        String count = ended.get("status").asText().replaceFirst("Cancelled after (\\S+) of 10,000,000 games", "$1");
        assertTrue(report(run).contains(count + " game"), ended::toString);
    }

    @Test
    void aNewRunCancelsTheLast() throws IOException {
        JsonNode first = start("game:carcassonne", ENDLESS, "bots", "mcts:1000");
        start("game:trax", 1);
        assertTrue(ended(first).get("status").asText().startsWith("Cancelled"));
    }

    @Test
    void aBadFormIsRefusedBeforeAnyGameIsPlayed() throws IOException {
        post("game:trax", ENDLESS + 1).refused(400, "10");
        post("game:trax", 1, "bots", "gredy").refused(400, "greedy");
        post("game:trax", 1, "bots", "greedy random random").refused(400, "2 seats");
        post("game:tsuro", 1, "players", 3, "question", "compare", "other", "game:trax")
                .refused(400, "3");
        post("game:trax", 1, "question", "compare").refused(422, "another value");
        post("set:trax", 1).refused(400, "needs a rule file");
        post("game:trax", 1, "other", "file:../rules.yaml").refused(400, "outside");
    }

    @Test
    void aFaultThatOnlyPlayFindsIsShownAtItsLine() throws IOException {
        write("rules.yaml", "tiles: tantrix\n" + POINTS.replace("points: 1", "points: 1 / (neighbours - 2)"));
        // The fault may come before the start is answered, or after.
        Client.Answer answer = post("file:rules.yaml", 50);
        while (answer.response().body().contains("\"running\":true")) {
            answer = client.get("lab", "run", id(answer.ok()));
        }
        assertEquals(2, answer.refused(400, "zero").get("line").asInt());
    }

    @Test
    void usersTextStaysTextInAReportThatCanRunNoScript() throws IOException {
        write("rules.yaml", "name: " + Yaml.quote("<script>x</script>") + "\ntiles: tantrix\n" + POINTS);
        JsonNode run = start("file:rules.yaml", 2);
        String page = report(run);
        assertTrue(page.contains("&lt;script&gt;x"));
        assertFalse(page.contains("<script"));
        assertTrue(client.get("lab/report", "run", id(run))
                .header("Content-Security-Policy")
                .endsWith("sandbox"));
    }

    /** With one point a tile, each of two players scores half the tiles times {@code each}. */
    @Test
    void whatTuningFindsGoesIntoTheFilesAndMakesTheReportStale() throws IOException {
        Path tiles = write("roads.yaml", ROADS);
        String text = "tiles: roads.yaml\nparameters: {each: 1} # mine\n" + POINTS.replace("1", "each");
        Path rules = write("rules.yaml", text);
        JsonNode run = start(
                "file:rules.yaml",
                50,
                "question",
                "tune",
                "goal1",
                "score",
                "least1",
                7,
                "most1",
                8,
                "vary.each",
                "1 to 5");
        assertEquals("[\"Change each from 1 to 3\"]", ended(run).get("offers").toString());
        assertFalse(ended(run).get("stale").asBoolean());
        assertTrue(client.post("lab/apply", "run", id(run), "offer", 0)
                .ok()
                .get("stale")
                .asBoolean());
        assertEquals(text.replace("each: 1", "each: 3"), Files.readString(rules));

        run = ended(
                start("file:rules.yaml", 50, "question", "tune", "goal1", "turns", "least1", 8, "counts", "2 to 4"));
        client.post("lab/apply", "run", id(run), "offer", 0).ok();
        assertEquals(ROADS.replaceAll("count: .", "count: 4"), Files.readString(tiles));
    }

    @Test
    void aSuggestedTileGoesIntoTheGame() throws IOException {
        String design = "file:"
                + client.post("new", "name", "c", "from", "game:carcassonne")
                        .ok()
                        .get("name")
                        .asText();
        JsonNode run = ended(start(design, 300, "question", "suggest", "copies", 2));
        int last = run.get("offers").size() - 1;
        client.post("lab/apply", "run", id(run), "offer", last).ok();
        String id = run.get("offers").get(last).asText().replace("Add ", "");
        assertTrue(Files.readString(folder.resolve("c/c-tiles.yaml")).contains("{id: " + id + ", count: 2,"));
    }

    @Test
    void aSweepAndALadderGiveTheCommandLinesReports() throws IOException {
        assertEquals(
                written("sweep trax --vary rows=4,5"),
                report(start("game:trax", 20, "question", "sweep", "vary.rows", "4, 5")));
        Path rules = write("rules.yaml", "tiles: trax\nend: [turns: 1]\n" + POINTS);
        assertEquals(written("ladder", rules), report(start("file:rules.yaml", 20, "question", "ladder")));
    }

    private String written(String command, Object... more) throws IOException {
        Path page = outside.resolve("report.html");
        Stream<Object> words = Stream.of(command.split(" ", -1), more, "--games 20 --seed 1 --report".split(" ", -1))
                .flatMap(Stream::of);
        Run.of(Stream.concat(words, Stream.of(page)).toArray()).ok();
        return Files.readString(page);
    }

    private Client.Answer post(String design, int games, Object... more) throws IOException {
        Stream<Object> fields = Stream.of(
                "design", design, "games", games, "players", 2, "bots", "random", "seed", 1, "question", "simulate");
        return client.post("lab/start", Stream.concat(fields, Stream.of(more)).toArray());
    }

    private JsonNode start(String design, int games, Object... more) throws IOException {
        return post(design, games, more).ok();
    }

    private String report(JsonNode run) throws IOException {
        assertTrue(ended(run).get("reported").asBoolean());
        return client.get("lab/report", "run", id(run)).response().body();
    }

    private JsonNode ended(JsonNode run) throws IOException {
        return await(run, status -> !status.get("running").asBoolean());
    }

    private JsonNode await(JsonNode run, Predicate<JsonNode> condition) throws IOException {
        JsonNode status = run;
        while (!condition.test(status)) {
            status = client.get("lab", "run", id(run)).ok();
        }
        return status;
    }

    private static String id(JsonNode run) {
        return run.get("run").asText();
    }
}
