package org.tilewright.tile.art;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tilewright.draw.Canvas;
import org.tilewright.draw.Colour;
import org.tilewright.draw.Outlines;
import org.tilewright.draw.Pen;
import org.tilewright.draw.Picture;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Geometry;
import org.tilewright.grid.Point;
import org.tilewright.grid.Region;
import org.tilewright.grid.Shape;
import org.tilewright.tile.Body;
import org.tilewright.tile.Face;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Tile;

/**
 * Collects what lies on a table and draws it: a board, the faces printed on it, tiles and the players' pieces. Cells lie
 * where the tile set's {@link Geometry} puts them, with the centre of cell (0, 0) at the origin.
 */
public final class Scene {
    private record Laid(Tile tile, int rotation, boolean turnedOver, int owner) {}

    /** A cell of a laid tile, with its face as it is before the tile is turned. */
    private record Covered(Face face, int rotation) {}

    private record Token(
            boolean figure,
            int player,
            double size,
            String letter,
            @Nullable Colour colour) {}

    private record Standing(Token token, Point at) {}

    private final TileArt art;
    private final Geometry geometry;
    private final Map<Cell, Picture> printed = new LinkedHashMap<>();
    private final Map<Cell, Colour> highlights = new LinkedHashMap<>();
    private final Map<Cell, Laid> laid = new LinkedHashMap<>();
    private final Map<Cell, Covered> covered = new HashMap<>();
    private final Map<Cell, Kind> tokens = new LinkedHashMap<>();
    private final List<BoardArt.Area> areas = new ArrayList<>();
    private final List<Standing> standing = new ArrayList<>();
    private IntFunction<Colour> colours = Pieces::colour;
    private @Nullable Region board;
    private boolean ports;

    public Scene(TileArt art) {
        this.art = art;
        geometry = art.set().geometry();
    }

    /** The cells of a bounded board. An open table has none. */
    public Scene board(Region region) {
        board = region;
        return this;
    }

    /** A face printed on the board. Outside the board's region it is part of the rim, and only its inner half shows. */
    public Scene printed(Cell cell, Face face) {
        printed.put(cell, art.face(face));
        return this;
    }

    /** Names some cells of the board or its rim, which are one player's unless {@code owner} is -1. */
    public Scene area(String name, Set<Cell> cells, int owner) {
        areas.add(new BoardArt.Area(name, cells, owner));
        return this;
    }

    /** Shows where the ports lie along the bare edges of the board. */
    public Scene edgePorts() {
        ports = true;
        return this;
    }

    /** Lays a tile with its first cell on {@code cell}, turned clockwise about that by {@code rotation} sides. */
    public Scene lay(Cell cell, Tile tile, int rotation) {
        return lay(cell, tile, rotation, false, -1);
    }

    /** Lays {@code tile.side(turnedOver).rotated(rotation)}, in the colour of its {@code owner} unless that is -1. */
    public Scene lay(Cell cell, Tile tile, int rotation, boolean turnedOver, int owner) {
        laid.put(cell, new Laid(tile, rotation, turnedOver, owner));
        for (Body.Part part : tile.side(turnedOver).parts()) {
            covered.put(cell.plus(geometry.shape().rotate(part.at(), rotation)), new Covered(part.face(), rotation));
        }
        return this;
    }

    /** Puts a round token that shows a kind's emblem in the middle of a cell. */
    public Scene token(Cell cell, Kind kind) {
        tokens.put(cell, kind);
        return this;
    }

    /** Stands a piece on a cell of a laid tile. {@code feature} indexes the features of that cell's unturned face. */
    public Scene piece(Cell cell, int feature, int player, boolean big) {
        return piece(cell, feature, player, big, "");
    }

    /** The same for a piece that a letter tells from other kinds. */
    public Scene piece(Cell cell, int feature, int player, boolean big, String letter) {
        standing.add(new Standing(new Token(true, player, big ? 0.42 : 0.32, letter, null), anchor(cell, feature)));
        return this;
    }

    /** Puts a small disc of a player's colour on a cell: towards its top for the tile, or its foot for the token. */
    public Scene owner(Cell cell, int player, boolean ofToken) {
        Point offset = (geometry.shape() == Shape.HEX ? new Point(0.19, 0.33) : new Point(0.33, 0.33))
                .times((ofToken ? 1 : -1) * geometry.size());
        standing.add(new Standing(
                new Token(false, player, 0.26, "" + (player + 1), null),
                geometry.centre(cell).plus(offset)));
        return this;
    }

    /** Puts a marker on a port of a cell, numbered as it lies on the table. */
    public Scene marker(Cell cell, int port, String label, Colour colour) {
        standing.add(new Standing(
                new Token(false, -1, 0.22, label, colour), geometry.centre(cell).plus(art.port(port))));
        return this;
    }

    /** Frames a cell, over any tile, as for the last move. */
    public Scene highlight(Cell cell, Colour colour) {
        highlights.put(cell, colour);
        return this;
    }

    /** Gives the players other colours than those of {@link Pieces#colour}. */
    public Scene playerColours(IntFunction<Colour> ofPlayer) {
        colours = ofPlayer;
        return this;
    }

    /** Where on the table a {@link #piece} would stand. */
    public Point anchor(Cell cell, int feature) {
        Covered tile = covered.get(cell);
        if (tile == null) {
            throw new IllegalArgumentException("no tile lies on " + cell);
        }
        Point onTile = art.anchor(tile.face(), feature);
        Point2D turned = AffineTransform.getRotateInstance(geometry.angle(tile.rotation()))
                .transform(new Point2D.Double(onTile.x(), onTile.y()), null);
        return geometry.centre(cell).plus(new Point(turned.getX(), turned.getY()));
    }

    /** Only what lies round some cells, to {@code margin} times a cell's size beyond them . */
    public Picture around(Collection<Cell> cells, double margin) {
        Rectangle2D window = cells.stream()
                .map(cell -> Outlines.cell(geometry, cell).getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        double width = Math.max(window.getWidth(), window.getHeight()) + 2 * margin * geometry.size();
        double height = Math.max(window.getHeight() + 2 * margin * geometry.size(), 0.75 * width);
        window.setRect(window.getCenterX() - width / 2, window.getCenterY() - height / 2, width, height);
        Map<Cell, Laid> seen = new LinkedHashMap<>(laid);
        seen.entrySet()
                .removeIf(tile -> tile
                        .getValue()
                        .tile()
                        .side(tile.getValue().turnedOver())
                        .rotated(tile.getValue().rotation())
                        .cells()
                        .stream()
                        .noneMatch(cell -> Outlines.cell(geometry, tile.getKey().plus(cell))
                                .intersects(window)));
        return new Canvas()
                .clipped(window, inside -> inside.include(picture(seen)))
                .picture(window);
    }

    public Picture picture() {
        return picture(laid);
    }

    private Picture picture(Map<Cell, Laid> tiles) {
        Canvas canvas = art.canvas();
        Path2D extent = new Path2D.Double();
        if (board != null) {
            extent.append(new BoardArt(art, board, printed, areas, colours).draw(canvas, ports), false);
        } else {
            printed.forEach((cell, picture) -> stamp(canvas, picture, cell, 0));
            printed.keySet().forEach(cell -> extent.append(Outlines.cell(geometry, cell), false));
        }
        for (Map<Cell, ?> cells : List.of(covered, highlights)) {
            cells.keySet().forEach(cell -> extent.append(Outlines.cell(geometry, cell), false));
        }
        tiles.forEach((cell, tile) -> {
            TileArt own = tile.owner() < 0 ? art : art.ownedBy(tile.owner(), colours.apply(tile.owner()));
            stamp(canvas, own.tile(tile.tile(), tile.turnedOver()), cell, tile.rotation());
        });
        tiles.forEach((cell, tile) -> {
            Body body = tile.tile().side(tile.turnedOver());
            stamp(canvas, art.border(body), cell, body.size() == 1 ? 0 : tile.rotation());
        });
        highlights.forEach(
                (cell, colour) -> canvas.stroke(Outlines.cell(geometry, cell), Pen.of(colour, 0.05 * geometry.size())));
        nameCoveredAreas(canvas);
        canvas.include(pieces());
        Rectangle2D bounds = extent.getBounds2D();
        double margin = (board == null ? 0.15 : 0.03) * geometry.size();
        bounds.setRect(
                bounds.getX() - margin,
                bounds.getY() - margin,
                bounds.getWidth() + 2 * margin,
                bounds.getHeight() + 2 * margin);
        return canvas.picture(bounds);
    }

    /** A shared area may count at the end, when tiles hide it. */
    private void nameCoveredAreas(Canvas canvas) {
        for (BoardArt.Area area : areas.stream().filter(any -> any.owner() < 0).toList()) {
            Canvas plate = art.canvas();
            Plates.inCorner(plate, geometry, area.name(), 0.14 * geometry.size());
            Picture name = plate.picture(art.outline(0).getBounds2D());
            area.cells().stream().filter(covered::containsKey).sorted().forEach(cell -> stamp(canvas, name, cell, 0));
        }
    }

    /** The tokens, pieces and markers alone, where {@link #picture} has them. Its bounds are those of cell (0, 0). */
    public Picture pieces() {
        Canvas canvas = new Canvas();
        Map<Kind, Picture> discs = new HashMap<>();
        tokens.forEach((cell, kind) -> stamp(canvas, discs.computeIfAbsent(kind, this::disc), cell, 0));
        Map<Token, Picture> drawn = new HashMap<>();
        standing.forEach(piece -> canvas.stamp(drawn.computeIfAbsent(piece.token(), this::draw), piece.at(), 0));
        return canvas.picture(art.outline(0).getBounds2D());
    }

    /** A dark rim tells a token from an emblem that is printed on a tile, and it is wide enough to cover three. */
    private Picture disc(Kind kind) {
        double radius = 0.36 * geometry.size();
        return new Canvas()
                .fill(Outlines.circle(Point.ORIGIN, radius), Palette.DARK)
                .include(art.token(kind, 1.8 * radius))
                .picture(Outlines.circle(Point.ORIGIN, radius).getBounds2D());
    }

    private Picture draw(Token token) {
        Colour colour = token.colour() != null ? token.colour() : colours.apply(token.player());
        double size = token.size() * geometry.size();
        return token.figure()
                ? Pieces.figure(new Canvas(), token.player(), token.letter(), colour, size)
                : Pieces.stone(new Canvas(), token.letter(), colour, size);
    }

    private void stamp(Canvas canvas, Picture picture, Cell cell, int rotation) {
        canvas.stamp(picture, geometry.centre(cell), geometry.angle(rotation));
    }
}
