package org.tilewright.playtest.bots;

import org.tilewright.game.Game;

/** The skilled bot after a moment's practice, for tests that meet many games. */
public final class Novices {
    private static final long EFFORT = 20_000_000;

    private Novices() {}

    public static Bot skilled(Game game) {
        return new SkilledBot(
                game, new SelfPlay(game, EFFORT, () -> false).run(percent -> {}).lesson(), null);
    }
}
