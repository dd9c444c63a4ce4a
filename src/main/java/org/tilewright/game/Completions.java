package org.tilewright.game;

/**
 * Notices the features that a move completes and has them scored. A feature with ports is complete when none is open,
 * and an emblem when no space is left round it.
 */
public final class Completions {
    private final Tableau tableau;
    private final Table table;
    private final Features features;
    private final Hooks hooks;
    private final int[] around;

    /** The emblems that would score if they were surrounded. */
    private final IntList watched = new IntList();

    /** For each, a cell that must be filled first, so that there is no need to look again before it is. */
    private final IntList waitsFor = new IntList();

    Completions(Game game, Tableau tableau) {
        this.tableau = tableau;
        table = tableau.table();
        features = tableau.features();
        hooks = game.hooks;
        around = Keys.around(game.faces().frame().shape());
    }

    public boolean isComplete(int root) {
        return features.part(root).emblem() ? emptyRound(features.cell(root)) < 0 : features.isClosed(root);
    }

    /** Whether a feature is one that this move completes, if it has touched it. A part with no ports or emblem never is. */
    public boolean isDue(int root) {
        return features.isClosed(root)
                && (features.part(root).emblem()
                        ? isComplete(root)
                        : features.part(root).ports() != 0);
    }

    /** Any empty cell round a cell, or -1. Those across its sides come first, since play has numbered them. */
    private int emptyRound(int cell) {
        for (int step : around) {
            int beside = table.find(table.key(cell) + step);
            if (table.isSpace(beside)) {
                return beside;
            }
        }
        return -1;
    }

    private void watch(int emblem) {
        watched.add(emblem);
        waitsFor.add(Table.NOWHERE);
    }

    void laid(Orientation face, int cell) {
        for (int feature = 0; hooks.scoredUnclaimed != 0 && feature < face.featureCount(); feature++) {
            if (face.parts[feature].emblem() && scoresUnclaimed(face.kindOf(feature))) {
                watch(features.segment(cell, feature));
            }
        }
    }

    /** Hears that a piece has been put on a segment. */
    public void claimed(int segment) {
        Orientation.Part part = features.part(segment);
        if (part.emblem()
                && hooks.onCompletionByKind[part.kind()].length > 0
                && !scoresUnclaimed(part.kind())
                && watched.indexOf(segment) < 0) {
            watch(segment);
        }
    }

    void settle(GameState state) {
        boolean any = hooks.scoredUnclaimed != 0 || features.mayHaveClosedClaims();
        for (int n = 0; any && n < features.closedCount(); n++) {
            int root = features.closed(n);
            if (features.pieces(root) > 0 || (hooks.scoredUnclaimed != 0 && scoresUnclaimed(features.kind(root)))) {
                complete(state, root);
            }
        }
        features.forgetClosed();
        for (int n = watched.size() - 1; n >= 0; n--) {
            if (table.isBlocked(waitsFor.get(n))) {
                int emblem = watched.get(n);
                waitsFor.set(n, emptyRound(features.cell(emblem)));
                if (waitsFor.get(n) < 0) {
                    watched.swapRemove(n);
                    waitsFor.swapRemove(n);
                    complete(state, emblem);
                }
            }
        }
    }

    private void complete(GameState state, int root) {
        boolean returns = false;
        for (Rule.OnCompletion rule : hooks.onCompletionByKind[features.kind(root)]) {
            rule.completed(state, root);
            returns |= rule.returnsPieces();
        }
        if (returns) {
            tableau.claims().release(root);
        }
    }

    private boolean scoresUnclaimed(int kind) {
        return (hooks.scoredUnclaimed & (1L << kind)) != 0;
    }

    void copyFrom(Completions other) {
        watched.copyFrom(other.watched);
        waitsFor.copyFrom(other.waitsFor);
    }
}
