package org.tilewright.playtest.bots;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Claims;
import org.tilewright.game.Features;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IntList;
import org.tilewright.game.Keys;
import org.tilewright.game.Matching;
import org.tilewright.game.Move;
import org.tilewright.game.Orientation;
import org.tilewright.game.Piece;
import org.tilewright.game.Tableau;
import org.tilewright.game.formula.Bearing;
import org.tilewright.game.steps.Claim;
import org.tilewright.tile.Style;

/**
 * Works out what a placement and its best claim would gain each player, with no copy of the game. The tile is only
 * supposed, and only the features that it changes are looked at. That is all there is to see in a game that it {@link
 * #suits}: one where points come from tiles as they are laid, and from majorities by what lies on or by their features.
 */
final class Appraisal {
    private final Game game;
    private final Glance glance;
    private final Payroll payroll;
    private final @Nullable Outlook outlook;
    private final Piece[] pieces;
    private final int sign;
    private final boolean suited;

    // Kinds as bits: those whose worth changes whenever they grow, and when something that they border is completed.
    private final long growing;
    private final long bordering;

    private final long emblemKinds;

    private final double[] gains;
    private final IntList emblems = new IntList();

    /** The claimed features that the placement in hand changes, and then those that it merges into others. */
    private final IntList changed = new IntList();

    // By the ordinal of a root: its worth and owners before any placement, and the decision for which they are known.
    private double[] worths = new double[0];
    private int[] owners = new int[0];
    private long[] decisions = new long[0];
    private long decision;

    private boolean hasPiece;
    private double claimGain;
    private int equalClaims;

    /** @param outlook null if only points count */
    Appraisal(Game game, @Nullable Outlook outlook) {
        this.game = game;
        this.outlook = outlook;
        glance = new Glance(game);
        payroll = new Payroll(game);
        pieces = game.pieces().toArray(Piece[]::new);
        sign = game.scoreSign();
        gains = new double[game.players()];
        bordering = kinds(kind -> outlook != null || (payroll.bearing(kind) & Bearing.COMPLETED_BORDERS) != 0);
        growing = kinds(kind -> outlook != null
                || payroll.paysOnCompletion(kind)
                || (payroll.bearing(kind) & ~Bearing.COMPLETED_BORDERS) != 0);
        emblemKinds = kinds(kind -> game.tiles().kinds().get(kind).style() == Style.EMBLEM);
        int near = Bearing.ITSELF | Bearing.COMPLETED_BORDERS;
        boolean local = kinds(kind -> (payroll.bearing(kind) & ~near & ~Bearing.AROUND) != 0) == 0
                && (kinds(kind -> (payroll.bearing(kind) & Bearing.AROUND) != 0) & ~emblemKinds) == 0;
        boolean joinsPlainly = game.tables() == 1
                && !game.tiles().isShaped()
                && game.surface().matching().equals(Matching.EXACT);
        suited = glance.seesAllButFeatures()
                && payroll.isWhole()
                && (pieces.length == 0 ? glance.seesAnything() : local && joinsPlainly);
    }

    private long kinds(IntPredicate which) {
        return IntStream.range(0, game.tiles().kinds().size())
                .filter(which)
                .mapToLong(kind -> 1L << kind)
                .sum();
    }

    /** Whether it can judge the decision in hand, which is then among placements or among claims. */
    boolean suits(GameState state) {
        return suited
                && state.isUnderWay()
                && (state.isFollowUp() || state.otherMoves().size() == 0);
    }

    /** Gets ready for the placements of a decision. */
    void begin(GameState state) {
        glance.begin(state);
        decision++;
        Features features = state.features();
        if (worths.length < features.segments()) {
            worths = new double[2 * features.segments()];
            owners = new int[worths.length];
            decisions = new long[worths.length];
        }
        hasPiece = state.claims().spare(state.player()) > 0;
        emblems.clear();
        for (int n = 0; n < state.claims().count(); n++) {
            emblems.addUnless(
                    1 - (int) ((emblemKinds >>> features.kind(state.claims().segment(n))) & 1),
                    state.claims().segment(n));
        }
    }

    /** By seat, what the placement last weighed gains, with the best claim or none. Points that are bad count against. */
    double[] gains() {
        return gains;
    }

    /** How many ways of claiming, or not, gain that much. */
    int equalClaims() {
        return equalClaims;
    }

    void weigh(GameState state, int move) {
        Arrays.fill(gains, 0);
        claimGain = 0;
        equalClaims = 1;
        if (pieces.length > 0) {
            weighFeatures(state, game.faces().get(Move.orientation(move)), Move.cell(move));
        }
        gains[state.player()] += claimGain + (glance.seesAnything() ? glance.gain(state, move) : 0);
    }

    private void weighFeatures(GameState state, Orientation face, int cell) {
        Tableau tableau = state.tableau();
        Features features = tableau.features();
        changed.clear();
        tableau.suppose(face, cell, state.player());
        for (int feature = 0; feature < face.featureCount(); feature++) {
            int root = features.root(features.segment(cell, feature));
            if (features.isClosed(root) && bordering != 0) {
                noteBordering(features, root);
            }
            if (features.pieces(root) == 0 && hasPiece) {
                weighClaims(state, root);
            }
            note(features, root, growing);
        }
        for (int n = 0; n < emblems.size(); n++) {
            int step = tableau.table().key(cell) - tableau.table().key(features.cell(emblems.get(n)));
            if (Keys.isAround(game.faces().frame().shape(), step)) {
                note(features, emblems.get(n), -1);
            }
        }
        IntList merged = features.merged();
        for (int n = 0; n < merged.size(); n++) {
            note(features, features.root(merged.get(n)), -1);
        }
        for (int n = 0; n < changed.size(); n++) {
            addWorth(state, changed.get(n));
        }
        for (int n = 0; n < merged.size(); n++) {
            changed.add(merged.get(n));
        }
        tableau.takeBack();
        for (int n = 0; n < changed.size(); n++) {
            if (features.pieces(changed.get(n)) > 0) {
                takeAwayWorth(state, changed.get(n));
            }
        }
    }

    /** Notes that a feature has changed, if it is claimed and of one of some kinds. */
    private void note(Features features, int root, long kinds) {
        if (((kinds >>> features.kind(root)) & 1) * features.pieces(root) > 0 && changed.indexOf(root) < 0) {
            changed.add(root);
        }
    }

    private void noteBordering(Features features, int root) {
        int segment = root;
        do {
            for (long rest = features.borders(segment); rest != 0; rest &= rest - 1) {
                note(
                        features,
                        features.root(features.segment(features.cell(segment), Long.numberOfTrailingZeros(rest))),
                        bordering);
            }
            segment = features.next(segment);
        } while (segment != root);
    }

    private boolean scoresNow(GameState state, int root) {
        return payroll.paysOnCompletion(state.features().kind(root))
                && state.tableau().completions().isDue(root);
    }

    private double worth(GameState state, int root, int seats, boolean scoresNow) {
        int pay = payroll.pay(state, root, scoresNow);
        return (double) sign * pay + (outlook == null || scoresNow ? 0 : outlook.feature(state, root, seats, pay));
    }

    private void addWorth(GameState state, int root) {
        Claims claims = state.claims();
        boolean scoresNow = scoresNow(state, root);
        int seats = claims.majority(root);
        share(seats, seats == 0 ? 0 : worth(state, root, seats, scoresNow));
        for (int n = 0; scoresNow && outlook != null && n < claims.count(); n++) {
            if (state.features().root(claims.segment(n)) == root) {
                int held = claims.stock(claims.player(n), claims.piece(n)) + 1;
                gains[claims.player(n)] +=
                        outlook.piece(claims.piece(n), held, state.features().kind(root));
            }
        }
    }

    private void takeAwayWorth(GameState state, int root) {
        int at = Features.ordinal(root);
        if (decisions[at] != decision) {
            decisions[at] = decision;
            owners[at] = state.claims().majority(root);
            worths[at] = owners[at] == 0 ? 0 : worth(state, root, owners[at], false);
        }
        share(owners[at], -worths[at]);
    }

    private void share(int seats, double worth) {
        for (int rest = seats; rest != 0; rest &= rest - 1) {
            gains[Integer.numberOfTrailingZeros(rest)] += worth;
        }
    }

    private void weighClaims(GameState state, int root) {
        for (int piece = 0; piece < pieces.length; piece++) {
            if (pieces[piece].standsOn(state.features().kind(root))
                    && state.claims().stock(state.player(), piece) > 0) {
                double gain = gainOfClaim(state, root, piece);
                equalClaims = gain > claimGain ? 1 : gain == claimGain ? equalClaims + 1 : equalClaims;
                claimGain = Math.max(claimGain, gain);
            }
        }
    }

    private double gainOfClaim(GameState state, int root, int piece) {
        boolean scoresNow = scoresNow(state, root);
        int held = state.claims().stock(state.player(), piece);
        return (pieces[piece].strength() > 0 ? worth(state, root, 1 << state.player(), scoresNow) : 0)
                - (outlook == null || scoresNow
                        ? 0
                        : outlook.piece(piece, held, state.features().kind(root)));
    }

    /** The best move, or any one of equals, where the decision in hand asks for a claim. The last is to make none. */
    int bestClaim(GameState state, UniformRandomProvider random) {
        IntList moves = state.otherMoves();
        int best = moves.get(moves.size() - 1);
        double most = 0;
        for (int n = 0, equals = 1; n < moves.size() - 1; n++) {
            int move = moves.get(n);
            double gain = gainOfClaim(state, state.features().root(Claim.segment(move)), Claim.piece(move));
            equals = gain > most ? 1 : gain == most ? equals + 1 : equals;
            best = gain > most || (gain == most && random.nextInt(equals) == 0) ? move : best;
            most = Math.max(most, gain);
        }
        return best;
    }
}
