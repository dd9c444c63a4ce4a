package org.tilewright.playtest.bots;

import org.apache.commons.rng.UniformRandomProvider;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;

/** Takes a win if there is one, stays in if it can, and otherwise takes the best lead if the game were scored now. */
final class GreedyBot extends Planner {
    private final Appraisal appraisal;
    private final Standing standing;
    private final IntList moves = new IntList();

    GreedyBot(Game game) {
        super(game);
        appraisal = new Appraisal(game, null);
        standing = new Standing(game);
    }

    @Override
    Option plan(GameState state, UniformRandomProvider random) {
        if (RandomBot.mayExchange(state)) {
            return new Option(RandomBot.INSTANCE.choose(state, random), Option.NO_CLAIM, 0, 0);
        }
        if (appraisal.suits(state)) {
            int move = state.isFollowUp() ? appraisal.bestClaim(state, random) : bestPlacement(state, random);
            return new Option(move, Option.NO_CLAIM, 0, 0);
        }
        return lookahead.best(lookahead.guess(state, random), random);
    }

    private int bestPlacement(GameState state, UniformRandomProvider random) {
        appraisal.begin(state);
        // With one rival the same gains make the same difference, whatever the scores.
        if (state.game().sides() > 2) {
            standing.measure(state);
        }
        moves.clear();
        state.placements().listIn(moves);
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int n = 0, equals = 0; n < moves.size(); n++) {
            appraisal.weigh(state, moves.get(n));
            double lead = standing.lead(state.player(), appraisal.gains());
            if (lead >= most) {
                equals = (lead > most ? 0 : equals) + appraisal.equalClaims();
                best = random.nextInt(equals) < appraisal.equalClaims() ? moves.get(n) : best;
                most = lead;
            }
        }
        return best;
    }
}
