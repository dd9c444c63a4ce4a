package org.tilewright.game.formula;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.game.Board;
import org.tilewright.game.Claims;
import org.tilewright.game.Colours;
import org.tilewright.game.Keys;
import org.tilewright.game.Marker;
import org.tilewright.game.Markers;
import org.tilewright.game.Piece;
import org.tilewright.game.Setup;
import org.tilewright.game.Sieve;
import org.tilewright.game.Spot;
import org.tilewright.grid.Cell;
import org.tilewright.io.Node;
import org.tilewright.io.Spelling;

/** The names for whose things are, and for the pieces that say so. */
final class OwnerTerms {
    /** The players to whom a thing belongs, as bits. */
    private interface Owners {
        int of(Eval e, long thing);
    }

    private final Terms terms;
    private final Setup setup;
    private final List<Piece> pieces;
    private final List<Marker> markers;

    OwnerTerms(Terms terms) {
        this.terms = terms;
        setup = terms.setup;
        pieces = setup.rules(Piece.class);
        markers = setup.rules(Marker.class);
    }

    void define() {
        Sort[] owned = {Sort.CELL, Sort.TILE, Sort.FEATURE, Sort.PIECE, Sort.TOKEN};
        terms.term("owner")
                .of((s, at) -> players(s, "its owner", owners(s, at, false)).one(), owned);
        terms.term("majority")
                .of(
                        (s, at) -> {
                            if (!isClaimed(s.kinds())) {
                                throw at.error(
                                        "no piece can stand on this kind, so no one has a majority. Add a 'claim' under 'pieces:'");
                            }
                            return players(s, "whoever has the most pieces on it", owners(s, at, true));
                        },
                        Sort.FEATURE);
        terms.term("mine").of((s, at) -> whose(s, at, true), owned);
        terms.term("theirs").of((s, at) -> whose(s, at, false), owned);

        pieces(terms.term("pieces"), "piece", piece -> true, marker -> true);
        for (int n = 0; n < pieces.size(); n++) {
            int kind = n;
            String name = pieces.get(n).name();
            pieces(terms.term(name, "a piece"), Spelling.spaced(name), piece -> piece == kind, marker -> false);
        }
        for (String name : markers.stream().map(Marker::name).distinct().toList()) {
            pieces(
                    terms.term(name, "a marker"),
                    Spelling.spaced(name),
                    piece -> false,
                    marker -> markers.get(marker).name().equals(name));
        }
        List<String> names = Stream.concat(
                        pieces.stream().map(Piece::name), markers.stream().map(Marker::name))
                .toList();
        int[] labels = terms.labels(names);
        terms.term("kind")
                .of(
                        Terms.label(
                                Reads.STATE,
                                "kind",
                                names,
                                (e, piece) -> labels[
                                        piece < Things.MARKERS
                                                ? e.tableau.claims().piece((int) piece)
                                                : pieces.size() + (int) piece - Things.MARKERS]),
                        Sort.PIECE);
        terms.term("strength")
                .of(
                        Terms.number(
                                Reads.STATE,
                                new Phrase.Named("its strength"),
                                (e, piece) -> piece < Things.MARKERS
                                        ? pieces.get(e.tableau.claims().piece((int) piece))
                                                .strength()
                                        : 0),
                        Sort.PIECE);
        terms.term("stopped")
                .of(
                        Terms.truth(
                                Reads.FACES,
                                new Phrase.Says("it", "come to the edge of the board or a dead end", "have a way on"),
                                (e, piece) -> piece >= Things.MARKERS
                                        && e.tableau.markers().isStopped((int) piece - Things.MARKERS)),
                        Sort.PIECE);
        terms.term("passes")
                .of(
                        Terms.number(
                                Reads.STATE,
                                Phrase.count("it", "make", "pass", " through a tile"),
                                (e, piece) -> e.tableau.markers().passes()),
                        Sort.PIECE);
    }

    private Expr players(Scope.Subject subject, String words, Owners owners) {
        int slot = subject.slot();
        boolean asksOfRim = subject.sort() == Sort.CELL && !ownedRim().isEmpty();
        return Expr.players(new Phrase.Named(words), e -> owners.of(e, e.subjects[slot]))
                .reading(readsOf(subject) & ~(asksOfRim ? Reads.OWNER : 0))
                .using(slot);
    }

    private static int readsOf(Scope.Subject subject) {
        return switch (subject.sort()) {
            case FEATURE -> Reads.JOINS;
            case PIECE -> Reads.STATE;
            case TOKEN -> Reads.TABLE | Reads.KEEPER;

            default -> Reads.TABLE | Reads.OWNER;
        };
    }

    private Expr whose(Scope.Subject subject, Node written, boolean mine) {
        Owners owners = owners(subject, written, true);
        Expr whose = Terms.truth(
                subject, readsOf(subject) | Reads.MY, mine ? Phrasing.YOURS : Phrasing.THEIRS, (e, thing) -> {
                    int seats = owners.of(e, thing);
                    return (mine ? seats & (1 << e.my) : seats & ~(1 << e.my)) != 0;
                });
        if (subject.sort() != Sort.CELL || !ownedRim().isEmpty()) {
            return whose;
        }
        return whose.sieved(Plane.ofBlocks(subject.slot(), Sieve.Spread.SOME, false, true, (table, my, face, block) -> {
            long cells = mine ? table.owned(block, my) : 0;
            for (int seat = 0; !mine && seat < setup.players(); seat++) {
                cells |= seat == my ? 0 : table.owned(block, seat);
            }
            return cells;
        }));
    }

    /** By key, the owners of the cells of the rim that are in players' areas. */
    private Map<Integer, Integer> ownedRim() {
        Map<Integer, Integer> owners = new HashMap<>();
        setup.board()
                .ifPresent(board -> board.areas().stream()
                        .filter(Board.Area::owned)
                        .forEach(area -> {
                            for (int seat = 0; seat < area.cells().size(); seat++) {
                                for (Cell cell : area.cells().get(seat)) {
                                    if (!board.region().contains(cell)) {
                                        owners.merge(Keys.of(cell), 1 << seat, (a, b) -> a | b);
                                    }
                                }
                            }
                        }));
        return owners;
    }

    boolean isClaimed(long kinds) {
        return pieces.stream().anyMatch(piece -> (piece.kinds() & kinds) != 0);
    }

    /** @param byPieces whether a majority of pieces comes before a colour, where a feature could have either */
    private Owners owners(Scope.Subject subject, Node written, boolean byPieces) {
        return switch (subject.sort()) {
            case FEATURE -> featureOwners(subject.kinds(), written, byPieces);
            case TOKEN -> (e, key) -> bit(e.table.keeper(e.cell(key)));
            case PIECE ->
                (e, piece) -> bit(
                        piece < Things.MARKERS
                                ? e.tableau.claims().player((int) piece)
                                : markers.get((int) piece - Things.MARKERS).owner());
            default -> {
                Map<Integer, Integer> rim = ownedRim();
                int[] keys = rim.keySet().stream()
                        .mapToInt(Integer::intValue)
                        .sorted()
                        .toArray();
                int[] seats =
                        IntStream.of(keys).map(key -> rim.getOrDefault(key, 0)).toArray();
                yield (e, key) -> {
                    int cell = e.cell(key);
                    int found = keys.length == 0 || e.table.isOnBoard(cell) ? -1 : Arrays.binarySearch(keys, (int) key);
                    return found < 0 ? bit(e.table.owner(cell)) : seats[found];
                };
            }
        };
    }

    private Owners featureOwners(long kinds, Node written, boolean byPieces) {
        List<Colours> colours = setup.rules(Colours.class);
        if (isClaimed(kinds) && (byPieces || colours.isEmpty())) {
            return (e, root) -> e.tableau.claims().majority((int) root);
        }
        if (!colours.isEmpty()) {
            int[] owners = IntStream.range(0, setup.tiles().kinds().size())
                    .map(colours.get(0).kinds()::indexOf)
                    .toArray();
            return (e, root) -> bit(owners[e.tableau.features().kind((int) root)]);
        }
        if (!setup.surface().personal() && setup.players() > 1) {
            throw written.error(
                    "no one owns a feature of this kind. Under 'pieces:', add a 'claim' on it, or 'colours'."
                            + " For the cells that a player has laid side by side, write GROUPS(mine)");
        }
        return (e, root) -> 1 << e.my;
    }

    private static int bit(int seat) {
        return seat < 0 ? 0 : 1 << seat;
    }

    private void pieces(Terms.Term term, String noun, IntPredicate claims, IntPredicate following) {
        Phrase phrase = Phrase.has(noun);
        term.of(
                        Terms.set(
                                Sort.PIECE,
                                Reads.STATE,
                                phrase,
                                (e, key) -> push(e, claims, following, Sort.CELL, key)),
                        Sort.CELL)
                .of(
                        Terms.set(
                                Sort.PIECE,
                                Reads.JOINS,
                                phrase,
                                (e, root) -> push(e, claims, following, Sort.FEATURE, root)),
                        Sort.FEATURE)
                .of(
                        Terms.set(
                                Sort.PIECE,
                                Reads.STATE,
                                phrase,
                                (e, layout) -> push(e, claims, following, Sort.LAYOUT, layout)),
                        Sort.LAYOUT);
    }

    private static void push(Eval e, IntPredicate claims, IntPredicate following, Sort on, long thing) {
        Claims standing = e.tableau.claims();
        for (int n = 0; n < standing.count(); n++) {
            if (claims.test(standing.piece(n)) && isOn(e, n, on, thing)) {
                e.push(n);
            }
        }
        Markers all = e.tableau.markers();
        for (int n = 0; on != Sort.FEATURE && n < all.count(); n++) {
            if (following.test(n) && all.spot(n) != Spot.NONE && isOn(e, Things.MARKERS + n, on, thing)) {
                e.push(Things.MARKERS + (long) n);
            }
        }
    }

    private static boolean isOn(Eval e, int piece, Sort on, long thing) {
        return switch (on) {
            case CELL -> Things.key(e, Sort.PIECE, piece) == thing;
            case FEATURE -> e.tableau.features().root(e.tableau.claims().segment(piece)) == thing;
            default ->
                thing != Things.NEW || (e.table.order(e.cell(Things.key(e, Sort.PIECE, piece))) >= Things.firstNew(e));
        };
    }
}
