package org.tilewright.game;

/** What it costs to count a player's placements, beside finding one at random. The cheapest comes first. */
public enum Counting {
    /** Nothing, since they are all found at once anyway. */
    FREE,

    /** A few times as much: shapes can be dropped at random until one fits. */
    QUICK,

    /** Many times as much, since they must be tried one by one. */
    SLOW
}
