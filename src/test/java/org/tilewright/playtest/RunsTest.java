package org.tilewright.playtest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.batch.Batch;
import org.tilewright.batch.Progress;
import org.tilewright.game.RuleFile;
import org.tilewright.io.Location;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.report.Report;
import org.tilewright.playtest.report.SimulationReport;
import org.tilewright.playtest.runs.Comparison;
import org.tilewright.playtest.runs.Details;
import org.tilewright.playtest.runs.Ladder;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Metrics;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.playtest.runs.Simulation;
import org.tilewright.playtest.runs.Suggestions;
import org.tilewright.playtest.runs.Summary;
import org.tilewright.tile.Tile;

class RunsTest {
    private static final Lineup CARCASSONNE = Planted.atRandom(RuleFile.read("carcassonne"));
    private static final Plan ENDLESS = Plan.of(Plan.MAX_GAMES, 1);

    /** A batch that is cancelled once it has delivered this many games. */
    private static Batch cancelledAfter(int games, int threads) {
        AtomicLong seen = new AtomicLong();
        return new Batch(threads, Progress.NONE).with((done, total) -> seen.set(done), () -> seen.get() >= games);
    }

    @Test
    void randomCarcassonneMatchesAnIndependentEngine() {
        Summary run = new Simulation(CARCASSONNE, Plan.of(100_000, 1), false).run(Batch.onAllCores());

        assertEquals(27.23, run.get(Metrics.PLACEMENTS).value(), 0.03);
        assertEquals(0.0185, run.get(Metrics.WITH_DISCARD).value(), 0.001);
        assertEquals(19.4, run.get(Metrics.SCORE).value(), 0.3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"beeing-about", "carcassonne-custom", "tantrix", "tsuro"})
    void theDetailsAddUpToTheTotalsAndChangeNoGame(String name) {
        Lineup lineup = Planted.atRandom(RuleFile.read(name));
        Summary plain = new Simulation(lineup, Plan.of(100, 1), false).run(Batch.SERIAL);
        Summary run = new Simulation(lineup, Plan.of(100, 1), true).run(Batch.SERIAL);
        Details details = run.details().orElseThrow();
        double discarded = details.tiles().stream()
                .mapToDouble(use -> use.discarded().value())
                .sum();
        double unplayed = details.tiles().stream()
                .mapToDouble(use -> use.unplayed().value())
                .sum();
        double laid =
                details.coverage().values().stream().mapToDouble(share -> share).sum();
        double points = lineup.game().scoreSources().stream()
                .mapToDouble(source -> run.get(Metrics.points(source)).value())
                .sum();

        plain.metrics().forEach(metric -> assertEquals(plain.get(metric.key()), run.get(metric.key())));
        assertEquals(run.get(Metrics.DISCARDS).value(), discarded, 1e-9);
        assertEquals(run.get(Metrics.UNPLAYED).value(), unplayed, 1e-9);
        assertEquals(lineup.game().tiles().total(), laid + discarded + unplayed, 1e-9);
        assertEquals(lineup.hasPoints() ? run.get(Metrics.SCORE).value() : 0, points, 1e-9);
    }

    @Test
    void theLeadChangesAsOftenAsItShould(@TempDir Path folder) throws IOException {
        String tiles = "kinds: {path: {style: path}}\ntiles: [{id: cross, count: 4, path: N E S W}]\n";
        String rules = """
                board: {rectangle: 4x1}
                placement: {first-touches: 0 0}
                scoring: {laid: {points: 1 + neighbours}}
                winner: highest-score
                """;
        Lineup lineup = Planted.atRandom(Planted.read(Planted.write(folder, "row", tiles, rules)));
        Summary run = new Simulation(lineup, Plan.of(10, 1), true).run(Batch.SERIAL);

        // The scores go 1-0, 1-2, 3-2 and 3-4.
        assertEquals(3, run.get(Metrics.LEAD_CHANGES).value());
        assertEquals(1, run.get(Metrics.HALFWAY).value());
        assertEquals(1, run.get(Metrics.MARGIN).value());
    }

    @Test
    void aTileThatFitsNowhereIsNamed(@TempDir Path folder) throws IOException {
        String tiles = """
                kinds: {red: {style: path}, blue: {style: path}}
                tiles: [{id: reds, count: 6, red: N E S W}, {id: odd, count: 2, blue: N E S W}]
                """;
        String rules = "supply: {start: reds}\nscoring: {laid: {points: 1}}\nwinner: highest-score\n";
        Lineup lineup = Planted.atRandom(Planted.read(Planted.write(folder, "odd", tiles, rules)));
        Summary run = new Simulation(lineup, Plan.of(50, 1), true).run(Batch.SERIAL);
        List<Details.TileUse> uses = run.details().orElseThrow().tiles();

        assertEquals(
                List.of(false, true),
                uses.stream().map(Details.TileUse::isAwkward).toList());
        assertEquals(2, uses.get(1).discarded().value());
        assertTrue(new SimulationReport(run)
                .findings().stream()
                        .anyMatch(finding -> finding.flagged() && finding.text().contains("odd (0%)")));
    }

    @Test
    void theSuggestedTilesAreAmongThoseThatCarcassonneLacksAndLeaveFewerHoles() {
        Suggestions suggestions = Suggestions.run(CARCASSONNE, 2, 1, Plan.of(400, 1), Batch.SERIAL);
        RuleFile completed = CARCASSONNE.game().rules().plus(suggestions.best(), Location.of("test"));
        Summary after = new Simulation(Planted.atRandom(completed), Plan.of(300, 2), true).run(Batch.SERIAL);

        assertEquals(7, suggestions.family());
        assertEquals(2, suggestions.best().total());
        assertTrue(Set.of("CCFR", "CCRF", "CFCR", "CFFR", "CFRF", "CRCR", "CRFF")
                .containsAll(suggestions.best().tiles().stream().map(Tile::id).toList()));
        assertTrue(after.get(Metrics.HOLES).high()
                < suggestions.summary().get(Metrics.HOLES).low());
    }

    @Test
    void theOnlyTilesOfItsFamilyThatTantrixLacksAreTheEightWithThreeStraights() {
        // Four choices of three colours, each in two orders round the tile.
        assertEquals(
                8,
                Suggestions.run(Planted.atRandom(RuleFile.read("tantrix")), 1, 1, Plan.of(2, 1), Batch.SERIAL)
                        .family());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCancelledRunReportsExactlyTheGamesThatFinished(int threads) {
        Summary partial = new Simulation(CARCASSONNE, ENDLESS, true).run(cancelledAfter(50, threads));
        Summary whole = new Simulation(CARCASSONNE, Plan.of(partial.games(), 1), true).run(Batch.SERIAL);
        Report report = new SimulationReport(partial);

        assertEquals(
                new SimulationReport(whole).json().replace("\"partial\":false", "\"partial\":true"), report.json());
        assertTrue(report.text().contains("PARTIAL"));
        assertTrue(report.html().contains("<strong>Partial."));
        assertTrue(report.csv().contains("partial,true"));
    }

    @Test
    void cancelledComparisonsAndLaddersArePartialToo() {
        Comparison comparison = Comparison.run(CARCASSONNE, CARCASSONNE, ENDLESS.until(0.0001), cancelledAfter(20, 2));
        Ladder ladder =
                Ladder.run(CARCASSONNE.game(), Ladder.USUAL, Optional.empty(), Plan.of(5, 1), cancelledAfter(5, 1));

        assertTrue(comparison.first().isPartial());
        assertEquals(comparison.first().games(), comparison.second().games());
        assertTrue(ladder.isPartial());
        assertEquals(1, ladder.rungs().size());
    }

    @Test
    void learningIsShownBeforeAnyGameAndCanBeCancelled() {
        List<String> heard = new ArrayList<>();
        Progress progress = new Progress() {
            @Override
            public void update(long done, long total) {
                heard.add("game " + done);
            }

            @Override
            public void prepare(String what, int percent) {
                heard.add(what + " " + percent);
            }

            @Override
            public boolean cancelled() {
                return heard.contains("Learning 5");
            }
        };
        Lineup lineup = Lineup.of(RuleFile.read("carcassonne").game(), Strategy.parse("skilled"));
        Summary run = new Simulation(lineup, ENDLESS, false).run(new Batch(2, progress));

        assertEquals(0, run.games());
        assertEquals("Learning 5", heard.get(heard.size() - 1));
        assertTrue(heard.contains("Learning 3"), heard::toString);
    }

    @Test
    void aSearchStopsInTheMiddleOfAMoveAndItsGameIsDropped() {
        AtomicLong asked = new AtomicLong();
        Batch batch = Batch.SERIAL.with(Progress.NONE, () -> asked.incrementAndGet() > 100);
        Lineup lineup = Lineup.of(CARCASSONNE.game(), Strategy.parse("mcts:1000000"));
        Summary run = new Simulation(lineup, ENDLESS, false).run(batch);

        assertEquals(0, run.games());
        assertTrue(run.isPartial());
    }
}
