package org.tilewright.game;

import java.util.Arrays;

/**
 * Numbers the cells of an unbounded grid as play comes to them, from 1; 0 is {@link Table#NOWHERE}.
 *
 * <p>Positions are {@link Keys}. The hash table is the grid wrapped
 * round a slightly skewed torus: cells collide only once the layout is wider than that, so a look-up is one probe.
 */
final class CellIndex {
    private static final int SLOTS_PER_CELL = 4;

    private int[] keys;
    private char[] slots;
    private int rowStride;
    private int count = 1;

    CellIndex(int expected) {
        keys = new int[Integer.highestOneBit(Math.max(32, expected) * 2 - 1)];
        slots = new char[0];
        rehash();
    }

    /** One more than the highest number given. */
    int count() {
        return count;
    }

    int capacity() {
        return keys.length;
    }

    int keyOf(int cell) {
        return keys[cell];
    }

    /** The number of the cell at {@code key}, or 0 if it has none. */
    int find(int key) {
        int cell = slots[home(key)];
        return isAnother(cell, key) ? slots[probe(key)] : cell;
    }

    /** The number of the cell at {@code key}, given now if need be. There must be {@link #reserve room}. */
    int add(int key) {
        int slot = slot(key);
        // Whether a neighbour is new is a toss-up, so both cases take the same steps and no branch is mispredicted.
        int isNew = (slots[slot] - 1) >> (Integer.SIZE - 1);
        int cell = slots[slot] | (count & isNew);
        count -= isNew;
        keys[cell] = key;
        slots[slot] = (char) cell;
        return cell;
    }

    /** Makes room for {@code cells} in all. */
    void reserve(int cells) {
        if (cells > keys.length) {
            keys = Arrays.copyOf(keys, Integer.highestOneBit(cells * 2 - 1));
            rehash();
        }
    }

    void copyFrom(CellIndex other) {
        reserve(other.count);
        count = other.count;
        System.arraycopy(other.keys, 0, keys, 0, count);
        if (slots.length == other.slots.length) {
            System.arraycopy(other.slots, 0, slots, 0, slots.length);
        } else {
            rehash();
        }
    }

    private int slot(int key) {
        int slot = home(key);
        return isAnother(slots[slot], key) ? probe(key) : slot;
    }

    /** The row is one too low for a negative column, which only shifts that half of the grid. */
    private int home(int key) {
        return (key + (key >> Short.SIZE) * rowStride) & (slots.length - 1);
    }

    // Whether a cell is empty is a toss-up, so that has no branch of its own.
    private boolean isAnother(int cell, int key) {
        return ((keys[cell] ^ key) & (-cell >> (Integer.SIZE - 1))) != 0;
    }

    private int probe(int key) {
        int slot = home(key);
        while (isAnother(slots[slot], key)) {
            slot = (slot + (((key * 0x9E3779B1) >>> 12) | 1)) & (slots.length - 1);
        }
        return slot;
    }

    private void rehash() {
        if (slots.length == keys.length * SLOTS_PER_CELL) {
            Arrays.fill(slots, (char) 0);
        } else {
            slots = new char[keys.length * SLOTS_PER_CELL];
            rowStride = (int) Math.sqrt(slots.length) | 3;
        }
        for (int cell = 1; cell < count; cell++) {
            slots[slot(keys[cell])] = (char) cell;
        }
    }
}
