package org.tilewright.game.formula;

/**
 * What near its subject can change a formula's value, as bits, so that a bot can tell which moves leave it as it was. A
 * constant has none.
 */
public final class Bearing {
    /** Which tiles and marks a feature has, what kind it is and whether it is complete. */
    public static final int ITSELF = 1;

    /** Which completed features it borders. */
    public static final int COMPLETED_BORDERS = 1 << 1;

    /** Which of the cells round it have tiles. */
    public static final int AROUND = 1 << 2;

    /** On which sides a tile touches others, and what those that must match show. */
    public static final int CONTACTS = 1 << 3;

    /** Anything else. */
    public static final int ELSEWHERE = 1 << 4;

    private Bearing() {}
}
