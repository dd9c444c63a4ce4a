package org.tilewright.playtest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.batch.Batch;
import org.tilewright.cli.BotOptions;
import org.tilewright.game.Game;
import org.tilewright.io.InputException;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.report.Finding;
import org.tilewright.playtest.report.SimulationReport;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Metrics;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.playtest.runs.Simulation;
import org.tilewright.playtest.runs.Summary;

/** Faults planted in the rules of a game of eight tiles are named, and the sound game is left in peace. */
class PlantedRulesTest {
    private static final String TILES = """
            kinds: {path: {style: path}}
            marks: {star: {}}
            tiles:
              - {id: plain, count: 4, path: N E S W}
              - {id: starred, count: 4, path: N E S W star}
            """;

    private static final String TWO_WAYS = """
            scoring:
              - {when: laid, points: %s * star, name: stars}
              - {when: laid, points: 2 * neighbours, name: company}
            winner: highest-score
            """;

    @TempDir
    Path folder;

    private Game game(String rules, int players) throws IOException {
        return Planted.read(Planted.write(folder, "game", TILES, rules)).game(players);
    }

    private static Summary play(Game game, int games, Strategy... bots) {
        return new Simulation(Lineup.of(game, bots), Plan.of(games, 1), true).run(Batch.SERIAL);
    }

    private static List<String> flagged(Summary run, String topic) {
        return new SimulationReport(run)
                .findings().stream()
                        .filter(finding -> finding.flagged() && finding.topic().equals(topic))
                        .map(Finding::text)
                        .toList();
    }

    @Test
    void namesDeadRulesTermsAndParametersByTheirLines() throws IOException {
        Summary run = play(game("""
                parameters: {worth: 1, bonus: 5}
                counters: {luck: 0}
                placement:
                  - require: all tiles < 50
                events:
                  - {when: laid, if: star, add: {luck: 1}}
                scoring:
                  - {when: laid, points: worth * star + bonus * (neighbours > 4)}
                winner: highest-score
                """, 2), 300, Strategy.RANDOM);
        assertEquals(
                List.of("placement rule 5", "term 9", "event 7", "parameter 2"),
                run.details().orElseThrow().influence().slight().stream()
                        .map(slight -> slight.part().sort() + " "
                                + slight.part().location().line())
                        .toList());
        assertTrue(flagged(run, "Dead rules").get(0).contains("the parameter 'bonus' on line 2"));
    }

    @Test
    void aRuleThatSeldomMattersIsNotCalledDead() throws IOException {
        // The first four of the eight tiles are alike in 2 games in 70, so that 300 games miss it once in 6,000 runs.
        Game game = game("""
                scoring:
                  - {when: laid, points: neighbours}
                  - {when: laid, if: 'all tiles = 4 and MOD(all star, 4) = 0', points: 3}
                winner: highest-score
                """, 2);
        for (int seed = 0; seed < 25; seed++) {
            Summary run = new Simulation(Lineup.of(game, Strategy.RANDOM), Plan.of(300, seed), true).run(Batch.SERIAL);
            assertEquals(300, run.details().orElseThrow().influence().games());
            assertEquals(List.of(), flagged(run, "Dead rules"));
        }
    }

    @Test
    void namesAWayToScoreThatDecidesAlone() throws IOException {
        assertEquals(
                1,
                flagged(play(game(TWO_WAYS.formatted(100), 2), 500, Strategy.RANDOM), "Dominant strategy")
                        .size());
        Summary sound = play(game(TWO_WAYS.formatted(2), 2), 500, Strategy.RANDOM);
        assertEquals(List.of(), flagged(sound, "Dominant strategy"));
        assertEquals(List.of(), flagged(sound, "Dead rules"));
    }

    @Test
    void tellsASidesAdvantageFromThatOfMovingFirst() throws IOException {
        String rules = "scoring: {when: laid, points: \"star + IF(%s, 2, 0)\"}\nwinner: highest-score\n";
        Summary side = play(game(rules.formatted("seat = 2 and laid = 1"), 2), 2000, Strategy.RANDOM);
        assertTrue(flagged(side, "Sides").get(0).contains("seat 2 wins"));
        Summary order = play(game(rules.formatted("all tiles = 1"), 2), 2000, Strategy.RANDOM);
        assertTrue(order.seatsDiffer());
        assertEquals(List.of(), flagged(order, "Sides"));
        assertTrue(order.details().orElseThrow().openers().orderP() < 0.001);
    }

    @Test
    void aMissedTargetIsALoss() throws IOException {
        // Three or four stars among the first four of eight tiles: (4 · 4 + 1) / C(8,4).
        Game game = game("""
                players: 1..2
                teams: all
                scoring: {when: laid, if: all tiles <= 4, points: star}
                winner: {if: score of players >= 3}
                """, 2);
        Summary run = play(game, 4000, Strategy.RANDOM);
        assertEquals(0, run.count(Metrics.DRAWS));
        assertEquals(53 / 70.0, run.get(Metrics.LOSSES).value(), 0.025);
        assertFalse(run.seatsDiffer());
    }

    @Test
    void aTeamHasOneBot() throws IOException {
        Game game = game("teams: 2\nplayers: 4\nscoring: {when: laid, points: neighbours}\nwinner: highest-score\n", 4);
        Lineup lineup = Lineup.of(game, Strategy.GREEDY, Strategy.RANDOM);
        for (int index = 0; index < 8; index++) {
            assertEquals(lineup.botAt(0, index), lineup.botAt(2, index));
            assertEquals(1 - lineup.botAt(0, index), lineup.botAt(1, index));
        }
        Summary run = play(game, 400, Strategy.GREEDY, Strategy.RANDOM);
        assertTrue(run.count(Metrics.botWins(0)) > 2 * run.count(Metrics.botWins(1)));
    }

    @Test
    void aStatedStrategyIsFollowedEvenToItsCost() throws IOException {
        Game game = game("scoring: {when: laid, points: neighbours}\nwinner: highest-score\n", 2);
        Strategy[] bots = BotOptions.parse("skilled,skilled:MIN(0, -100 * score)", "--bots")
                .toArray(Strategy[]::new);
        Summary run = play(game, 200, bots);
        assertTrue(run.get(Metrics.botScore(0)).low()
                > run.get(Metrics.botScore(1)).high());
        assertThrows(InputException.class, () -> Lineup.of(game, Strategy.parse("skilled:nonsense")));
    }
}
