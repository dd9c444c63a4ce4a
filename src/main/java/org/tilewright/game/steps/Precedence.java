package org.tilewright.game.steps;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Reads;

/**
 * Says who is next in a {@link Rota}. Without a key play goes round the table. With one, a tie goes to the player who has
 * just gone, or else by seat.
 *
 * <p>In memory it keeps three ints for each player: the {@link Supply#edition} for which their rank is known, and the
 * rank. That is a long that sorts as the key does, and then by place in the order of play. Its lowest bits are the seat.
 */
final class Precedence {
    private static final int PER_PLAYER = 3;
    private static final int TIE_BITS = 8;
    private static final int SEAT_BITS = 4;

    private static final int TURN_MASK = (1 << TIE_BITS) - (1 << SEAT_BITS);

    /** The rank of one who is left out. The difference of two ranks cannot overflow. */
    private static final long OUT = (Long.MAX_VALUE >> 1) & -(1L << TIE_BITS);

    /** Not a number for a player who does not go on. */
    private final @Nullable Expression key;

    private final @Nullable Expression whilst;
    private final int sign;
    private final boolean givesTurns;
    private final int players;
    private final Function<GameState, Eval> evals;

    /** The key, if a player's rank depends on nothing but what they hold, and so can be kept. */
    private final @Nullable Recall byHoldings;

    private final int place;

    Precedence(Plan.Each plan, Program program) {
        whilst = plan.whilst();
        Expression by = plan.key();
        key = by == null || whilst == null ? by : by.provided(whilst);
        sign = plan.sign();
        givesTurns = plan.all().anyMatch(Plan.Turn.class::isInstance);
        players = program.setup.players();
        evals = program.language.evals();
        byHoldings = key == null || key.usesSubject() || key.reads(~(Reads.HELD | Reads.MY | Reads.ME | Reads.SLOT))
                ? null
                : new Recall(key, evals, program.setup);
        place = program.setup.remember(key == null ? 0 : PER_PLAYER * players);
    }

    /**
     * The next seat, or the number of players if no one is.
     *
     * @param left those who may be, as bits
     * @param last who has just gone, or -1
     */
    int next(GameState state, int left, int last) {
        if (key == null) {
            return nextRound(state, left, last);
        }
        for (int rest = byHoldings != null ? left & changed(state) : left; rest != 0; rest &= rest - 1) {
            rank(state, Integer.numberOfTrailingZeros(rest), key);
        }
        int seat = first(state, left, last);
        return seat == players || takesPart(state, seat) ? seat : next(state, left & ~(1 << seat), last);
    }

    private int nextRound(GameState state, int left, int last) {
        int step = sign > 0 ? 1 : players - 1;
        int seat = last >= 0 ? last + step : state.flow().opener() + (sign > 0 ? 0 : step);
        for (int n = 0; n < players; n++, seat += step) {
            seat -= seat < players ? 0 : players;
            if ((left & (1 << seat)) != 0 && takesPart(state, seat) && goesOn(state, seat)) {
                return seat;
            }
        }
        return players;
    }

    private boolean takesPart(GameState state, int seat) {
        return givesTurns ? state.takesTurns(seat) : state.isPlaying(seat);
    }

    private boolean goesOn(GameState state, int seat) {
        return whilst == null || whilst.holds(Program.eval(whilst, evals, state, seat));
    }

    /** The players whose rank is not known, as bits. */
    private int changed(GameState state) {
        int changed = 0;
        for (int seat = 0; seat < players; seat++) {
            changed |= Integer.signum(state.memory()[place + PER_PLAYER * seat]
                            ^ state.supply().edition(seat))
                    << seat;
        }
        return changed;
    }

    private void rank(GameState state, int seat, Expression by) {
        boolean present = takesPart(state, seat);
        long rank = OUT;
        double value = !present
                ? Double.NaN
                : byHoldings != null ? byHoldings.value(state, seat, 0) : by.value(Program.eval(evals, state, seat));
        if (!Double.isNaN(value)) {
            long bits = Double.doubleToRawLongBits(sign * value + 0.0);
            rank = ((bits ^ ((bits >> (Long.SIZE - 1)) & Long.MAX_VALUE)) >> 2) & -(1L << TIE_BITS);
            int after = seat - state.flow().opener();
            rank |= ((1 + after + (players & (after >> (Integer.SIZE - 1)))) << SEAT_BITS) | seat;
        }
        int at = place + PER_PLAYER * seat;
        state.memory()[at] = present ? state.supply().edition(seat) : 0;
        state.memory()[at + 1] = (int) (rank >> Integer.SIZE);
        state.memory()[at + 2] = (int) rank;
    }

    // Who is first is as good as a toss-up to the processor, so masks stand in for branches.
    private int first(GameState state, int left, int last) {
        int[] memory = state.memory();
        long lowest = OUT;
        int gone = (1 << (last + 1)) >> 1;
        for (int seat = 0, at = place; seat < players; seat++, at += PER_PLAYER) {
            long rank = ((long) memory[at + 1] << Integer.SIZE) | Integer.toUnsignedLong(memory[at + 2]);
            long ahead = (rank & ~(((gone >> seat) & 1) * TURN_MASK)) - lowest;
            lowest += ahead & (ahead >> (Long.SIZE - 1)) & -((left >> seat) & 1);
        }
        return lowest == OUT ? players : (int) lowest & ((1 << SEAT_BITS) - 1);
    }
}
