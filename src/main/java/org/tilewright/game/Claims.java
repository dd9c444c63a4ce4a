package org.tilewright.game;

import java.util.Arrays;

/** The pieces that stand on features, and those that players still hold. */
public final class Claims {
    // An entry of `standing` is the segment above the player above the kind of piece.
    private static final int PLAYER_SHIFT = 3;
    private static final int SEGMENT_SHIFT = 7;

    private final Piece[] pieces;
    private final Features features;
    private final int[] stock;
    private final int[] strengths;
    private final IntList standing = new IntList();

    Claims(Game game, Features features) {
        this.pieces = game.pieces().toArray(Piece[]::new);
        this.features = features;
        strengths = new int[game.players()];
        stock = new int[game.players() * pieces.length];
        Arrays.setAll(stock, i -> pieces[i % pieces.length].count());
    }

    /** How many pieces of a kind a player has in hand. */
    public int stock(int player, int piece) {
        return stock[player * pieces.length + piece];
    }

    /** How many pieces of all kinds a player has in hand. */
    public int spare(int player) {
        int spare = 0;
        for (int piece = 0; piece < pieces.length; piece++) {
            spare += stock(player, piece);
        }
        return spare;
    }

    /** How many pieces stand on the table. */
    public int count() {
        return standing.size();
    }

    /** The segment on which the {@code n}th piece stands. */
    public int segment(int n) {
        return standing.get(n) >>> SEGMENT_SHIFT;
    }

    public int player(int n) {
        return (standing.get(n) & ((1 << SEGMENT_SHIFT) - 1)) >> PLAYER_SHIFT;
    }

    public int piece(int n) {
        return standing.get(n) & ((1 << PLAYER_SHIFT) - 1);
    }

    /** Takes some of the pieces in a player's hand out of the game. */
    public void takeAway(int player, int piece, int count) {
        stock[player * pieces.length + piece] -= count;
    }

    public void put(int player, int piece, int segment) {
        stock[player * pieces.length + piece]--;
        standing.add((segment << SEGMENT_SHIFT) | (player << PLAYER_SHIFT) | piece);
        features.addPiece(features.root(segment), 1, (player << PLAYER_SHIFT) | piece);
    }

    /** The players with the most strength on a feature, as bits; none if it is empty. */
    public int majority(int root) {
        if (features.pieces(root) == 1) {
            int tag = features.soleTag(root);
            return pieces[tag & ((1 << PLAYER_SHIFT) - 1)].strength() > 0 ? 1 << (tag >> PLAYER_SHIFT) : 0;
        }
        Arrays.fill(strengths, 0);
        int most = 1;
        int leaders = 0;
        for (int n = 0, left = features.pieces(root); left > 0; n++) {
            if (features.root(segment(n)) == root) {
                left--;
                int strength = strengths[player(n)] += pieces[piece(n)].strength();
                leaders = strength > most ? 1 << player(n) : strength == most ? leaders | (1 << player(n)) : leaders;
                most = Math.max(most, strength);
            }
        }
        return leaders;
    }

    /** Whether the {@code n}th piece, which stands on the feature with this root, is the first that does. */
    public boolean isFirstOn(int n, int root) {
        for (int earlier = features.pieces(root) == 1 ? n : 0; earlier < n; earlier++) {
            if (features.root(segment(earlier)) == root) {
                return false;
            }
        }
        return true;
    }

    /** Gives the pieces on a feature back to their players. */
    void release(int root) {
        for (int n = count() - 1; features.pieces(root) > 0; n--) {
            if (features.root(segment(n)) == root) {
                withdraw(n);
            }
        }
    }

    /** Gives the {@code n}th piece back to its player. The last piece takes its number. */
    public void withdraw(int n) {
        stock[player(n) * pieces.length + piece(n)]++;
        features.addPiece(features.root(segment(n)), -1, (player(n) << PLAYER_SHIFT) | piece(n));
        standing.swapRemove(n);
    }

    void copyFrom(Claims other) {
        System.arraycopy(other.stock, 0, stock, 0, stock.length);
        standing.copyFrom(other.standing);
    }
}
