package org.tilewright.studio;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.tilewright.batch.Batch;
import org.tilewright.batch.Progress;

/** One of the lab's {@link Inquiry}s being answered in the background, and its answer once it has ended. */
final class Experiment {
    /** One core is left for moves and saved files. */
    private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    /**
     * How far a run has come. It is {@code reported} once it has ended with at least one game played.
     *
     * @param stale whether a design has been changed since it was played
     * @param offers the changes that can be made to the design, in words
     */
    record Status(
            String run,
            String design,
            String name,
            String status,
            boolean running,
            boolean reported,
            boolean stale,
            long done,
            long total,
            List<String> offers) {}

    /** A report, and the changes to the design that it puts to the test. */
    record Answer(String page, List<Inquiry.Offer> offers) {}

    private static final class Meter implements Progress {
        private final Hush hush;
        private volatile long done;
        private volatile long total;
        private volatile String preparing = "Starting";
        private volatile boolean cancelled;

        Meter(Hush hush) {
            this.hush = hush;
        }

        @Override
        public void update(long done, long total) {
            this.done = done;
            this.total = total;
            hush.await();
        }

        @Override
        public void prepare(String what, int percent) {
            preparing = what + ": " + percent + "%";
            hush.await();
        }

        @Override
        public boolean cancelled() {
            return cancelled;
        }
    }

    private final String id = UUID.randomUUID().toString();
    private final Meter meter;
    private final String design;
    private final Design played;
    private final Map<String, String> revisions;
    private final CompletableFuture<Optional<Answer>> answer;

    /**
     * Starts the work, which gives no answer if it is cancelled before any game has ended.
     *
     * @param revisions that of each design that it plays, by name
     */
    Experiment(
            String design,
            Design played,
            Map<String, String> revisions,
            Function<Batch, Optional<Answer>> work,
            Executor executor,
            Hush hush) {
        this.design = design;
        this.played = played;
        this.revisions = revisions;
        meter = new Meter(hush);
        Batch batch = new Batch(THREADS, meter);
        answer = CompletableFuture.supplyAsync(() -> work.apply(batch), executor);
    }

    String id() {
        return id;
    }

    String design() {
        return design;
    }

    String stem() {
        return played.source().stem();
    }

    void cancel() {
        meter.cancelled |= !answer.isDone();
    }

    Status status(Designs designs) {
        boolean running = !answer.isDone();
        Optional<Answer> found = running ? Optional.empty() : answer();
        long done = meter.done;
        long total = meter.total;
        String count = total > 0
                ? String.format(Locale.ROOT, "%,d of %,d games", done, total)
                : String.format(Locale.ROOT, "%,d games", done);
        String status = running
                ? (meter.cancelled ? "Stopping" : done == 0 ? meter.preparing : "Playing: " + count)
                : meter.cancelled ? "Cancelled after " + count : "Finished";
        return new Status(
                id,
                design,
                played.tiles().name(),
                status,
                running,
                found.isPresent(),
                revisions.entrySet().stream().anyMatch(one -> !designs.isAt(one.getKey(), one.getValue())),
                done,
                total,
                found.stream()
                        .flatMap(one -> one.offers().stream())
                        .map(Inquiry.Offer::label)
                        .toList());
    }

    /** The answer, if there is one yet. A fault that ended the run, such as one in a scoring rule, is thrown here. */
    Optional<Answer> answer() {
        try {
            return answer.getNow(Optional.empty());
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failed.getCause();
        }
    }
}
