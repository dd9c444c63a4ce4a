package org.tilewright.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Spreads independent items over threads and hands their results over in order, on the calling thread. Only a few
 * milliseconds' worth of results is held at a time, so memory does not grow with the run. If an item or the input
 * fails, every result before it is delivered first.
 */
public record Batch(int threads, Progress progress) {
    /** One thread, and nobody watching. */
    public static final Batch SERIAL = new Batch(1, Progress.NONE);

    private static final long CHUNK_NANOS = 4_000_000;
    private static final int LARGEST_CHUNK = 1024;
    private static final long HEARTBEAT_MILLIS = 250;

    private record Chunk<O>(
            List<O> results, long nanos, @Nullable RuntimeException failure) {}

    public Batch {
        if (threads < 1) {
            throw new IllegalArgumentException("a run needs at least one thread");
        }
    }

    public static Batch onAllCores() {
        return new Batch(Runtime.getRuntime().availableProcessors(), Progress.NONE);
    }

    /** The same threads, with updates going to {@code shown} and cancelling left to {@code cancelled}. */
    public Batch with(Progress shown, BooleanSupplier cancelled) {
        return new Batch(threads, new Progress() {
            @Override
            public void update(long done, long total) {
                shown.update(done, total);
            }

            @Override
            public void prepare(String what, int percent) {
                progress.prepare(what, percent);
            }

            @Override
            public boolean cancelled() {
                return cancelled.getAsBoolean();
            }
        });
    }

    /** Works on the indexes {@code 0..count-1}; otherwise as {@link #map}. */
    public <O> long run(long count, Supplier<Function<Long, O>> workers, Consumer<O> inOrder) {
        return map(LongStream.range(0, count).iterator(), count, workers, inOrder);
    }

    /**
     * Works on every input.
     *
     * @param total the number of inputs, or -1 if it is not known
     * @param workers called once on each thread, so a worker may keep scratch space; its results must not depend on it
     * @return how many results were delivered: fewer than the inputs only if the run was cancelled
     */
    public <I, O> long map(Iterator<I> inputs, long total, Supplier<Function<I, O>> workers, Consumer<O> inOrder) {
        ThreadLocal<Function<I, O>> worker = ThreadLocal.withInitial(workers);
        ExecutorService pool = Executors.newFixedThreadPool(threads, Batch::daemon);
        Executor executor = threads == 1 ? Runnable::run : pool;
        int window = threads == 1 ? 1 : 4 * threads;
        Deque<CompletableFuture<Chunk<O>>> pending = new ArrayDeque<>();
        RuntimeException badInput = null;
        int chunkSize = 1;
        long done = 0;
        try {
            while (true) {
                while (badInput == null && pending.size() < window && !progress.cancelled()) {
                    List<I> items = new ArrayList<>(chunkSize);
                    badInput = take(inputs, chunkSize, items);
                    if (items.isEmpty()) {
                        break;
                    }
                    pending.add(CompletableFuture.supplyAsync(() -> work(items, worker), executor));
                }
                if (pending.isEmpty() || progress.cancelled()) {
                    break;
                }
                long soFar = done;
                Chunk<O> chunk = await(pending.remove(), () -> progress.update(soFar, total));
                chunk.results().forEach(inOrder);
                if (chunk.failure() != null) {
                    throw chunk.failure();
                }
                done += chunk.results().size();
                progress.update(done, total);
                long fitting = chunk.results().size() * CHUNK_NANOS / Math.max(1, chunk.nanos());
                chunkSize = (int) Math.max(1, Math.min(fitting, Math.min(2 * chunkSize, LARGEST_CHUNK)));
            }
        } finally {
            pool.shutdownNow();
            worker.remove();
        }
        if (badInput != null) {
            throw badInput;
        }
        return done;
    }

    private static <I> @Nullable RuntimeException take(Iterator<I> inputs, int count, List<I> into) {
        try {
            while (into.size() < count && inputs.hasNext()) {
                into.add(inputs.next());
            }
            return null;
        } catch (RuntimeException e) {
            return e;
        }
    }

    private static <I, O> Chunk<O> work(List<I> items, ThreadLocal<Function<I, O>> workers) {
        long start = System.nanoTime();
        List<O> results = new ArrayList<>(items.size());
        try {
            Function<I, O> worker = workers.get();
            for (I item : items) {
                results.add(worker.apply(item));
            }
            return new Chunk<>(results, System.nanoTime() - start, null);
        } catch (RuntimeException e) {
            return new Chunk<>(results, 0, e);
        }
    }

    /** Waits, calling {@code stillWaiting} now and then so that even one slow item shows as work in hand. */
    private static <T> T await(CompletableFuture<T> future, Runnable stillWaiting) {
        try {
            while (future.thenApply(result -> false)
                    .completeOnTimeout(true, HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS)
                    .join()) {
                stillWaiting.run();
            }
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tilewright-batch");
        thread.setDaemon(true);
        return thread;
    }
}
