package org.tilewright.print;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.draw.Canvas;
import org.tilewright.draw.Colour;
import org.tilewright.draw.Outlines;
import org.tilewright.draw.Picture;
import org.tilewright.game.Game;
import org.tilewright.game.Marker;
import org.tilewright.game.Piece;
import org.tilewright.game.Table;
import org.tilewright.game.text.Ownership;
import org.tilewright.game.view.Scenes;
import org.tilewright.grid.Point;
import org.tilewright.io.Spelling;
import org.tilewright.tile.art.Pieces;
import org.tilewright.tile.art.TileArt;

/** The small round things of a game, at true size: pieces, markers, tokens, and discs for tracks and owners. */
final class Bits {
    /**
     * So many of one thing, which is centred on the origin.
     *
     * @param seat whose they are, or -1
     */
    record Bit(String name, int seat, int count, Picture picture, boolean token) {
        Bit(String name, int seat, int count, Picture picture) {
            this(name, seat, count, picture, false);
        }
    }

    static final double TRACK_DISC = 10;

    // Anything smaller cannot be cut out or picked up.
    private static final double LEAST = 10;
    private static final int MOST_OWNER_DISCS = 200;

    private Bits() {}

    /** A player's pieces and markers or, for seat -1, the markers that all share. */
    static List<Bit> of(Game game, int seat, TileArt art) {
        double size = art.set().size().mm();
        Colour colour = Scenes.colour(game, seat);
        List<Bit> bits = new ArrayList<>();
        for (int n = 0; seat >= 0 && n < game.pieces().size(); n++) {
            Piece piece = game.pieces().get(n);
            double diameter = Math.max(LEAST, 0.4 * size) * (piece.strength() > 1 ? 1.25 : 1);
            Canvas disc = art.canvas().fill(Outlines.circle(Point.ORIGIN, diameter / 2), colour.mix(Colour.WHITE, 0.6));
            Picture figure = Pieces.figure(disc, seat, Scenes.letter(game, n), colour, 0.72 * diameter);
            bits.add(new Bit(
                    Ownership.pieceName(game, n),
                    seat,
                    piece.count(),
                    new Canvas()
                            .include(figure)
                            .picture(Outlines.circle(Point.ORIGIN, diameter / 2).getBounds2D())));
        }
        game.markers().stream()
                .filter(marker -> marker.owner() == seat)
                .collect(Collectors.groupingBy(Marker::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, alike) -> bits.add(new Bit(
                        Spelling.spaced(name),
                        seat,
                        alike.size(),
                        Pieces.stone(
                                art.canvas(),
                                Scenes.label(game, alike.get(0)),
                                Scenes.colour(game, alike.get(0)),
                                Math.max(LEAST, 0.25 * size)))));
        bits.removeIf(bit -> bit.count == 0);
        return bits;
    }

    static Picture disc(Game game, int seat, TileArt art, double diameter) {
        return Pieces.stone(art.canvas(), seat, Scenes.colour(game, seat), diameter);
    }

    /** The tokens that the game starts with, wherever they are. */
    static List<Bit> tokens(Game game, TileArt art) {
        return IntStream.range(0, game.supply().tokens().size())
                .mapToObj(token -> token(game, token, art))
                .filter(bit -> bit.count > 0)
                .toList();
    }

    static Bit token(Game game, int token, TileArt art) {
        int item = game.tiles().tiles().size() + token;
        long count = game.supply().zones().stream()
                .mapToLong(
                        zone -> zone.items().filter(held -> held == item).count() * (zone.own() ? game.players() : 1))
                .sum();
        return new Bit(
                Spelling.spaced(game.items().get(item)) + " token",
                Table.NOBODY,
                (int) count,
                art.token(
                        Scenes.token(game, token),
                        Math.max(LEAST, 0.6 * art.set().size().mm())),
                true);
    }

    /** A player's discs: one for each of their tracks, and enough to mark their share of the tiles or tokens. */
    static List<Bit> discs(Game game, int seat, TileArt art) {
        long tracks = game.counters().stream()
                        .filter(counter -> counter.shared() == (seat < 0))
                        .count()
                + (seat < 0 || game.scoreSources().isEmpty() ? 0 : 2);
        int marked = seat < 0
                ? 0
                : (Ownership.marksTiles(game) ? game.tiles().total() : 0)
                        + (Ownership.marksTokens(game)
                                ? tokens(game, art).stream()
                                        .mapToInt(Bit::count)
                                        .sum()
                                : 0);
        int count = (int) tracks + Math.min(MOST_OWNER_DISCS, (marked + game.players() - 1) / game.players());
        return count == 0 ? List.of() : List.of(new Bit("disc", seat, count, disc(game, seat, art, TRACK_DISC)));
    }

    /** One of each thing that goes on the table, for a legend. */
    static List<Bit> samples(Game game, TileArt art) {
        return Stream.of(
                        of(game, 0, art),
                        of(game, Table.NOBODY, art),
                        tokens(game, art).stream()
                                .filter(bit -> game.tiles()
                                        .kind(bit.name.replaceFirst(" token$", ""))
                                        .isEmpty())
                                .toList())
                .flatMap(List::stream)
                .toList();
    }

    /** All that a box needs, player by player and then what is shared: of each thing, the most that any number of players use. */
    static List<Bit> all(Box box) {
        Map<List<Object>, Bit> most = new LinkedHashMap<>();
        for (Game game : box.games()) {
            IntStream.range(Table.NOBODY, game.players())
                    .mapToObj(seat -> Stream.of(
                            of(game, seat, box.art()),
                            seat < 0 ? tokens(game, box.art()) : List.<Bit>of(),
                            discs(game, seat, box.art())))
                    .flatMap(lists -> lists.flatMap(List::stream))
                    .forEach(bit -> most.merge(List.of(bit.seat, bit.name), bit, (a, b) -> a.count >= b.count ? a : b));
        }
        return most.values().stream()
                .sorted(Comparator.comparingInt(bit -> bit.seat < 0 ? Integer.MAX_VALUE : bit.seat))
                .toList();
    }
}
