package org.tilewright.playtest.bots;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Game;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Language;
import org.tilewright.game.steps.Ranking;

/**
 * Measures a position for one side: its lead, and all the quantities that may say how that lead will change. The lead is
 * in whatever the game is won by: points, as if they were scored now, or the winner's first measure.
 */
final class Survey implements GameListener, Outlook {
    private final Game game;
    private final Tally tally;
    private final Holdings holdings;
    private final Prospects prospects;
    private final Room room;
    private final Gauge[] gauges;
    private final Payroll payroll;
    private final Function<GameState, Eval> evals;
    private final Ranking.@Nullable Criterion measure;
    private final Changes changes;
    private final Extents extents;
    private final Ledger ledger;
    private final int[] scores;
    private final int time;
    private final int moved;
    private final int playing;
    private final int pending;
    private final int scored;

    Survey(Game game) {
        this.game = game;
        tally = new Tally(game);
        changes = new Changes(game);
        extents = new Extents(game, changes);
        ledger = new Ledger(game, changes);
        evals = game.rulesOf(Language.class).get(0).evals();
        measure = game.rulesOf(Ranking.class).stream()
                .flatMap(ranking -> ranking.criteria().stream())
                .filter(criterion -> criterion.sign() != 0)
                .findFirst()
                .filter(criterion -> !isScore(criterion))
                .orElse(null);
        scores = new int[game.players()];
        // These help to foretell the result, but no move changes the first two.
        time = tally.declare("", 1);
        moved = tally.declare("", 1);
        playing = tally.declare("who is still in", 1);
        scored = tally.declare("the score", 1);
        pending = tally.declare(
                "the points still to be scored", game.scoreSources().size());
        holdings = new Holdings(game, tally);
        prospects = new Prospects(game, tally, extents);
        room = new Room(game, tally);
        gauges = new Gauge[] {holdings, prospects, room};
        payroll = new Payroll(game);
    }

    private static boolean isScore(Ranking.Criterion criterion) {
        return criterion.sign() != 0 && criterion.value().is("score");
    }

    static boolean isByScoreAlone(Ranking ranking) {
        return ranking.criteria().size() == 1 && isScore(ranking.criteria().get(0));
    }

    /** To be told of each decision and each move, unless positions are measured whole. */
    Changes changes() {
        return changes;
    }

    Extents extents() {
        return extents;
    }

    /** What the lead is counted in; empty if the game is won by a goal alone. */
    String unit() {
        return measure != null ? measure.value().amount() : game.scoreSources().isEmpty() ? "" : "points";
    }

    List<Quantity> quantities() {
        return tally.quantities();
    }

    /** The quantities of the position last measured. */
    Tally tally() {
        return tally;
    }

    /**
     * Measures a position in which {@code mover} has just moved, and gives the lead of the side of {@code seat}.
     *
     * @param whole whether to measure it afresh, and the tables of others too, which a move leaves as they were
     */
    double measure(GameState state, int seat, int mover, boolean whole) {
        tally.view(seat);
        tally.clear();
        if (whole) {
            changes.begin(state.tableau());
        }
        ledger.score(state, scores, this);
        double lead = 0;
        for (int player = 0; player < scores.length; player++) {
            double merit = measure == null
                    ? (double) game.scoreSign() * scores[player]
                    : measure.sign() * measure.value().value(evals.apply(state).begin(player));
            lead += tally.factor(player) * merit;
            tally.add(playing, state.isPlaying(player) ? tally.factor(player) : 0);
            tally.add(scored, measure == null ? 0 : tally.factor(player) * scores[player]);
        }
        tally.add(time, game.sides() == 1 ? 1 : 0);
        tally.add(moved, game.sides() == 1 ? 0 : tally.factor(mover));
        for (int table = 0; table < game.tables() && !state.isOver(); table++) {
            if (whole || game.tables() == 1 || table == mover) {
                if (whole && game.tables() > 1) {
                    changes.begin(state.tableau(table));
                }
                changes.look(state.tableau(table));
                for (Gauge gauge : gauges) {
                    gauge.read(state, table);
                }
            }
        }
        return lead;
    }

    /** Whether all that it measures of a table follows from the pieces and their features, and so is in its outlook. */
    boolean isOutlook() {
        return !room.isRead() && !prospects.hasUnclaimed();
    }

    @Override
    public double feature(GameState state, int root, int owners, int pay) {
        tally.clear();
        if (pay != 0) {
            tally.add(pending + payroll.source(state.features().kind(root)), pay);
        }
        prospects.addAfresh(state, root, owners);
        return tally.worth();
    }

    @Override
    public double piece(int piece, int held, int kind) {
        tally.clear();
        holdings.addPieces(piece, held, 1);
        holdings.addPieces(piece, held - 1, -1);
        prospects.addPiece(kind, -1);
        return tally.worth();
    }

    @Override
    public void scored(int player, int points, int source, Supplier<String> why) {
        tally.add(pending + source, tally.factor(player) * points);
    }
}
