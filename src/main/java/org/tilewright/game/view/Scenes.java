package org.tilewright.game.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.draw.Colour;
import org.tilewright.game.Board;
import org.tilewright.game.Claims;
import org.tilewright.game.Colours;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.Marker;
import org.tilewright.game.Orientation;
import org.tilewright.game.Poses;
import org.tilewright.game.Spot;
import org.tilewright.game.Table;
import org.tilewright.game.Tableau;
import org.tilewright.game.text.Ownership;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Region;
import org.tilewright.grid.Shape;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Style;
import org.tilewright.tile.art.Pieces;
import org.tilewright.tile.art.Scene;
import org.tilewright.tile.art.TileArt;

/**
 * Puts a game's state on a {@link Scene}, to which callers may add highlights before drawing it. Where each player has a
 * table, they lie side by side.
 */
public final class Scenes {
    private Scenes() {}

    /** The board, tiles, pieces and markers. {@code art} is that of the game's tiles. */
    public static Scene of(GameState state, TileArt art) {
        return addPlay(addBoards(bare(state.game(), art), state.game(), shifts(state)), state, shifts(state));
    }

    /** The tiles, pieces and markers alone, to lay over an {@link #empty} table that was drawn once. */
    public static Scene withoutBoard(GameState state, TileArt art) {
        return addPlay(bare(state.game(), art), state, shifts(state));
    }

    /** The same with the tables where {@link #shifts} has put them, perhaps for a later state of the game. */
    public static Scene withoutBoard(GameState state, TileArt art, List<Cell> shifts) {
        return addPlay(bare(state.game(), art), state, shifts);
    }

    /** One player's table alone, in its own coordinates. */
    public static Scene of(GameState state, int seat, TileArt art) {
        return addTableau(empty(state.game(), seat, art), state.game(), state.tableau(seat), Cell.ORIGIN);
    }

    /** By table, where its cell (0, 0) lies in a scene of all: two to a row, and clear of each other. */
    public static List<Cell> shifts(GameState state) {
        Game game = state.game();
        Shape shape = game.faces().frame().shape();
        List<Cell> cells = new ArrayList<>(game.board().map(Board::rim).orElse(List.of(Cell.ORIGIN)));
        for (int seat = 0;
                seat < game.tables() && game.tables() > 1 && game.board().isEmpty();
                seat++) {
            Table table = state.tableau(seat).table();
            IntStream.range(1, table.cells())
                    .filter(table::hasTile)
                    .mapToObj(table::position)
                    .forEach(cells::add);
        }
        int columns = span(cells, Cell::x) + 2;
        int rows = span(cells, cell -> shape == Shape.HEX ? cell.y() + Math.floorDiv(cell.x(), 2) : cell.y()) + 2;
        return IntStream.range(0, game.tables())
                .mapToObj(seat -> Region.cellAt(shape, seat % 2 * (columns + columns % 2), seat / 2 * rows))
                .toList();
    }

    private static int span(List<Cell> cells, ToIntFunction<Cell> along) {
        return cells.stream().mapToInt(along).max().orElse(0)
                - cells.stream().mapToInt(along).min().orElse(0);
    }

    private static Scene addPlay(Scene scene, GameState state, List<Cell> shifts) {
        for (int seat = 0; seat < shifts.size(); seat++) {
            addTableau(scene, state.game(), state.tableau(seat), shifts.get(seat));
        }
        return scene;
    }

    /** Lays the {@code n}th tile of a table. */
    public static Scene lay(Scene scene, Game game, Table table, int n, Cell shift) {
        int head = table.laid(n);
        Orientation face = table.face(head);
        Cell first = Poses.cells(game.faces(), face, table.position(head)).get(0);
        // A table with no board to say whose it is has its first tile framed.
        int owner = isColoured(game, face.tile())
                        || (n == 0 && game.tables() > 1 && game.board().isEmpty())
                ? table.owner(head)
                : Table.NOBODY;
        if (Ownership.marksTiles(game) && table.owner(head) >= 0) {
            scene.owner(first.plus(shift), table.owner(head), false);
        }
        return scene.lay(first.plus(shift), game.tile(face.tile()), face.rotation(), face.flipped(), owner);
    }

    /** Whether a tile is in its player's colour. Where players have some tiles of their own, those that all share are not. */
    public static boolean isColoured(Game game, int tile) {
        if (!game.supply().coloured()) {
            return false;
        }
        List<Integer> own = Ownership.ownTiles(game);
        return own.isEmpty() || own.contains(tile);
    }

    private static Scene addTableau(Scene scene, Game game, Tableau tableau, Cell shift) {
        Table table = tableau.table();
        for (int n = 0; n < table.tiles(); n++) {
            lay(scene, game, table, n, shift);
        }
        Claims claims = tableau.claims();
        for (int n = 0; n < claims.count(); n++) {
            int cell = tableau.features().cell(claims.segment(n));
            if (table.hasTile(cell)) {
                scene.piece(
                        table.position(cell).plus(shift),
                        table.face(cell).unturned(tableau.features().feature(claims.segment(n))),
                        claims.player(n),
                        game.pieces().get(claims.piece(n)).strength() > 1,
                        letter(game, claims.piece(n)));
            }
        }
        for (int cell = 1; cell < table.cells(); cell++) {
            if (table.token(cell) >= 0) {
                scene.token(table.position(cell).plus(shift), token(game, table.token(cell)));
                if (Ownership.marksTokens(game) && table.keeper(cell) >= 0) {
                    scene.owner(table.position(cell).plus(shift), table.keeper(cell), true);
                }
            }
        }
        for (int n = 0; n < tableau.markers().count(); n++) {
            int spot = tableau.markers().spot(n);
            Marker marker = game.markers().get(n);
            if (spot != Spot.NONE) {
                scene.marker(
                        table.position(Spot.cell(spot)).plus(shift),
                        Spot.port(spot),
                        label(game, marker),
                        colour(game, marker));
            }
        }
        return scene;
    }

    /** What tells a kind of piece from the first kind: its initial, and one more letter if another has the same. */
    public static String letter(Game game, int piece) {
        String name = game.pieces().get(piece).name();
        boolean shared = game.pieces().stream()
                        .skip(1)
                        .filter(other -> other.name().regionMatches(true, 0, name, 0, 1))
                        .count()
                > 1;
        return piece == 0
                ? ""
                : name.substring(0, 1).toUpperCase(Locale.ROOT) + (shared ? Character.toString('a' + piece - 1) : "");
    }

    /** How a kind of token looks: as the kind of the same name does, if there is one. */
    public static Kind token(Game game, int token) {
        String name = game.supply().tokens().get(token);
        return game.tiles().kind(name).orElse(Kind.of(name, Style.EMBLEM));
    }

    /** One table before any tile is laid. */
    public static Scene empty(Game game, TileArt art) {
        return addBoards(bare(game, art), game, List.of(Cell.ORIGIN));
    }

    /** One player's table before any tile is laid. */
    public static Scene empty(Game game, int seat, TileArt art) {
        Scene scene = bare(game, art);
        game.board().ifPresent(board -> addMarkings(scene.board(board.region()), game, board, seat, Cell.ORIGIN));
        return scene;
    }

    /** The tables before any tile is laid, where {@link #shifts} has put them. */
    public static Scene empty(Game game, TileArt art, List<Cell> shifts) {
        return addBoards(bare(game, art), game, shifts);
    }

    private static Scene addBoards(Scene scene, Game game, List<Cell> shifts) {
        game.board().ifPresent(board -> {
            scene.board(shifts.stream()
                    .map(board.region()::shifted)
                    .reduce(Region::union)
                    .orElseThrow());
            for (int seat = 0; seat < shifts.size(); seat++) {
                addMarkings(scene, game, board, seat, shifts.get(seat));
            }
        });
        return scene;
    }

    private static void addMarkings(Scene scene, Game game, Board board, int seat, Cell shift) {
        addMarkings(
                game.markers().isEmpty() ? scene : scene.edgePorts(),
                board,
                game.tables() > 1 ? seat : Table.NOBODY,
                shift);
    }

    /** A board alone, with what is printed and named on it. */
    public static Scene of(Board board, TileArt art) {
        return addMarkings(new Scene(art).board(board.region()), board, Table.NOBODY, Cell.ORIGIN);
    }

    /** @param seat whose board it is, if anyone's */
    private static Scene addMarkings(Scene scene, Board board, int seat, Cell shift) {
        board.printed().forEach((cell, face) -> scene.printed(cell.plus(shift), face));
        boolean personal = seat != Table.NOBODY;
        for (Board.Area area : board.areas()) {
            for (int n = 0; n < area.cells().size(); n++) {
                if (!area.owned() || !personal || n == seat) {
                    scene.area(
                            Spelling.spaced(area.name()),
                            area.cells().get(n).stream().map(shift::plus).collect(Collectors.toSet()),
                            area.owned() ? n : Table.NOBODY);
                }
            }
        }
        if (personal) {
            scene.area("", Set.of(board.rim().get(0).plus(shift)), seat);
        }
        boolean stations = board.areas().stream()
                .flatMap(area -> area.cells().stream().flatMap(Set::stream))
                .anyMatch(cell -> !board.region().contains(cell));
        return stations ? scene.edgePorts() : scene;
    }

    /** A scene with nothing on it, in the players' colours. */
    public static Scene bare(Game game, TileArt art) {
        return new Scene(art).playerColours(seat -> colour(game, seat));
    }

    /** A marker's colour: its player's. Shared ones are white, or if there are several kinds each has a colour that no player has. */
    public static Colour colour(Game game, Marker marker) {
        List<String> shared = sharedKinds(game);
        if (marker.owner() >= 0 || shared.size() == 1) {
            return colour(game, marker.owner());
        }
        // Counted from the most players, so that one printed set does for any number.
        return Colour.named(marker.name())
                .orElse(Pieces.colour(game.rules().players().most() + shared.indexOf(marker.name())));
    }

    /** What a marker shows: its player's number or, where several kinds are shared, its initial. */
    public static String label(Game game, Marker marker) {
        if (marker.owner() >= 0) {
            return String.valueOf(marker.owner() + 1);
        }
        return sharedKinds(game).size() == 1
                ? ""
                : marker.name().substring(0, 1).toUpperCase(Locale.ROOT);
    }

    private static List<String> sharedKinds(Game game) {
        return game.markers().stream()
                .filter(marker -> marker.owner() < 0)
                .map(Marker::name)
                .distinct()
                .toList();
    }

    /** A player's colour: that of the kind they own, if they own one that has a colour. No one's is white. */
    public static Colour colour(Game game, int seat) {
        if (seat < 0) {
            return Colour.WHITE;
        }
        return game.rulesOf(Colours.class).stream()
                .findFirst()
                .filter(any -> seat < game.players())
                .map(colours -> game.tiles().kinds().get(colours.kindOf(seat)).colour())
                .orElse(Pieces.colour(seat));
    }
}
