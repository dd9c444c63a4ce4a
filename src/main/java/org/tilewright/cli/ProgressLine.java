package org.tilewright.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.tilewright.batch.Progress;

/** The one line of a terminal that shows how far long work has come. Short work never draws it. */
final class ProgressLine {
    private static final long QUIET_NANOS = 700_000_000;
    private static final int WIDTH = 78;

    private final PrintStream terminal;
    private @Nullable ProgressBar bar;
    private String task = "";
    private long started;
    private long quietSince;

    ProgressLine(PrintStream terminal) {
        this.terminal = terminal;
    }

    Progress start(String what) {
        clear();
        begin(what);
        return new Progress() {
            @Override
            public void update(long done, long total) {
                show(what, done, total);
            }

            @Override
            public void prepare(String first, int percent) {
                show(first, percent, 100);
            }
        };
    }

    private void begin(String what) {
        task = what;
        started = System.nanoTime();
    }

    private void show(String what, long done, long total) {
        if (!what.equals(task)) {
            clear();
            begin(what);
        }
        long now = System.nanoTime();
        if (bar == null && now - quietSince > QUIET_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(what)
                    .setInitialMax(total)
                    .startsFrom(0, Duration.of(now - started, ChronoUnit.NANOS))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(line -> terminal.print("\r" + line), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.maxHint(total).stepTo(done);
        }
    }

    /** Takes the line away, so that other text can be written. */
    void clear() {
        quietSince = System.nanoTime();
        if (bar != null) {
            bar.close();
            bar = null;
            terminal.print("\r" + " ".repeat(WIDTH) + "\r");
        }
    }
}
