package org.tilewright.game.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.game.Game;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.RuleFile;
import org.tilewright.io.InputException;
import org.tilewright.io.Source;
import org.tilewright.testing.Games;
import org.tilewright.testing.Mutations;
import org.tilewright.testing.Run;

class ReplayTest {
    private static final String GAME = """
            {"format":1,"players":2,"set":{"twoTileCity":2},"start":{"tile":"D","x":0,"y":0,"rot":0},"turns":[\
            {"player":0,"tile":"E","x":0,"y":-1,"rot":2,"claim":{"piece":"follower","port":7},"legal":4,"claimOptions":2,"scores":[2,0]},\
            {"player":1,"tile":"B","x":0,"y":1,"rot":3,"claim":{"piece":"follower","inner":"monastery"},"legal":4,"claimOptions":2,"scores":[2,0]}\
            ],"finalScores":[2,2]}
            """;

    private static Run replay(String records, String... options) {
        return Run.withInput(
                records,
                Stream.concat(Stream.of("replay", "carcassonne", "-"), Stream.of(options))
                        .toArray());
    }

    @Test
    void fillsInObservationsAndKeepsTheMovesAsWritten() {
        String bare = GAME.replaceAll(",\"(legal|claimOptions)\":\\d+|,\"(scores|finalScores)\":\\[[^]]*]", "");
        assertEquals(GAME, replay(bare, "--json").ok());
    }

    @Test
    void explainsEveryPoint() {
        assertEquals("""
                Game 1: 2 turns, scores [2, 2], not finished
                  turn 1    player 1   +2  completed city (2 tiles)
                """, replay(GAME, "--explain").ok());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "rot":2                | "rot":1                | turn 1: tile E may not go on (0, -1) with rot 1: sides must match
            "x":0,"y":1            | "x":5,"y":1            | turn 2: tile B may not go on (5, 1) with rot 3: a tile must touch
            "x":0,"y":1            | "x":0,"y":-1           | turn 2: tile B may not go on (0, -1) with rot 3: (0, -1) already has a tile
            "x":0,"y":1            | "x":65536,"y":0        | turn 2: tile B may not go on (65536, 0)
            "player":1             | "player":0             | turn 2: it is the turn of player 2, not of player 1
            "tile":"B"             | "tile":"Z9"            | turn 2: unknown tile 'Z9'
            "port":7               | "port":12              | turn 1: there is no port 12
            "monastery"            | "city"                 | turn 2: the claim names an inner city
            "follower","port"      | "big","port"           | turn 1: unknown piece 'big'
            7},"legal":4           | 7},"legal":5           | turn 1: legal is 5 in the record, but 4 by the rules
            2,"scores":[2,0]},     | 3,"scores":[2,0]},     | turn 1: claimOptions is 3
            "twoTileCity":2        | "twoTileCity":4        | turn 1: scores is [2, 0] in the record, but [4, 0]
            "finalScores":[2,2]    | "finalScores":[2,3]    | at the end: the game is not over, and finalScores is [2, 3]
            "finalScores":[2,2]    | "winners":[0]          | at the end: the record names winners
            "tile":"D"             | "tile":"U"             | at the start: the rules start with tile D
            """)
    void namesTheGameTurnAndRuleOfTheFirstFault(String from, String to, String fault) {
        Run run = replay(GAME + GAME.replace(from, to) + "not even JSON");
        assertEquals(1, run.exit(), run.err());
        assertTrue(run.err().startsWith("standard input:2:1: game 2, " + fault), run.err());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "scores"        | "scroes"        | Did you mean 'scores'?
            "rot":2         | "rot":"two"     | expected a whole number
            "rot":2         | "rot":2.5       | expected a whole number
            "rot":2         | "rot":2,"rot":2 | Duplicate field
            "x":0,"y":1,    | "x":0,          | "y" is missing
            "player":1      | "pass":true     | does two
            "format":1      | "format":2      | newer Tilewright
            "twoTileCity"   | "cities"        | unknown parameter 'cities'
            [2,2]}          | [2,2            | not valid JSON
            """)
    void aMalformedRecordIsBadInput(String from, String to, String message) {
        replay(GAME.replace(from, to)).refused("standard input:", message);
    }

    @Test
    void readsRecordsAsPeopleSaveThem() {
        String saved = "\uFEFF\r\n"
                + GAME.replace(",\"turns\"", ",\r\n \"Turns\"").replace("\"start\"", "\"next\":null,\"start\"")
                + "\r\n\r\n";
        assertEquals(GAME, replay(saved, "--json").ok());
        assertEquals(
                GAME + GAME,
                replay("// two games\n[" + GAME + "," + GAME + ",]", "--json").ok());
        replay("").refused("holds no game");
    }

    @Test
    void aGameWithHandsMustNameItsDraws() {
        String line = new String(
                RecordWriter.line(Games.playAtRandom(RuleFile.read("tantrix").game(), 0, match -> {})
                        .record()),
                UTF_8);
        Run run = Run.withInput(line.replaceFirst(",\"drew\":\\[[^]]*]", ""), "replay", "tantrix", "-");
        assertEquals(1, run.exit());
        assertTrue(run.err().contains("turn 1: 'drew' names 1 fewer"), run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"carcassonne", "beeing-about", "tsuro", "trax"})
    void aDamagedRecordGetsAVerdictOrALocatedMessage(String name) {
        RuleFile rules = RuleFile.read(name);
        Game game = rules.game();
        Match whole = Games.playAtRandom(game, 0, match -> {});
        Set<String> results = new HashSet<>();
        for (String damaged : Mutations.of(
                new String(
                        RecordWriter.line(
                                whole.upTo(Math.min(8, whole.moveCount())).record()),
                        UTF_8),
                1500)) {
            try (RecordReader reader = new RecordReader(Source.of("record", damaged))) {
                while (reader.hasNext()) {
                    Replay.of(game, reader.next().game());
                }
            } catch (IllegalGame e) {
                results.add("illegal");
            } catch (InputException e) {
                assertTrue(e.location().line() > 0, e.getMessage());
                results.add("malformed");
            }
        }
        assertEquals(Set.of("illegal", "malformed"), results);
    }

    @Test
    void undoKeepsTheTilesThatWereToCome() {
        Match whole = Games.playAtRandom(RuleFile.read("carcassonne").game(), 4, match -> {});
        GameRecord earlier = whole.upTo(20).record();
        int turns = earlier.turns().size();
        assertEquals(whole.turns().subList(0, turns), earlier.turns());
        assertEquals(whole.turns().get(turns).act().item(), earlier.next().orElseThrow());
    }
}
