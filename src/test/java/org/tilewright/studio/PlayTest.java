package org.tilewright.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.draw.Colour;
import org.tilewright.game.RuleFile;
import org.tilewright.io.Shelf;
import org.tilewright.testing.Run;

class PlayTest extends Served {
    private final Random random = new Random(1);

    static List<String> shippedGames() {
        return Shelf.RULES.names();
    }

    @ParameterizedTest
    @MethodSource("shippedGames")
    void aWholeGameCanBePlayedFromWhatTheViewOffersAcrossARestart(String game) throws IOException {
        int players = RuleFile.read(game).players().usual();
        JsonNode view = play(startGame(game, "human" + " random".repeat(players - 1)), 7);
        restart();
        assertEquals(view, client.get("play", "game", view.get("game").asText()).ok());
        client.get("play/setting", "game", view.get("game").asText()).ok();
        String art = view.get("art").valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
        assertEquals(
                view.get("art").size(),
                client.get("play/art", "game", view.get("game").asText(), "art", art)
                        .ok()
                        .size());
        view = playOut(view);
        assertTrue(view.get("status").asText().contains("The game ended"));
        save(view);
        Run.of("replay", game, folder.resolve("game.jsonl")).ok();
    }

    @Test
    void aStuckPlayerExchangesOrPasses() throws IOException {
        writeBlockedGame();
        JsonNode view = client.post("play/start", "design", "file:rules.yaml", "seats", "human human", "seed", 1)
                .ok();
        view = client.change(view, "act", "verb", "exchange", "items", "road\nroad")
                .ok();
        assertEquals("Player 1 exchanged 2 tiles", view.at("/log/0/text").asText());
        view = client.change(view, "act", "verb", "pass").ok();
        assertTrue(view.at("/log/0/text").asText().endsWith("passed"));
    }

    @Test
    void aTileThatFitsNowhereIsDiscarded() throws IOException {
        write("set.csv", "id,edges,count\ncity,CCCC,2\nroad,RRRR,1\n");
        write("rules.yaml", "tiles: set.csv\nsupply: {start: city}\n" + POINTS);
        JsonNode view = client.post("play/start", "design", "file:rules.yaml", "seats", "human human")
                .ok();
        String log = playOut(view).get("log").toString();
        assertTrue(log.contains("discarded road"), log);
    }

    @Test
    void saysWhyAMoveIsIllegal() throws IOException {
        JsonNode view = startGame("carcassonne", "human random");
        assertEquals("Not there: a tile must touch the tiles already laid.", refusal(view, held(view), 0, 5, 5));
        assertTrue(refusal(view, held(view), 0, 0, 0).contains("already has a tile"));
        client.change(view, "act", "verb", "pass").refused(422, "can lay a tile");
        client.change(view, "bot").refused(422, "can lay a tile");
    }

    /** A marker at a corner, which a tile can send straight off the board. */
    @Test
    void eachOfTsurosRefusalsHasItsOwnWords() throws IOException {
        JsonNode view = startGame("tsuro", "human human");
        view = client.change(view, "act", "verb", "marker", "x", 0, "y", 0, "port", 0)
                .ok();
        view = client.change(view, "act", "verb", "marker", "x", 5, "y", 5, "port", 4)
                .ok();
        Set<String> reasons =
                new HashSet<>(List.of(refusal(view, held(view), 0, 3, 3), refusal(view, held(view), 0, -1, 0)));
        for (Map.Entry<String, JsonNode> tile : view.at("/decision/poses").properties()) {
            for (JsonNode pose : tile.getValue()) {
                if (!view.at("/decision/fits").has(pose.get("lie").asText())) {
                    reasons.add(
                            refusal(view, tile.getKey(), pose.get("rotation").asInt(), 0, 0));
                }
            }
        }
        assertEquals(3, reasons.size(), reasons::toString);
    }

    @Test
    void sidesAreNotBlamedWhereNoTurnWouldHelp() throws IOException {
        JsonNode view = playUntil(startGame("tantrix", "human human"), "/decision/obligation");
        Set<JsonNode> forced = new HashSet<>();
        view.at("/decision/fits").forEach(heads -> heads.forEach(forced::add));
        Set<String> reasons = new HashSet<>();
        for (int n = 0; n < 49; n++) {
            int x = n % 7 - 3;
            int y = n / 7 - 3;
            if (forced.stream()
                    .noneMatch(
                            cell -> cell.get("x").asInt() == x && cell.get("y").asInt() == y)) {
                reasons.add(refusal(view, held(view), 0, x, y));
            }
        }
        assertTrue(reasons.stream().anyMatch(why -> why.contains("forced space")), reasons::toString);
        assertTrue(reasons.stream().noneMatch(why -> why.contains("sides must match")), reasons::toString);
    }

    @Test
    void theLogAccountsForEveryPoint() throws IOException {
        JsonNode view = playOut(startGame("carcassonne", "random random"));
        int[] logged = new int[2];
        for (JsonNode award : view.get("log").findParents("why")) {
            assertTrue(award.get("why").asText().matches("(?i).*(road|city|field|monastery).*"), award::toString);
            assertTrue(award.get("rate").asText().contains("for each"), award::toString);
            assertFalse(award.get("cells").isEmpty(), award::toString);
            logged[award.get("seat").asInt()] += award.get("points").asInt();
        }
        assertTrue(logged[0] > 0);
        assertEquals(view.at("/seats/0/score").asInt(), logged[0]);
        assertEquals(view.at("/seats/1/score").asInt(), logged[1]);
    }

    @Test
    void theLogAccountsForEveryForcedTile() throws IOException {
        JsonNode view = playOut(startGame("trax", "random random"));
        int forced = effects(view).stream()
                .mapToInt(effect -> Integer.parseInt(effect.replaceAll("\\D", "")))
                .sum();
        assertTrue(forced > 0);
        assertEquals(
                view.at("/tables/0/picture").asText().split("#art-", -1).length - 1,
                view.get("log").size() + forced);
    }

    @Test
    void theLogSaysWhoWentOut() throws IOException {
        JsonNode view = playOut(startGame("tsuro", "random random random random"));
        List<String> out = view.get("seats")
                .valueStream()
                .filter(seat -> !seat.get("standing").asText().equals("winner"))
                .map(seat -> seat.get("name").asText() + " is out")
                .toList();
        assertTrue(out.size() >= 3);
        assertEquals(out, effects(view).stream().sorted().toList());
    }

    @Test
    void aForcedSpaceIsAnnounced() throws IOException {
        JsonNode view = startGame("tantrix", "human human");
        assertTrue(view.at("/decision/obligation").isNull());
        view = playUntil(view, "/decision/obligation");
        assertTrue(view.at("/decision/obligation").asText().contains("forced space"));
        assertTrue(view.get("log").size() >= 3);
    }

    @Test
    void saysWhyAFeatureCannotBeClaimed() throws IOException {
        JsonNode view = startGame("carcassonne", "human human");
        while (!view.get("decision").findValuesAsText("barred").contains("true")) {
            view = client.anyMove(view, random).ok();
        }
        JsonNode offers = view.at("/decision/offers");
        JsonNode refusal = client.change(view, "act", Client.fields(offers.get(offers.size() - 1)))
                .refused(422, "already has a piece on it.");
        assertFalse(refusal.toString().contains("not allowed"), refusal::toString);
    }

    @Test
    void peopleTakeOverAGameThatBotsPlayed() throws IOException {
        Run.of("simulate", "trax", "--games", 3, "--seed", 1, "--record", folder.resolve("run.jsonl"))
                .ok();
        JsonNode view = client.post("play/open", "design", "game:trax", "record", "run.jsonl", "number", 3)
                .ok();
        JsonNode undone = client.change(view, "undo").ok();
        assertEquals(view.get("log").size() - 1, undone.get("log").size());
        assertTrue(undone.at("/decision/zones").has("lay"));
    }

    @Test
    void anyBotCanTakeASeat() throws IOException {
        JsonNode view = playOut(startGame("carcassonne", "random greedy mcts:5 skilled"));
        assertEquals(
                List.of("random", "greedy", "mcts:5", "skilled"),
                view.get("seats").findValuesAsText("bot"));
        assertTrue(view.at("/seats/1/score").asInt() > view.at("/seats/0/score").asInt());
        client.post("play/start", "design", "game:trax", "seats", "human gredy").refused(400, "greedy");
    }

    @Test
    void undoGoesBackPastTheBotToThePersonsLastDecision() throws IOException {
        JsonNode start = startGame("beeing-about", "human random");
        JsonNode view = play(start, 2);
        JsonNode undone = client.change(view, "undo").ok();
        for (String part : List.of("tables", "seats", "decision", "holdings")) {
            assertEquals(start.get(part), undone.get(part));
        }
        client.change(undone, "undo").refused(422, "no move");
        client.anyMove(view, random).refused(410, "moved on");
    }

    @Test
    void aHiddenHandIsSentOnlyToItsHolder() throws IOException {
        JsonNode againstBot = play(startGame("tsuro", "human random"), 1);
        assertEquals(1, againstBot.get("mover").asInt());
        assertEquals(List.of(3, 0), handSizes(againstBot));
        assertEquals(3, againstBot.get("art").size());

        JsonNode hotSeat = play(startGame("tsuro", "human human"), 1);
        assertEquals(List.of(0, 3), handSizes(hotSeat));
        assertTrue(hotSeat.get("secret").asBoolean());
        assertEquals(List.of(6, 6), handSizes(startGame("tantrix", "human random")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"carcassonne", "tsuro", "cascadia"})
    void aSavedGameOpensWhereItStood(String game) throws IOException {
        JsonNode view = play(startGame(game, "human random"), game.equals("carcassonne") ? 1 : 5);
        assertEquals(game.equals("carcassonne"), !view.at("/decision/laid").isEmpty());
        save(view);
        JsonNode opened = client.post("play/open", "design", "game:" + game, "record", "game.jsonl")
                .ok();
        for (String part : List.of("tables", "seats", "decision", "log")) {
            assertEquals(view.get(part), opened.get(part));
        }
        client.post("play/open", "design", "game:" + game, "record", "game.jsonl", "number", 2)
                .refused(400, "has no game 2");
        client.post("play/open", "design", "game:trax", "record", "game.jsonl").refused(400, "not of Trax");
    }

    @Test
    void parametersChangeTheGame() throws IOException {
        assertEquals(List.of(2, 2), handSizes(startGame("tantrix", "human human", "set.hand", 2)));
        client.post("play/start", "design", "game:tantrix", "seats", "human human", "set.hand", "many")
                .refused(400, "is a number");
        client.post("play/start", "design", "set:tantrix", "seats", "human").refused(400, "needs a rule file");
    }

    @Test
    void aGameAndItsSaveKeepTheirRulesThroughAnEditAndARestart() throws IOException {
        write("roads.yaml", ROADS);
        String rules = "tiles: roads.yaml\nparameters: {each: 2}\n" + POINTS.replace("1", "each");
        write("game.yaml", rules);
        JsonNode view = play(
                client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                        .ok(),
                1);
        replace("game.yaml", rules.replace("each: 2", "each: 9"));
        save(view);
        JsonNode opened = client.post("play/open", "design", "file:game.yaml", "record", "game.jsonl")
                .ok();
        assertEquals(List.of("2", "2"), play(opened, 1).get("seats").findValuesAsText("score"));

        replace("roads.yaml", ROADS.replace("road: N S", "road: N").replace("bend", "curve"));
        replace("game.yaml", "tiles: [");
        restart();
        assertEquals(
                2, client.get("play/games", "design", "file:game.yaml").ok().size());
        assertEquals(0, client.get("play/games", "design", "game:trax").ok().size());
        assertEquals(List.of("6", "4"), playOut(view).get("seats").findValuesAsText("score"));
    }

    @Test
    void aGameKeepsItsPicturesUntilNoGameUsesThem() throws IOException {
        String svg =
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' fill='#123456'/></svg>";
        List<Path> pictures =
                List.of(write("art/bend.svg", svg), write("art/flag.svg", svg.replace("123456", "654321")));
        write(
                "roads.yaml",
                ROADS.replace("N E}", "N E, image: art/bend.svg}").replace("N S}", "N S flag}")
                        + "marks: {flag: {emblem: art/flag.svg}}");
        write("game.yaml", "tiles: roads.yaml\n" + POINTS);
        client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                .ok();
        JsonNode view = client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                .ok();
        for (Path picture : pictures) {
            Files.delete(picture);
        }
        for (int run = 0; run < 2; run++) {
            JsonNode art = client.get("play/art", "game", view.get("game").asText(), "art", "art-0-0-0\nart-1-0-0")
                    .ok();
            assertTrue(art.get(0).asText().contains("#654321")
                    && art.get(1).asText().contains("#123456"));
            view = play(view, 2);
            restart();
        }

        File copies = folder.resolve(".games/art").toFile();
        for (int n = 2; n < Sittings.ON_DISK; n++) {
            write(".games/" + UUID.randomUUID() + "/game.jsonl", "damaged");
        }
        startGame("hex", "human human");
        assertEquals(2, copies.list().length);
        startGame("hex", "human human");
        assertEquals(0, copies.list().length);
    }

    /** Each tile is laid by one player, and nothing on the table has to do with the coins. */
    @Test
    void finalPointsForAWholeLayoutLightThePlayersTiles() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", """
                tiles: roads.yaml
                counters: {coins: 7}
                scoring: [{points: my tiles, name: land}, {points: coins, name: cash}]
                winner: highest-score
                """);
        JsonNode view = playOut(client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                .ok());
        assertEquals(
                List.of("0: 3 on 3", "0: 7 on 0", "1: 2 on 2", "1: 7 on 0"),
                view.at("/log/0/points")
                        .valueStream()
                        .map(award -> award.get("seat") + ": " + award.get("points") + " on "
                                + award.get("cells").size())
                        .sorted()
                        .toList());
    }

    @Test
    void tilesThatAllShareAreInNoPlayersColour() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", """
                tiles: roads.yaml
                supply: {coloured: yes, hands: {own: {holds: bend}}, markets: {row: 1}}
                turn: [lay: {from: own}, lay: {from: row}]
                """ + POINTS);
        JsonNode view = play(
                client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                        .ok(),
                2);
        String table = view.at("/tables/0/picture").asText();
        assertTrue(table.contains("#art-1-0-1") && table.contains("#art-0-0-0"), table);
    }

    @Test
    void sharedPiecesOfDifferentKindsLookDifferent() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", """
                tiles: roads.yaml
                players: 2
                board: {rectangle: 3x3}
                pieces:
                  - traveller: {name: ant, follows: road, shared: yes, at: [0 0 N]}
                  - traveller: {name: purple, follows: road, shared: yes, at: [2 2 S]}
                """ + POINTS);
        String table = client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                .ok()
                .at("/tables/0/picture")
                .asText();
        assertTrue(table.contains(Colour.parse("yellow").toString())
                && table.contains(Colour.parse("purple").toString()));
    }

    @Test
    void onlyTheOldestOfManyGamesIsForgotten() throws IOException {
        String left = startGame("hex", "human human").get("game").asText();
        Path kept = folder.resolve(".games");
        Files.setLastModifiedTime(kept.resolve(left + "/game.jsonl"), FileTime.fromMillis(1000));
        for (int n = 1; n < Sittings.ON_DISK; n++) {
            write(".games/" + UUID.randomUUID() + "/game.jsonl", "damaged");
        }
        String latest = startGame("hex", "human human").get("game").asText();
        restart();
        client.get("play", "game", left).refused(404, "no longer");
        client.get("play", "game", "../.games/" + latest).refused(404, "no longer");
        assertEquals(
                List.of(latest),
                client.get("play/games", "design", "game:hex").ok().findValuesAsText("game"));
    }

    @Test
    void gamesAreNotKeptThroughALinkThatLeavesTheFolder() throws IOException {
        Path elsewhere = Files.createDirectory(outside.resolve("elsewhere"));
        Files.createSymbolicLink(folder.resolve(".games"), elsewhere);
        JsonNode view = play(startGame("hex", "human human"), 1);
        assertTrue(view.get("warning").asText().contains("will be lost"));
        assertEquals(0, elsewhere.toFile().list().length);
    }

    @Test
    void theRulesHoldTheFilesNoteAndPlayersWhoDrawAreNotWinners() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", "about: A short walk\ntiles: roads.yaml\nend: {turns: 2}\n" + POINTS);
        JsonNode view = playOut(client.post("play/start", "design", "file:game.yaml", "seats", "human human")
                .ok());
        assertTrue(client.get("play/setting", "game", view.get("game").asText())
                .ok()
                .toString()
                .contains("A short walk"));
        assertEquals(List.of("drew", "drew"), view.get("seats").findValuesAsText("standing"));
    }

    private void restart() throws IOException {
        studio.close();
        studio = Studio.start(folder, 0);
        client = new Client(studio);
    }

    private static String held(JsonNode view) {
        return view.at("/decision/poses").fieldNames().next();
    }

    private String refusal(JsonNode view, String tile, int rotation, int x, int y) throws IOException {
        return client.change(view, "act", "verb", "lay", "items", tile, "rotation", rotation, "x", x, "y", y)
                .refused(422, "Not there")
                .get("message")
                .asText();
    }

    private static List<String> effects(JsonNode view) {
        return view.get("log").findValues("effects").stream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asText)
                .toList();
    }

    private JsonNode playUntil(JsonNode from, String textAt) throws IOException {
        JsonNode view = from;
        while (!view.at(textAt).isTextual()) {
            view = client.anyMove(view, random).ok();
        }
        return view;
    }

    private static List<Integer> handSizes(JsonNode view) {
        return view.get("seats")
                .valueStream()
                .map(seat -> seat.at("/holdings/0/items").size())
                .toList();
    }

    private void save(JsonNode view) throws IOException {
        client.post("play/save", "game", view.get("game").asText(), "name", "game")
                .ok();
    }

    private JsonNode playOut(JsonNode view) throws IOException {
        return play(view, 1000);
    }

    private JsonNode play(JsonNode from, int moves) throws IOException {
        JsonNode view = from;
        for (int n = 0; n < moves && !view.get("over").asBoolean(); n++) {
            view = client.anyMove(view, random).ok();
        }
        return view;
    }
}
