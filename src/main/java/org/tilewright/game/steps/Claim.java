package org.tilewright.game.steps;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Act;
import org.tilewright.game.Features;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.IntList;
import org.tilewright.game.Move;
import org.tilewright.game.Orientation;
import org.tilewright.game.Piece;
import org.tilewright.game.Setup;
import org.tilewright.game.Table;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Eval;
import org.tilewright.game.formula.Expression;
import org.tilewright.game.formula.Language;
import org.tilewright.io.Spelling;

/** Puts a piece on a feature. A move is the feature's segment above the kind of piece. */
public final class Claim extends Action {
    private static final int PIECE_BITS = 3;

    private final Piece[] pieces;
    private final int[] kinds;

    /** By kind of piece, what its feature must be like; null if it must just have no piece. */
    private final @Nullable Expression[] needs;

    /** The features to choose among; null for those of the tile just laid. */
    private final @Nullable Expression among;

    private final Function<GameState, Eval> evals;

    /** @param kinds the kinds of piece that may be used */
    public Claim(
            String prompt,
            int[] kinds,
            @Nullable Expression[] needs,
            @Nullable Expression among,
            Language language,
            Setup setup) {
        super(Act.CLAIM, prompt);
        this.kinds = kinds;
        this.needs = needs;
        this.among = among;
        pieces = setup.rules(Piece.class).toArray(Piece[]::new);
        evals = language.evals();
    }

    boolean isOnLastTile() {
        return among == null;
    }

    @Override
    boolean offer(GameState state, int base, IntList moves) {
        int before = moves.size();
        for (int piece : kinds) {
            if (state.claims().stock(state.player(), piece) == 0) {
                continue;
            }
            if (among != null) {
                offerAmong(state, among, piece, base, moves);
            } else if (state.flow().isClaimable()) {
                offerOnTile(state, piece, base, moves);
            }
        }
        return moves.size() > before;
    }

    private void offerOnTile(GameState state, int piece, int base, IntList moves) {
        Table table = state.table();
        Features features = state.features();
        int head = table.laid(state.moveStart());
        Orientation tile = table.face(head);
        // The cells of a tile are laid one after another, so their segments are too.
        int first = Features.ordinal(features.segment(head, 0));
        for (int n = first, end = first + tile.allFeatures(); n < end; n++) {
            int segment = Features.ofOrdinal(n);
            if (pieces[piece].standsOn(features.kind(segment))) {
                int root = features.root(segment);
                int objections = needs[piece] == null ? features.pieces(root) : suits(state, piece, root) ? 0 : 1;
                moves.addUnless(
                        tile.size() > 1 && isRepeated(features, first, n) ? 1 : objections,
                        base + (n << PIECE_BITS) + piece);
            }
        }
    }

    private static boolean isRepeated(Features features, int first, int ordinal) {
        for (int n = first; n < ordinal; n++) {
            if (features.root(Features.ofOrdinal(n)) == features.root(Features.ofOrdinal(ordinal))) {
                return true;
            }
        }
        return false;
    }

    private void offerAmong(GameState state, Expression features, int piece, int base, IntList moves) {
        Eval e = evals.apply(state).begin(state.player());
        e.aboutLastTile();
        for (int n = features.gather(e), end = e.end(); n < end; n++) {
            int root = (int) e.member(n);
            e.about(root);
            Expression need = needs[piece];
            if (pieces[piece].standsOn(state.features().kind(root))
                    && (need == null ? state.features().pieces(root) == 0 : need.holds(e))) {
                moves.add(base + (Features.ordinal(root) << PIECE_BITS) + piece);
            }
        }
    }

    private boolean suits(GameState state, int piece, int root) {
        Eval e = evals.apply(state).begin(state.player());
        e.about(root);
        return Objects.requireNonNull(needs[piece]).holds(e);
    }

    /** The segment on which a move puts a piece. */
    public static int segment(int move) {
        return Features.ofOrdinal(Move.detail(move) >> PIECE_BITS);
    }

    /** The kind of piece that it puts there. */
    public static int piece(int move) {
        return move & ((1 << PIECE_BITS) - 1);
    }

    @Override
    boolean apply(GameState state, int move) {
        state.claims().put(state.player(), piece(move), segment(move));
        state.tableau().completions().claimed(segment(move));
        state.flow().moved();
        state.listener().claimed(state.player(), piece(move), state.features().kind(segment(move)));
        return false;
    }

    @Override
    Act act(GameState state, int move) {
        Features features = state.features();
        Orientation.Part part = features.part(segment(move));
        Act act =
                Act.of(verb).named(pieces[piece(move)].name()).at(state.table().position(features.cell(segment(move))));
        return part.ports() == 0
                ? act.onInner(state.game().tiles().kinds().get(part.kind()).name())
                : act.onPort(Long.numberOfTrailingZeros(part.ports()));
    }

    @Override
    int find(GameState state, Act act, int base) throws IllegalGame {
        List<String> names = Arrays.stream(pieces).map(Piece::name).toList();
        int piece = IntStream.range(0, names.size())
                .filter(n -> Spelling.same(names.get(n), act.name()))
                .findFirst()
                .orElseThrow(() -> new IllegalGame(Spelling.unknown("piece", act.name(), names)));
        Features features = state.features();
        int segment = segment(state, act);
        int exact = base + (Features.ordinal(segment) << PIECE_BITS) + piece;
        return IntStream.concat(IntStream.of(exact).filter(state::isLegal), state.otherMoves().stream())
                .filter(move -> Move.action(move) == Move.action(base)
                        && piece(move) == piece
                        && features.root(segment(move)) == features.root(segment))
                .findFirst()
                .orElseThrow(() -> new IllegalGame("the claim is not allowed", objection(state, piece, segment)));
    }

    private String objection(GameState state, int piece, int segment) {
        int kind = state.features().kind(segment);
        String name = pieces[piece].name();
        String feature = state.game().tiles().kinds().get(kind).name();
        Expression need = needs[piece];
        if (!pieces[piece].standsOn(kind)) {
            return English.a(name) + " may not stand on " + English.a(feature);
        } else if (state.claims().stock(state.player(), piece) == 0) {
            return "the player has no " + name + " left";
        } else if (need != null) {
            return English.a(name) + " goes on " + English.a(feature) + " only if " + need.clause();
        }
        return state.features().pieces(state.features().root(segment)) > 0
                ? "that " + feature + " already has a piece on it"
                : state.expected();
    }

    private static int segment(GameState state, Act act) throws IllegalGame {
        Table table = state.table();
        int cell = act.cells().isEmpty()
                ? table.laid(state.moveStart())
                : table.cellAt(act.cell().x(), act.cell().y());
        if (!table.showsFace(cell) || !table.isBlocked(cell)) {
            throw new IllegalGame("the claim is on a cell with no tile");
        }
        Orientation face = table.face(cell);
        if (act.port().isPresent()) {
            int port = act.port().getAsInt();
            int ports = face.face().frame().ports();
            if (port < 0 || port >= ports) {
                throw new IllegalGame("there is no port " + port + ": these tiles have ports 0 to " + (ports - 1));
            }
            if (face.featureAt(port) < 0) {
                throw new IllegalGame("the claim names port " + port + ", which is blank");
            }
            return state.features().segment(cell, face.featureAt(port));
        }
        return IntStream.range(0, face.featureCount())
                .filter(n -> face.portsOf(n) == 0
                        && Spelling.same(face.face().features().get(n).kind().name(), act.inner()))
                .map(n -> state.features().segment(cell, n))
                .findFirst()
                .orElseThrow(() -> new IllegalGame(
                        "the claim names an inner " + Spelling.shorten(act.inner()) + ", and the tile has none"));
    }
}
