package org.tilewright.studio;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Holds runs back for a moment after a move or an edit, since the server and the browser need the cores to show it. */
final class Hush {
    private static final Duration MOMENT = Duration.ofMillis(200);

    private volatile long end = System.nanoTime();

    void begin() {
        end = System.nanoTime() + MOMENT.toNanos();
    }

    /** Called by a run between its games. It waits for one hush at most, so that a run always gets on. */
    void await() {
        LockSupport.parkNanos(end - System.nanoTime());
    }
}
