package org.tilewright.studio;

import java.awt.Rectangle;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.tilewright.draw.Canvas;
import org.tilewright.draw.Picture;
import org.tilewright.draw.SvgWriter;
import org.tilewright.game.Game;
import org.tilewright.game.Table;
import org.tilewright.game.view.Scenes;
import org.tilewright.grid.Cell;
import org.tilewright.io.Location;
import org.tilewright.tile.Tile;
import org.tilewright.tile.art.TileArt;

/**
 * The art of the tiles and tokens that one view shows. The page asks for each once, by a name such as {@code art-7-1-0}:
 * the item, 1 if it is turned over, and the player, from 1, in whose colour it is.
 */
final class Sprites {
    private final Game game;
    private final TileArt art;
    private final Set<String> names = new TreeSet<>();
    private final IdentityHashMap<Picture, String> pictures = new IdentityHashMap<>();

    Sprites(Sitting sitting) {
        game = sitting.game();
        art = sitting.art();
    }

    /** Notes that an item is shown, and gives the name of its art. */
    String of(int item, boolean flipped, int seat) {
        int owner = game.isTile(item) && Scenes.isColoured(game, item) ? seat : Table.NOBODY;
        String name = "art-" + item + (flipped ? "-1-" : "-0-") + (owner + 1);
        names.add(name);
        return name;
    }

    /** The same for a tile on the table, to which that table's picture will then only refer. */
    void laid(int tile, boolean flipped, int seat) {
        int owner = Scenes.isColoured(game, tile) ? seat : Table.NOBODY;
        pictures.put(owned(owner).tile(game.tile(tile), flipped), of(tile, flipped, seat));
    }

    Set<String> names() {
        return names;
    }

    Map<Picture, String> pictures() {
        return pictures;
    }

    /** As SVG, with the centre of a tile's first cell at the origin. */
    String draw(String name) {
        if (!name.matches("art-\\d{1,5}-[01]-\\d{1,2}")) {
            throw Location.of("art").error("there is no such picture");
        }
        String[] parts = name.split("-", -1);
        int item = Integer.parseInt(parts[1]);
        int owner = Integer.parseInt(parts[3]) - 1;
        if (item >= game.items().size() || owner >= game.players()) {
            throw Location.of("art").error("there is no such picture");
        }
        Picture picture = game.isTile(item) ? tile(game.tile(item), parts[2].equals("1"), owner) : token(item);
        // The page shows it as an image, which is cut off at its bounds and which browsers size in whole units.
        Rectangle bounds = picture.bounds().getBounds();
        bounds.grow(1, 1);
        return SvgWriter.element(new Canvas().include(picture).picture(bounds), "art");
    }

    private Picture tile(Tile tile, boolean flipped, int owner) {
        Picture face = owned(owner).tile(tile, flipped);
        return art.canvas()
                .include(face)
                .include(art.border(tile.side(flipped)))
                .picture(face.bounds());
    }

    private Picture token(int item) {
        return Scenes.bare(game, art)
                .token(
                        Cell.ORIGIN,
                        Scenes.token(game, item - game.tiles().tiles().size()))
                .pieces();
    }

    private TileArt owned(int owner) {
        return owner < 0 ? art : art.ownedBy(owner, Scenes.colour(game, owner));
    }
}
