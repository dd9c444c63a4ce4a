package org.tilewright.playtest.bots;

import org.tilewright.game.GameState;

/** What a bot expects of things beyond the points that they would score now, to the player who has them. */
interface Outlook {
    /**
     * A feature that has not scored yet.
     *
     * @param owners those who share it, as bits
     * @param pay what it would pay at the end as it is
     */
    double feature(GameState state, int root, int owners, int pay);

    /** Having one more of a piece in hand, which makes {@code held}, and not on a feature of some kind. */
    double piece(int piece, int held, int kind);
}
