package org.tilewright.game;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A list of ints that allocates only when it outgrows its room. */
public final class IntList {
    private static final int SHORT = 6;

    private int[] values = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /** Adds a value if {@code objections}, which is never negative, is 0. It does not branch on them. */
    public void addUnless(int objections, int value) {
        add(value);
        size -= -objections >>> (Integer.SIZE - 1);
    }

    /** Where {@code value} first stands, or -1. */
    public int indexOf(int value) {
        if (size > 0 && values[0] == value) {
            return 0;
        }
        for (int i = 1; i < size; i++) {
            if (values[i] == value) {
                return i;
            }
        }
        return -1;
    }

    /** Removes a value by moving the last one into its place. */
    public void swapRemove(int index) {
        values[index] = values[--size];
    }

    /** Removes a value, and moves those after it up. */
    public void remove(int index) {
        size--;
        // In a short list, going through them all spares a loop whose length cannot be predicted.
        for (int at = size < SHORT ? 0 : index; at < size; at++) {
            values[at] = values[at + ((index - 1 - at) >>> (Integer.SIZE - 1))];
        }
    }

    public void insert(int index, int value) {
        add(value);
        for (int at = size - 1; at > index; at--) {
            values[at] = values[at - 1];
        }
        values[index] = value;
    }

    public IntStream stream() {
        return Arrays.stream(values, 0, size);
    }

    /** Keeps only the first {@code count}. */
    public void truncate(int count) {
        size = count;
    }

    public void clear() {
        size = 0;
    }

    void copyFrom(IntList other) {
        if (values.length < other.size) {
            values = new int[other.values.length];
        }
        size = other.size;
        System.arraycopy(other.values, 0, values, 0, size);
    }
}
