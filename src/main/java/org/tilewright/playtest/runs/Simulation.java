package org.tilewright.playtest.runs;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.tilewright.batch.Batch;

/**
 * Plays a lineup many times. The result is the same on any number of threads; if the batch is cancelled it holds the
 * games that finished.
 *
 * @param detailed whether to gather {@link Details} too, which a report needs and which slows random games severalfold
 */
public record Simulation(Lineup lineup, Plan plan, boolean detailed) {
    public Summary run(Batch batch) {
        return run(batch, Depth.REMATCHES, false, game -> {});
    }

    /** Runs for the sake of the metrics alone, and so plays no deal a second time. */
    public Summary measure(Batch batch) {
        return run(batch, Depth.TURNS, false, game -> {});
    }

    /** Runs, and writes each game to {@code records} as a line of a record file. */
    public Summary run(Batch batch, OutputStream records) {
        return run(batch, Depth.REMATCHES, true, game -> {
            try {
                records.write(Objects.requireNonNull(game.record()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    Summary run(Batch batch, Depth ifDetailed, boolean recording, Consumer<Played> also) {
        lineup.training(batch.progress());
        Summary summary = new Summary(lineup, plan.seed(), detailed);
        summary.finish(plan.carryOut(
                batch,
                () -> new Runner(
                        lineup, plan.seed(), detailed ? ifDetailed : Depth.RESULTS, recording, batch.progress()),
                also.andThen(summary::add),
                summary::margin));
        if (ifDetailed == Depth.REMATCHES) {
            summary.details().ifPresent(details -> details.weighRules(plan.seed(), batch.progress()::cancelled));
        }
        return summary;
    }
}
