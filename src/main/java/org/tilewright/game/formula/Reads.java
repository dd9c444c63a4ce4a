package org.tilewright.game.formula;

/** What a formula depends on besides its subjects, as bits. One that reads nothing is worked out when it is loaded. */
public final class Reads {
    /** Anything that changes in play and is not named below. */
    public static final int STATE = 1;

    /** Which cells have tiles or tokens, and whose. */
    public static final int TABLE = 1 << 1;

    /** What tiles show. */
    public static final int FACE = 1 << 2;

    /** How features are joined across tiles. */
    public static final int FEATURES = 1 << 3;

    /** The player whom "my" means. A query of players changes who that is. */
    public static final int MY = 1 << 4;

    /** The player for whom the whole rule is worked out. */
    public static final int ME = 1 << 5;

    /** The count of turns or rounds, or a counter: something that may well go on growing. */
    public static final int CLOCK = 1 << 6;

    public static final int SCORE = 1 << 7;
    public static final int SLOT = 1 << 8;

    /** Whether tiles could be laid. */
    public static final int FITS = 1 << 9;

    /** Who laid a tile. */
    public static final int OWNER = 1 << 10;

    /** The count of turns or rounds, which grows whatever players do. */
    public static final int TURNS = 1 << 11;

    /** What is in the zones of the player whom "my" means. */
    public static final int HELD = 1 << 12;

    /** Who put a token down. */
    public static final int KEEPER = 1 << 20;

    static final int FACES = TABLE | FACE;
    static final int JOINS = FACES | FEATURES;

    private Reads() {}
}
