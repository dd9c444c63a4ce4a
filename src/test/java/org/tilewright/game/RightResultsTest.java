package org.tilewright.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.io.InputException;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;
import org.tilewright.testing.Games;
import org.tilewright.testing.Run;

/** Small rule files whose results can be worked out by hand, and ones that can give none. */
class RightResultsTest {
    private static final String WINNER = "\nwinner: highest-score";

    @TempDir
    Path folder;

    private GameState play(String tiles, String rules) throws IOException {
        Files.writeString(folder.resolve("t.yaml"), tiles);
        Path file = Files.writeString(folder.resolve("r.yaml"), "tiles: t.yaml\nplayers: 1\n" + rules + WINNER);
        return Games.playAtRandom(RuleFile.read(Source.of(file)).game(), 0, match -> {})
                .state();
    }

    private static GameState play(String rules) {
        return Games.playAtRandom(Games.rules("tiles: carcassonne\n" + rules).game(), 3, match -> {})
                .state();
    }

    @Test
    void aComparisonCountsOneInASum() {
        String rules = "scoring: [complete: {kind: road, points: '%s'}]" + WINNER;
        int plain = play(rules.formatted("tiles")).score(0);
        assertEquals(
                play(rules.formatted("tiles + IF(tiles > 1, 1, 0)")).score(0),
                play(rules.formatted("tiles + (tiles > 1)")).score(0));
        assertTrue(play(rules.formatted("tiles + (tiles > 1)")).score(0) > plain);
    }

    @Test
    void aKindLimitsTheTilesThatScore() {
        GameState state = play("players: 1\nplacement: {match: no}\nscoring: [laid: {kind: city, points: 1}]" + WINNER);
        assertEquals(44, state.score(0));
    }

    @Test
    void whatLiesAtTheEdgeOfTheBoardCompletesAndIsNoLoop() throws IOException {
        String lanes = "{shape: square, size: 30mm, kinds: {lane: path}, tiles: [{id: a, count: 3, lane: E W}]}";
        assertEquals(
                7,
                play(lanes, "board: {rectangle: 1x1}\nscoring: [complete: {kind: lane, points: 7 + loop}]")
                        .score(0));
        String wells =
                "{shape: square, size: 30mm, kinds: {sand: ground, well: emblem}, tiles: [{id: a, count: 6, well: yes}]}";
        assertEquals(
                6,
                play(wells, "board: {rectangle: 3x2}\nscoring: [complete: {kind: well, points: 1}]")
                        .score(0));
    }

    @Test
    void anEmblemCompletesAtTheEdgeOfALayoutThatCanGrowNoWider() throws IOException {
        String wells =
                "{shape: square, size: 30mm, kinds: {sand: ground, well: emblem}, tiles: [{id: a, count: 6, well: yes}]}";
        assertEquals(
                6,
                play(wells, "board: {within: 3x2}\nscoring: [complete: {kind: well, points: 1}]")
                        .score(0));
    }

    /** Adding the same to every player's key leaves their order as it is, and has it worked out at each turn. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            laid        | markets: {row: 1}           | lay: {from: row, copy: yes}
            -SPARE(man) | markets: {row: 1}           | lay: {from: row, copy: yes}
            RANK(hand)  | hand: {size: 9, refill: no} | lay
            """)
    void theOrderOfPlayFollowsAKeyThatChangesWhileAHandDoesNot(String key, String supply, String turn) {
        assertEquals(order(key + " + 100 * turns", supply, turn), order(key, supply, turn));
    }

    private static List<Integer> order(String key, String supply, String turn) {
        Game game = Games.rules(String.join(
                        "\n",
                        "tiles: carcassonne",
                        "players: 3",
                        "placement: {match: no}",
                        "pieces: [claim: {name: man, count: 5, on: road city field}]",
                        "supply: {" + supply + "}",
                        "round: [{each-player: turn, lowest: '" + key + "', while: true}]",
                        "turn: [" + turn + "]",
                        "scoring: [laid: {points: 1}]",
                        "end: {turns: 15}" + WINNER))
                .game();
        List<Integer> seats = new ArrayList<>();
        Games.playAtRandom(game, 1, match -> seats.add(match.state().player()));
        return seats;
    }

    @Test
    void aroundCountsTheTilesRoundAWholeFeature() throws IOException {
        String lanes = "{shape: square, size: 30mm, kinds: {lane: path}, tiles: [{id: a, count: 9, lane: E W}]}";
        GameState state = play(
                lanes, "board: {rectangle: 3x3}\nplacement: {turning: no}\nscoring: [{each: lane, points: around}]");
        assertEquals(3 + 6 + 3, state.score(0));
    }

    @Test
    void theDesignerChoosesWhetherPathsJoinThroughTheRim() throws IOException {
        String stubs =
                "{shape: hex, size: 30mm, kinds: {lane: path}, tiles: [{id: a, count: 2, lane: [N, NE, SE, S, SW, NW]}]}";
        String rules =
                "board: {rectangle: 1x2, rim: lane, rim-joins: %s}\nscoring: [complete: {kind: lane, points: 1}]";
        // Twelve stubs: two meet each other, and two pairs share a cell of the rim.
        assertEquals(9, play(stubs, rules.formatted("yes")).score(0));
        assertEquals(11, play(stubs, rules.formatted("no")).score(0));
    }

    @Test
    void aFullBoardEndsTheGameWithNobodyStuck() throws IOException {
        GameState state = play(
                "{shape: square, size: 30mm, kinds: {sand: ground}, tiles: [{id: a, count: 9, sand: N E S W}]}",
                "board: {rectangle: 3x1}\nscoring: [laid: {points: 1}]");
        assertEquals(
                List.of("the board was full", 0),
                List.of(state.outcome(), state.flow().discards()));
    }

    @ParameterizedTest
    @CsvSource({"20, highest, 1", "200, highest, -1", "20, lowest, -1", "200, lowest, 1"})
    void aLonePlayerWinsOrLosesByTheTarget(int target, String best, int payoff) {
        assertEquals(
                payoff,
                play("players: 1\nscoring: [laid: {points: 1}]\nend: {score: " + target + "}\nwinner: " + best
                                + "-score")
                        .payoff(0));
    }

    @Test
    void teamsAddUpAndWinTogether() {
        GameState state =
                play("players: 4\nteams: [1 2, 3 4]\nscoring: [{points: 'TABLE(seat, 9, 1, 6, 5)'}]" + WINNER);
        assertEquals(
                List.of(-1, -1, 1, 1),
                IntStream.range(0, 4).mapToObj(state::payoff).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            parameters: {road: 2}       | complete: {kind: road, points: road * tiles} | highest-score | 'road' clashes
            parameters: {hand: 2}       | {when: turn, if: hand = 0, points: 1}        | highest-score | 'hand' clashes
            counters: {pennant: 0}      | laid: {points: 1}                            | highest-score | 'pennant' clashes
            name: x                     | laid: {kind: road, points: pennant}          | highest-score | can only be 0
            name: x                     | complete: {kind: road, points: city}         | highest-score | can only be 0
            name: x                     | laid: {points: neighbours where mine >= 2}   | highest-score | brackets
            name: x                     | laid: {points: 1}                            | goal          | has no goal
            end: {win: neighbours > 4}  | laid: {points: 1}                            | goal          | cannot be reached
            define: {a: b + 1, b: a}    | laid: {points: a}                            | highest-score | by means of itself
            turn: [lay, {do: settle, while: 1}] | laid: {points: 1}                         | highest-score | round and round
            """)
    void whatCanMeanNothingIsRefusedAtItsLine(String first, String scoring, String winner, String reason) {
        InputException refusal = assertThrows(
                InputException.class, () -> play(first + "\nscoring: [" + scoring + "]\nwinner: " + winner));
        assertTrue(refusal.getMessage().contains(reason) && refusal.location().line() > 0, refusal.getMessage());
    }

    @Test
    void aFormulaThatLooksAtTooMuchStopsTheRun() {
        String endless = "SUM(board, SUM(board, SUM(board, SUM(board, board))))";
        InputException refusal = assertThrows(
                InputException.class,
                () -> play("board: {rectangle: 100x100}\nscoring: [laid: {points: '" + endless + "'}]" + WINNER));
        assertTrue(refusal.getMessage().contains("takes too long"), refusal.getMessage());
    }

    @Test
    void aRecordSaysHowTheRulesDiffer() throws IOException {
        Path record = folder.resolve("g.jsonl");
        Run.of(
                        "simulate",
                        "carcassonne",
                        "--games",
                        1,
                        "--seed",
                        1,
                        "--add",
                        "carcassonne-inns",
                        "--copies",
                        "A=5",
                        "--record",
                        record)
                .ok();
        Run.of("replay", "carcassonne", record, "--add", "carcassonne-inns").ok();
        assertTrue(Run.of("replay", "carcassonne", record).err().contains("give the same --add"));
        Run.of("replay", "carcassonne", record, "--set", "followers=2").refused("played with followers=7");
        String rules = Source.shipped("carcassonne", Shelf.RULES)
                .orElseThrow()
                .text()
                .replace("../tilesets/carcassonne.yaml", "carcassonne");
        Path changed = Files.writeString(
                folder.resolve("c.yaml"),
                rules.replace("points: tiles}", "points: 9 + tiles}").replace("followers: 7", "followers: 1"));
        assertTrue(Run.of("replay", changed, record, "--add", "carcassonne-inns")
                .err()
                .contains("have been changed since"));
    }
}
