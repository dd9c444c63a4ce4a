package org.tilewright.game.steps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Act;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.IntList;
import org.tilewright.game.Move;
import org.tilewright.game.Question;
import org.tilewright.game.Step;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;

/** A decision: the moves of one or more actions, offered together, and where play goes on after each. */
final class Ask extends Question {
    /** The most actions in one decision, with its ways out. */
    static final int MAX_BRANCHES = 100;

    /**
     * One action of a decision.
     *
     * @param guard it is offered only if this holds
     */
    record Branch(Action action, @Nullable Expression guard, Step next) {}

    private final Branch[] branches;

    /** How many branches are offered first. The rest are to leave the step undone, or ways out for one who is stuck. */
    private final int usual;

    /** The action, if there is just one and it is always offered. */
    private final @Nullable Action sole;

    private final boolean optional;
    private final boolean settlesFirst;
    private final boolean followUp;
    private final Step otherwise;
    private final Function<GameState, Eval> evals;
    private final @Nullable Lay lay;
    private final int layBranch;
    private final SupplyRules.@Nullable Stuck stuck;

    /**
     * @param otherwise follows if nothing is, or can be, done
     * @param stuck what one who must lay and cannot does; null if that is no hardship
     * @param afterPass follows a pass
     */
    Ask(
            List<Branch> offered,
            boolean optional,
            Step otherwise,
            SupplyRules.@Nullable Stuck stuck,
            Step afterPass,
            Program program) {
        this.optional = optional;
        this.otherwise = otherwise;
        evals = program.language.evals();
        usual = offered.size();
        sole = usual == 1 && offered.get(0).guard() == null ? offered.get(0).action() : null;
        layBranch = IntStream.range(0, usual)
                .filter(n -> offered.get(n).action() instanceof Lay)
                .findFirst()
                .orElse(-1);
        lay = layBranch < 0 ? null : (Lay) offered.get(layBranch).action();
        this.stuck = optional || lay == null ? null : stuck;
        boolean claims =
                offered.stream().anyMatch(branch -> branch.action() instanceof Claim claim && claim.isOnLastTile());
        followUp = claims && usual == 1;
        settlesFirst = lay != null || (!claims && !program.settlesByHand);
        List<Branch> all = new ArrayList<>(offered);
        if (optional) {
            all.add(new Branch(Choose.done(), null, otherwise));
        } else if (lay != null && stuck == SupplyRules.Stuck.DISCARD) {
            all.add(new Branch(new Discard(lay), null, offered.get(layBranch).next()));
        } else if (lay != null && stuck != null && stuck != SupplyRules.Stuck.SKIP) {
            all.add(new Branch(Choose.pass(), null, afterPass));
            if (stuck == SupplyRules.Stuck.EXCHANGE) {
                all.add(new Branch(new Exchange("exchange tiles", lay.source, true, program.setup), null, otherwise));
            }
        }
        branches = all.toArray(Branch[]::new);
    }

    @Override
    public @Nullable Step run(GameState state) {
        if (settlesFirst) {
            state.flow().settle();
            if (state.isOver() || !state.isPlaying(state.player())) {
                return otherwise;
            }
        }
        IntList moves = state.ask(this);
        boolean any = sole != null && sole.offer(state, Move.base(0), moves);
        for (int n = 0; sole == null && n < usual; n++) {
            Branch branch = branches[n];
            any |= (branch.guard == null || Program.holds(branch.guard, evals, state))
                    && branch.action.offer(state, Move.base(n), moves);
        }
        if (!any) {
            return lay != null && offerWaysOut(state, moves) ? null : otherwise;
        }
        if (optional) {
            moves.add(Move.base(usual));
        } else if (usual > 1 && !state.canLay() && isHardship(state)) {
            state.flow().stuck();
        }
        return null;
    }

    private boolean offerWaysOut(GameState state, IntList moves) {
        state.flow().noteNoTile();
        if (!isHardship(state)) {
            return false;
        }
        state.flow().stuck();
        for (int n = usual; n < branches.length && !state.isOver(); n++) {
            branches[n].action.offer(state, Move.base(n), moves);
        }
        return moves.size() > 0;
    }

    /** Whether having no placement leaves the player stuck: they hold a tile, and have laid none or must discard it. */
    private boolean isHardship(GameState state) {
        boolean hasLaid =
                state.isUnderWay() && state.table().tiles() > state.flow().turnStart();
        return lay != null
                && stuck != null
                && lay.tiles(state).size() > 0
                && (!hasLaid || stuck == SupplyRules.Stuck.DISCARD);
    }

    private Branch branch(int move) {
        return branches[Move.isPlacement(move) ? layBranch : Move.action(move)];
    }

    @Override
    public @Nullable Step answer(GameState state, int move) {
        Branch branch = branch(move);
        if ((lay != null && Move.isPlacement(move)) ? lay.apply(state, move) : branch.action.apply(state, move)) {
            return this;
        }
        // Asking at once costs less than going back to the loop that runs any step.
        if (branch.next instanceof Ask next && next.followUp && !state.isOver()) {
            return state.claims().spare(state.player()) == 0 ? next.otherwise : next.run(state);
        }
        return branch.next;
    }

    @Override
    public String verb(int move) {
        return branch(move).action.verb;
    }

    @Override
    public Act act(GameState state, int move) {
        return branch(move).action.act(state, move);
    }

    @Override
    public int find(GameState state, Act act) throws IllegalGame {
        IllegalGame first = null;
        for (int n = 0; n < branches.length; n++) {
            try {
                if (branches[n].action.isMeant(act)) {
                    return branches[n].action.find(state, act, Move.base(n));
                }
            } catch (IllegalGame refusal) {
                first = first == null ? refusal : first;
            }
        }
        throw first == null ? new IllegalGame(expected(state)) : first;
    }

    @Override
    public boolean isStuck(GameState state) {
        return !optional && !state.canLay() && Move.action(state.otherMoves().get(0)) >= usual;
    }

    @Override
    public boolean isWayOut(int move) {
        return !Move.isPlacement(move) && Move.action(move) >= usual;
    }

    @Override
    public String prompt(GameState state) {
        List<String> prompts = IntStream.range(0, optional ? usual : branches.length)
                .filter(n -> n == layBranch
                        ? state.canLay()
                        : state.otherMoves().stream().anyMatch(move -> Move.action(move) == n))
                .mapToObj(n -> branches[n].action.prompt)
                .toList();
        return English.list(prompts, "or");
    }

    @Override
    public String expected(GameState state) {
        if (isStuck(state)) {
            return switch (verb(state.otherMoves().get(state.otherMoves().size() - 1))) {
                case Act.DISCARD -> "no tile fits, so the player must discard";
                case Act.EXCHANGE -> "no tile fits, so the player must exchange tiles or pass";
                default -> "no tile fits and no exchange is allowed now, so the player must pass";
            };
        }
        if (usual == 1 && lay != null && !optional) {
            return "the player can lay a tile (in " + state.moveCount() + " ways) and so must";
        }
        return "the player must " + (optional ? "first decide whether to " : "") + English.they(prompt(state));
    }

    @Override
    public int[] zones() {
        return Arrays.stream(branches)
                .flatMapToInt(branch -> IntStream.of(branch.action.zones))
                .distinct()
                .toArray();
    }

    @Override
    public int[] zones(int move) {
        return branch(move).action.zones.clone();
    }

    @Override
    public boolean isFollowUp() {
        return followUp;
    }
}
