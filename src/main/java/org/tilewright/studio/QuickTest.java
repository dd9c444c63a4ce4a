package org.tilewright.studio;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.tilewright.batch.Batch;
import org.tilewright.game.Game;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.report.Finding;
import org.tilewright.playtest.report.SimulationReport;
import org.tilewright.playtest.runs.Comparison;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Metric;
import org.tilewright.playtest.runs.Metrics;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.playtest.runs.Simulation;
import org.tilewright.playtest.runs.Summary;

/** The quick play-test after a change: the design against its last tested version, from the same seeds. */
final class QuickTest {
    private static final Plan PLAN = Plan.of(400, 1);
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final int DESIGNS_KEPT = 8;
    private static final List<String> ALWAYS =
            List.of(Metrics.seatWins(0), Metrics.DRAWS, Metrics.SCORE, Metrics.TURNS);

    /** @param compared whether there was an earlier version to play too */
    record Trial(long games, int players, boolean compared, List<Measure> measures, List<String> warnings) {}

    /** @param before null unless it has moved by more than chance explains */
    record Measure(
            String label,
            boolean share,
            double now,
            @Nullable Double before) {}

    private record Tested(String revision, Game game, Trial trial) {}

    private final Designs designs;
    private final Hush hush;
    private final Recent<String, Tested> tested = new Recent<>(DESIGNS_KEPT);
    private final AtomicReference<Deadline> running = new AtomicReference<>(new Deadline(Duration.ZERO));

    QuickTest(Designs designs, Hush hush) {
        this.hush = hush;
        this.designs = designs;
    }

    void addTo(Router router) {
        router.get("trial", request -> trial(request.text("design")));
    }

    private Trial trial(String name) {
        Designs.Version version = designs.version(name);
        Optional<Tested> last = tested.find(name);
        if (last.isPresent() && last.get().revision().equals(version.revision())) {
            return last.get().trial();
        }
        Game game = version.design().rules().game();
        Deadline deadline = new Deadline(PATIENCE);
        running.getAndSet(deadline).expire();
        Batch batch = Batch.SERIAL.with((done, total) -> hush.await(), deadline::cancelled);
        Lineup now = Lineup.of(game, Strategy.RANDOM);
        Optional<Comparison> comparison =
                last.map(earlier -> Comparison.run(Lineup.of(earlier.game(), Strategy.RANDOM), now, PLAN, batch));
        Summary summary =
                comparison.map(Comparison::second).orElseGet(() -> new Simulation(now, PLAN, true).run(batch));
        Trial trial = new Trial(
                summary.games(),
                game.players(),
                comparison.isPresent(),
                summary.games() == 0
                        ? List.of()
                        : measures(summary, comparison.map(Comparison::changes).orElse(List.of())),
                SimulationReport.of(summary).stream()
                        .flatMap(report -> report.findings().stream())
                        .filter(Finding::flagged)
                        .map(Finding::text)
                        .toList());
        // One that a later change cut short is no yardstick.
        if (deadline.equals(running.get())) {
            tested.put(name, new Tested(version.revision(), game, trial));
        }
        return trial;
    }

    private static List<Measure> measures(Summary summary, List<Comparison.Change> changes) {
        return summary.metrics().stream()
                .filter(metric -> !metric.key().matches("bot\\d+\\..*|seat\\d+\\.score")
                        && Double.isFinite(summary.get(metric.key()).value()))
                .flatMap(metric -> {
                    Optional<Double> before = changes.stream()
                            .filter(change ->
                                    change.isReal() && change.metric().key().equals(metric.key()))
                            .map(change -> change.first().value())
                            .findFirst();
                    Measure measure = new Measure(
                            metric.label(),
                            metric.unit() == Metric.Unit.SHARE,
                            summary.get(metric.key()).value(),
                            before.orElse(null));
                    return Optional.of(measure)
                            .filter(any -> before.isPresent() || ALWAYS.contains(metric.key()))
                            .stream();
                })
                .toList();
    }
}
