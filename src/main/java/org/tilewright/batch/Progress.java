package org.tilewright.batch;

/** Hears how far a long run has come, and can end it early. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Called often, on the thread that started the run. {@code total} is -1 if it is not known. */
    void update(long done, long total);

    /** Called in place of {@link #update} while work that comes first, such as "Learning", is so many percent done. */
    default void prepare(String what, int percent) {}

    /** Whether the run should stop with what it has finished. May be called from any thread. */
    default boolean cancelled() {
        return false;
    }
}
