package org.tilewright.game;

import org.jspecify.annotations.Nullable;

/** A step that waits for a player. It has put its moves in the state. */
public abstract class Question extends Step {
    /** Plays a legal move, and returns the step that follows. */
    public abstract @Nullable Step answer(GameState state, int move);

    /** The verb of a legal move, as in {@link Act}. */
    public abstract String verb(int move);

    /** Spells a legal move out. */
    public abstract Act act(GameState state, int move);

    /** The legal move that does this. */
    public abstract int find(GameState state, Act act) throws IllegalGame;

    /** What the player is asked to do, such as "lay a tile". */
    public abstract String prompt(GameState state);

    /** Why no other sort of move will do, as a sentence. */
    public abstract String expected(GameState state);

    /** Whether the player had to lay a tile and could not, so that the moves are ways out. */
    public abstract boolean isStuck(GameState state);

    /** Whether a legal move does none of what was asked: it leaves that undone, or is all that one who is stuck can do. */
    public abstract boolean isWayOut(int move);

    /** The zones whose items the player may use now. */
    public abstract int[] zones();

    /** The zones from which a legal move, and any other with its verb, takes its items. */
    public abstract int[] zones(int move);

    /** Whether this only asks if a piece goes on the tile just laid, and so belongs to the same move. */
    public abstract boolean isFollowUp();
}
