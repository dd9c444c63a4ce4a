package org.tilewright.playtest.bots;

import java.util.Arrays;
import org.tilewright.game.Claims;
import org.tilewright.game.Features;
import org.tilewright.game.Game;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;
import org.tilewright.game.Rule;
import org.tilewright.game.formula.Bearing;

/**
 * Scores positions as if the game ended, exactly as {@link GameState#scoresIfEnded} does. Where a rule pays the majority
 * on each feature by that feature alone, it works out again only those that a move has {@link Changes changed}.
 */
final class Ledger {
    private final Changes changes;
    private final Payroll payroll;
    private final Rule.FinalScoring[] others;

    private long[] versions = new long[0];
    private int[] pays = new int[0];

    Ledger(Game game, Changes changes) {
        this.changes = changes;
        payroll = new Payroll(game);
        others = payroll.otherAtEnd();
    }

    /** Fills in the scores, and tells {@code told} of the points that are still to be given, but not why. */
    void score(GameState state, int[] scores, GameListener told) {
        state.scoresIfEnded(scores, others, told);
        Claims claims = state.claims();
        Features features = state.features();
        if (state.game().tables() > 1) {
            return;
        }
        changes.look(state.tableau());
        for (int n = 0; n < claims.count() && !state.isOver(); n++) {
            int root = features.root(claims.segment(n));
            int kind = features.kind(root);
            if (payroll.paysAtEnd(kind) && claims.isFirstOn(n, root)) {
                int pay = pay(state, root, kind);
                for (int rest = pay == 0 ? 0 : claims.majority(root); rest != 0; rest &= rest - 1) {
                    int seat = Integer.numberOfTrailingZeros(rest);
                    scores[seat] += pay;
                    told.scored(seat, pay, payroll.source(kind), () -> "");
                }
            }
        }
    }

    private int pay(GameState state, int root, int kind) {
        int bearing = payroll.bearing(kind);
        int slot = changes.slot(state.tableau(), root, (bearing & Bearing.COMPLETED_BORDERS) != 0);
        if (slot >= pays.length) {
            versions = Arrays.copyOf(versions, 2 * slot + 2);
            pays = Arrays.copyOf(pays, 2 * slot + 2);
        }
        boolean keeps = (bearing & Bearing.ELSEWHERE) == 0
                && ((bearing & Bearing.AROUND) == 0
                        || state.features().part(root).emblem());
        if (!keeps || versions[slot] != changes.version(slot)) {
            versions[slot] = changes.version(slot);
            pays[slot] = payroll.pay(state, root, false);
        }
        return pays[slot];
    }
}
