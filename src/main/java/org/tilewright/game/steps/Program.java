package org.tilewright.game.steps;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Flow;
import org.tilewright.game.GameState;
import org.tilewright.game.Setup;
import org.tilewright.game.Step;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;

/** Links the {@link Plan}s of a game into a chain of {@link Step}s, from the last to the first. */
public final class Program {
    private static final int MAX_STEPS = 2000;

    final Setup setup;
    final Language language;

    /** Whether the rule file says when moves are settled, so that other steps do not. */
    final boolean settlesByHand;

    private final Plan turn;
    private final int[] refilled;
    private final Node written;
    private final Function<GameState, Eval> evals;
    private int linked;

    /** Where a pass leads: the end of the turn in hand. */
    private @Nullable Step turnEnd;

    /** @param refilled the zones that are filled up after each turn */
    public Program(Setup setup, Language language, Plan turn, int[] refilled, Node written) {
        this.setup = setup;
        this.language = language;
        this.turn = turn;
        this.refilled = refilled;
        this.written = written;
        evals = language.evals();
        settlesByHand = turn.all()
                .anyMatch(plan ->
                        plan instanceof Plan.Do done && done.effect().verb().equals("settle"));
    }

    /**
     * The first step of a game that is dealt, set up, and then played round after round.
     *
     * @param roundsMatter whether anything happens when a round ends
     */
    public Step link(Plan opening, Plan round, boolean roundsMatter) {
        Step first = link(opening, !roundsMatter && round.equals(Plan.Each.TURN_EACH) ? circle() : rounds(round));
        return step(state -> {
            state.flow().deal();
            return first;
        });
    }

    /** Turns that just go round the table. */
    private Step circle() {
        Loop next = new Loop() {
            @Override
            public Step run(GameState state) {
                Flow flow = state.flow();
                if (!(flow.endTurn(refilled) && flow.beginTurn()) && !flow.isOver()) {
                    flow.passOn();
                }
                return body();
            }
        };
        turnEnd = next;
        next.body = link(turn, next);
        turnEnd = null;
        return step(state -> {
            state.flow().settle();
            if (!state.isOver()) {
                state.flow().passOn();
            }
            return next.body();
        });
    }

    private Step rounds(Plan round) {
        Loop rounds = new Loop() {
            @Override
            public Step run(GameState state) {
                if (state.isUnderWay()) {
                    state.flow().endRound();
                }
                state.flow().beginRound();
                return body();
            }
        };
        rounds.body = link(round, rounds);
        return rounds;
    }

    /** A step that others lead back to, so that what it leads to is known only later. */
    private abstract static class Loop extends Step {
        @Nullable
        Step body;

        final Step body() {
            return Objects.requireNonNull(body);
        }
    }

    private static Step step(Function<GameState, Step> run) {
        return new Step() {
            @Override
            public Step run(GameState state) {
                return run.apply(state);
            }
        };
    }

    /** Working space for a formula of a step, which is about the last tile laid. */
    static Eval eval(Function<GameState, Eval> evals, GameState state, int seat) {
        Eval e = evals.apply(state).begin(seat);
        e.aboutLastTile();
        return e;
    }

    /** The same for one formula, which may well not ask about that tile. */
    static Eval eval(Expression formula, Function<GameState, Eval> evals, GameState state, int seat) {
        return formula.usesSubject()
                ? eval(evals, state, seat)
                : evals.apply(state).begin(seat);
    }

    static boolean holds(Expression condition, Function<GameState, Eval> evals, GameState state) {
        return condition.holds(eval(condition, evals, state, state.player()));
    }

    private Step link(Plan plan, Step next) {
        if (++linked > MAX_STEPS) {
            throw written.error("with every turn written out, the game has more than " + MAX_STEPS + " steps");
        }
        if (plan instanceof Plan.Block block) {
            Step first = next;
            for (int n = block.steps().size() - 1; n >= 0; n--) {
                first = link(block.steps().get(n), first);
            }
            return first;
        } else if (plan instanceof Plan.Do done) {
            return effect(done, next);
        } else if (plan instanceof Plan.When when) {
            Step then = link(when.then(), next);
            Step otherwise = link(when.otherwise(), next);
            boolean settles = settlesBefore(plan);
            return step(state -> {
                settle(state, settles);
                return holds(when.condition(), evals, state) ? then : otherwise;
            });
        } else if (plan instanceof Plan.Repeat repeat) {
            return repeat(repeat, next);
        } else if (plan instanceof Plan.Each each) {
            return new Rota(each, next, this).start(rota -> link(each.body(), rota));
        } else if (plan instanceof Plan.Turn) {
            return turn(next);
        } else if (plan instanceof Plan.Named named) {
            return link(named.body(), next);
        }
        // What follows a take that was not made must not be about an earlier one.
        boolean takes =
                plan.all().anyMatch(inner -> inner instanceof Plan.Decide decide && decide.action() instanceof Take);
        Step otherwise = !takes
                ? next
                : step(state -> {
                    state.flow().forgetTaken();
                    return next;
                });
        return ask(plan, next, otherwise, true);
    }

    private Step effect(Plan.Do done, Step next) {
        Effect.Doing doing = done.effect().doing();
        return new Step() {
            @Override
            public Step run(GameState state) {
                settle(state, !settlesByHand);
                if (!state.isOver()) {
                    int seat = state.player();
                    doing.apply(
                            state,
                            done.aboutTile()
                                    ? eval(evals, state, seat)
                                    : evals.apply(state).begin(seat),
                            seat);
                    state.flow().conclude();
                }
                return next;
            }
        };
    }

    private static void settle(GameState state, boolean now) {
        if (now) {
            state.flow().settle();
        }
    }

    /** A piece goes on the tile just laid before anything scores, even if a condition comes between. */
    private boolean settlesBefore(Plan plan) {
        Plan first = plan.all()
                .filter(inner -> inner instanceof Plan.Decide || inner instanceof Plan.Do)
                .findFirst()
                .orElse(plan);
        return !settlesByHand && !(first instanceof Plan.Decide decide && decide.action() instanceof Claim);
    }

    private Step turn(Step next) {
        if (turnEnd != null) {
            throw written.error("a turn cannot have a turn inside it. For another turn, write 'again'");
        }
        TurnStep begin = new TurnStep(next, refilled);
        turnEnd = begin.end;
        begin.body = link(turn, turnEnd);
        turnEnd = null;
        return begin;
    }

    private Step repeat(Plan.Repeat repeat, Step next) {
        int left = setup.remember(1);
        Expression times = repeat.times();
        Expression whilst = repeat.whilst();
        boolean settles = settlesBefore(repeat);
        Loop loop = new Loop() {
            @Override
            public Step run(GameState state) {
                settle(state, settles);
                boolean more = times == null || state.memory()[left]-- > 0;
                return more && (whilst == null || holds(whilst, evals, state)) ? body() : next;
            }
        };
        boolean endless = times == null && whilst == null;
        if (endless && !opens(repeat.body())) {
            throw written.error(
                    "'repeat' goes on until its first step cannot be done, so that must be a decision. Or give 'times:' or 'while:'");
        }
        loop.body = opens(repeat.body()) ? ask(repeat.body(), loop, next, !endless) : link(repeat.body(), loop);
        return times == null
                ? loop
                : step(state -> {
                    settle(state, settles);
                    state.memory()[left] = times.whole(eval(evals, state, state.player()));
                    return loop;
                });
    }

    /** Whether a plan begins with a decision. */
    private static boolean opens(Plan plan) {
        if (plan instanceof Plan.Block block) {
            return !block.steps().isEmpty() && opens(block.steps().get(0));
        }
        return plan instanceof Plan.Decide || plan instanceof Plan.OneOf || plan instanceof Plan.May;
    }

    /** The decisions of which one is sure to come first in a plan; none if it can begin in another way. */
    private static List<Action> openers(Plan plan) {
        if (plan instanceof Plan.Decide decide) {
            return List.of(decide.action());
        } else if (plan instanceof Plan.OneOf choice) {
            List<List<Action>> each =
                    choice.options().stream().map(Program::openers).toList();
            return each.contains(List.<Action>of())
                    ? List.of()
                    : each.stream().flatMap(List::stream).toList();
        }
        boolean leads = plan instanceof Plan.Block || plan instanceof Plan.Named || plan instanceof Plan.Repeat;
        return leads ? plan.all().skip(1).findFirst().map(Program::openers).orElse(List.of()) : List.of();
    }

    /** The branches of one decision, as they are gathered. */
    private static final class Offer {
        final List<Ask.Branch> branches = new ArrayList<>();
        final Set<String> names = new HashSet<>();
        boolean optional;
        SupplyRules.@Nullable Stuck stuck;
    }

    /** @param needed whether one who cannot lay a tile here is stuck */
    private Step ask(Plan plan, Step next, Step otherwise, boolean needed) {
        Offer offer = new Offer();
        gather(plan, null, next, offer);
        if (offer.branches.size() > Ask.MAX_BRANCHES) {
            throw written.error("a decision has at most " + Ask.MAX_BRANCHES + " options");
        }
        return new Ask(
                offer.branches,
                offer.optional,
                otherwise,
                needed ? offer.stuck : null,
                turnEnd == null ? otherwise : turnEnd,
                this);
    }

    /** Where an option begins with a decision, its moves are offered at once. Any other is chosen by name. */
    private void gather(Plan plan, @Nullable Expression guard, Step next, Offer offer) {
        if (plan instanceof Plan.May may) {
            offer.optional = true;
            gather(may.body(), guard, next, offer);
        } else if (plan instanceof Plan.OneOf choice) {
            choice.options().forEach(option -> gather(option, guard, next, offer));
        } else if (plan instanceof Plan.When when && when.otherwise().equals(Plan.Block.NOTHING)) {
            gather(
                    when.then(),
                    guard == null
                            ? when.condition()
                            : guard.not().or(when.condition().not()).not(),
                    next,
                    offer);
        } else if (plan instanceof Plan.Block block && opens(block)) {
            Step rest =
                    link(new Plan.Block(block.steps().subList(1, block.steps().size())), next);
            gather(block.steps().get(0), guard, rest, offer);
        } else if (plan instanceof Plan.Decide decide
                && offer.branches.stream()
                        .noneMatch(other -> other.action().verb.equals(decide.action().verb)
                                && !(other.action() instanceof Choose))) {
            offer.branches.add(new Ask.Branch(decide.action(), guard, next));
            offer.stuck = decide.action() instanceof Lay ? decide.stuck() : offer.stuck;
        } else {
            String name = plan instanceof Plan.Named named ? named.name() : Narrator.summary(plan);
            if (!offer.names.add(Spelling.fold(name))) {
                throw written.error("two options of one decision are both '" + Spelling.shorten(name)
                        + "'. Give each a 'name' of its own");
            }
            offer.branches.add(new Ask.Branch(Choose.option(name, openers(plan)), guard, link(plan, next)));
        }
    }
}
