package org.tilewright.playtest.bots;

import org.tilewright.game.Game;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;

/** How well each player stands in a position, in terms that every game has: points, being in or out, and winning. */
public final class Standing {
    private final Game game;
    private final int sign;
    private final int[] scores;
    private final double[] nothing;

    public Standing(Game game) {
        this.game = game;
        sign = game.scoreSign();
        scores = new int[game.players()];
        nothing = new double[scores.length];
    }

    /** Scores a position as if the game ended now. */
    public void measure(GameState state) {
        state.scoresIfEnded(scores);
    }

    /** The same for a position that has come from the one with which a ledger's changes began. */
    void measure(GameState state, Ledger ledger) {
        ledger.score(state, scores, GameListener.NONE);
    }

    /** By how many points a player's side led the best of the others in the position last measured. */
    public double lead(int seat) {
        return lead(seat, nothing);
    }

    /** The same after each player has gained something. */
    double lead(int seat, double[] gains) {
        double best = Double.NEGATIVE_INFINITY;
        for (int other = 0; other < scores.length; other++) {
            best = game.side(other) == game.side(seat) ? best : Math.max(best, total(other, gains));
        }
        return total(seat, gains) - (best == Double.NEGATIVE_INFINITY ? 0 : best);
    }

    private double total(int seat, double[] gains) {
        double total = 0;
        for (int rest = game.side(seat); rest != 0; rest &= rest - 1) {
            total += (double) sign * scores[Integer.numberOfTrailingZeros(rest)]
                    + gains[Integer.numberOfTrailingZeros(rest)];
        }
        return total;
    }

    /** From 1 for a win to -1 for a loss. A draw is 0, and before the end each rival who is out counts a little. */
    static double result(GameState state, int seat) {
        if (state.isOver()) {
            return state.payoff(seat);
        }
        int players = state.game().players();
        return state.isPlaying(seat) ? (players - Integer.bitCount(state.survivors())) / (double) players : -1;
    }
}
