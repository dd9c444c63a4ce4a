package org.tilewright.game.steps;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.GameState;
import org.tilewright.game.Step;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;

/** Gives some steps to one player after another. In memory it keeps who is left, who went last and who was on before. */
final class Rota extends Step {
    private static final int LEFT = 0;
    private static final int LAST = 1;
    private static final int OUTER = 2;

    private final Plan.Each plan;
    private final Step next;
    private final boolean bySeat;

    private final Precedence precedence;

    private final int players;
    private final int place;
    private final Function<GameState, Eval> evals;
    private Step body;

    Rota(Plan.Each plan, Step next, Program program) {
        this.plan = plan;
        this.next = next;
        body = next;

        bySeat = plan.key() == null && plan.whilst() == null && plan.sign() > 0;
        players = program.setup.players();
        precedence = new Precedence(plan, program);
        place = program.setup.remember(3);
        evals = program.language.evals();
    }

    /** The step that starts the rota off. {@code linker} makes the players' steps, which lead back here. */
    Step start(UnaryOperator<Step> linker) {
        body = linker.apply(this);
        Expression who = plan.who();
        return new Step() {
            @Override
            public @Nullable Step run(GameState state) {
                state.flow().settle();
                int[] memory = state.memory();
                memory[place + LEFT] =
                        who == null ? (1 << players) - 1 : who.seats(Program.eval(evals, state, state.player()));
                memory[place + LAST] = -1;
                memory[place + OUTER] = state.player();
                return Rota.this.run(state);
            }
        };
    }

    @Override
    public @Nullable Step run(GameState state) {
        state.flow().settle();
        int[] memory = state.memory();
        int left = memory[place + LEFT];
        int seat = bySeat && state.flow().opener() == 0
                ? Integer.numberOfTrailingZeros(left)
                : precedence.next(state, left, memory[place + LAST]);
        if (seat >= players) {
            state.turnTo(memory[place + OUTER]);
            return next;
        }
        memory[place + LEFT] &= plan.whilst() == null ? ~(1 << seat) : -1;
        memory[place + LAST] = seat;
        state.turnTo(seat);
        return body;
    }
}
