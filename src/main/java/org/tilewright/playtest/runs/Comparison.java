package org.tilewright.playtest.runs;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.batch.Batch;
import org.tilewright.playtest.statistics.Estimate;
import org.tilewright.playtest.statistics.PairedRatios;
import org.tilewright.playtest.statistics.PairedRatios.Difference;
import org.tilewright.playtest.statistics.Significance;

/** Two sets of rules played from the same seeds, and which of their differences are more than chance. */
public record Comparison(Summary first, Summary second, List<Change> changes) {
    /**
     * One metric under both sets of rules.
     *
     * @param difference the second less the first
     * @param p the p-value, raised to allow for the number of metrics compared
     */
    public record Change(Metric metric, Estimate first, Estimate second, Estimate difference, double p) {
        public boolean isReal() {
            return p < Significance.LEVEL;
        }
    }

    private record Pair(Played first, Played second) {}

    private record Tally(Metric first, Metric second, PairedRatios ratios) {
        void add(Pair games) {
            ratios.add(
                    first.amount.applyAsDouble(games.first()),
                    first.base.applyAsDouble(games.first()),
                    second.amount.applyAsDouble(games.second()),
                    second.base.applyAsDouble(games.second()));
        }

        boolean isShare() {
            return first.sample == Metric.Sample.ALL_GAMES;
        }

        Difference difference() {
            return isShare() ? ratios.ofShares() : ratios.ofAverages();
        }
    }

    /** Plays the plan's games under each set of rules. Its precision applies to the differences between shares. */
    public static Comparison run(Lineup first, Lineup second, Plan plan, Batch batch) {
        first.training(batch.progress());
        second.training(batch.progress());
        Summary before = new Summary(first, plan.seed(), true);
        Summary after = new Summary(second, plan.seed(), true);
        List<Tally> tallies = new ArrayList<>();
        for (Metric metric : before.metrics()) {
            after.metric(metric.key()).ifPresent(twin -> tallies.add(new Tally(metric, twin, new PairedRatios())));
        }
        Plan.Outcome outcome = plan.<Pair>carryOut(
                batch,
                () -> {
                    Runner one = new Runner(first, plan.seed(), Depth.TURNS, false, batch.progress());
                    Runner other = new Runner(second, plan.seed(), Depth.TURNS, false, batch.progress());
                    return index -> new Pair(one.apply(index), other.apply(index));
                },
                games -> {
                    before.add(games.first());
                    after.add(games.second());
                    tallies.forEach(tally -> tally.add(games));
                },
                () -> tallies.stream()
                        .filter(Tally::isShare)
                        .mapToDouble(tally -> tally.difference().change().margin())
                        .max()
                        .orElseThrow());
        before.finish(outcome);
        after.finish(outcome);
        // Each measure makes the test of the others stricter, so those that say nothing are left out.
        tallies.removeIf(tally -> !before.isTelling(tally.first()) && !after.isTelling(tally.second()));
        return new Comparison(before, after, changes(tallies, before, after));
    }

    private static List<Change> changes(List<Tally> tallies, Summary before, Summary after) {
        double[] raised = Significance.holm(
                tallies.stream().mapToDouble(tally -> tally.difference().p()).toArray());
        List<Change> changes = new ArrayList<>();
        for (Tally tally : tallies) {
            String key = tally.first().key();
            changes.add(new Change(
                    tally.first(),
                    before.get(key),
                    after.get(key),
                    tally.difference().change(),
                    raised[changes.size()]));
        }
        return List.copyOf(changes);
    }
}
