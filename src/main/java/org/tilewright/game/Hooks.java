package org.tilewright.game;

import java.util.Arrays;
import java.util.List;

/** A game's rules sorted by hook, so that play pays nothing for hooks that a game does not use. */
final class Hooks {
    final Rule.OnLay[] onLay;
    final Rule.AfterMove[] afterMove;
    final Rule.Reaction[] onLaid;
    final Rule.Reaction[] onPut;
    final Rule.Reaction[] onMoved;
    final Rule.Reaction[] onMove;
    final Rule.Reaction[] onStuck;
    final Rule.Reaction[] onTurn;
    final Rule.Reaction[] onRound;
    final Rule.OnCompletion[][] onCompletionByKind;
    final Rule.FinalScoring[] finalScoring;
    final Rule.Ending[] endings;
    final Rule.Verdict verdict;

    /** A bit for each kind that scores on completion even with no piece on it. */
    final long scoredUnclaimed;

    /** Whether a round in which nobody does anything ends the game, since nothing else is sure to. */
    final boolean endsWhenIdle;

    /** Whether anything is done as a tile is laid; after a move, besides completing features; and after a turn. */
    final boolean watchTiles;

    final boolean watchMoves;
    final boolean watchTurns;

    /** Whether play itself depends on features. If not, they are joined only when they are asked for. */
    final boolean joinsAtOnce;

    Hooks(Setup setup) {
        onLay = setup.rules(Rule.OnLay.class).toArray(Rule.OnLay[]::new);
        afterMove = setup.rules(Rule.AfterMove.class).toArray(Rule.AfterMove[]::new);
        onLaid = reactions(setup, Rule.Moment.LAID);
        onPut = reactions(setup, Rule.Moment.PUT);
        onMoved = reactions(setup, Rule.Moment.MOVED);
        onMove = reactions(setup, Rule.Moment.MOVE);
        onStuck = reactions(setup, Rule.Moment.STUCK);
        onTurn = reactions(setup, Rule.Moment.TURN);
        onRound = reactions(setup, Rule.Moment.ROUND);
        List<Rule.OnCompletion> completions = setup.rules(Rule.OnCompletion.class);
        onCompletionByKind = new Rule.OnCompletion[setup.tiles().kinds().size()][];
        Arrays.setAll(
                onCompletionByKind,
                kind -> completions.stream()
                        .filter(rule -> (rule.kinds() & (1L << kind)) != 0)
                        .toArray(Rule.OnCompletion[]::new));
        scoredUnclaimed = completions.stream()
                .filter(Rule.OnCompletion::scoresUnclaimed)
                .mapToLong(Rule.OnCompletion::kinds)
                .reduce(0, (a, b) -> a | b);
        finalScoring = setup.rules(Rule.FinalScoring.class).toArray(Rule.FinalScoring[]::new);
        endings = setup.rules(Rule.Ending.class).toArray(Rule.Ending[]::new);
        watchTiles = onLay.length + onLaid.length > 0;
        watchMoves =
                afterMove.length + onMove.length + setup.rules(Marker.class).size() > 0;
        joinsAtOnce = !completions.isEmpty() || !setup.rules(Piece.class).isEmpty();
        watchTurns = onTurn.length + endings.length > 0;
        verdict = setup.rules(Rule.Verdict.class).get(0);
        endsWhenIdle = !setup.stops(Rule.Endless.PASSING);
    }

    private static Rule.Reaction[] reactions(Setup setup, Rule.Moment moment) {
        return setup.rules(Rule.Reaction.class).stream()
                .filter(reaction -> reaction.moment() == moment)
                .toArray(Rule.Reaction[]::new);
    }
}
