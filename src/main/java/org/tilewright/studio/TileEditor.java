package org.tilewright.studio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.tilewright.grid.Cell;
import org.tilewright.io.InputException;
import org.tilewright.io.Location;
import org.tilewright.io.Node;
import org.tilewright.io.OutputFile;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Badge;
import org.tilewright.tile.Body;
import org.tilewright.tile.Face;
import org.tilewright.tile.Kind;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.art.TileArt;

/** Changes one tile at a time, and the kinds and marks of a set. Each change is answered with the {@link Easel}. */
final class TileEditor {
    static final int MAX_PICTURE_BYTES = 20_000_000;
    private static final List<String> FIELDS = List.of("id", "count", "label", "colour", "image");
    private static final List<String> PICTURES = List.of("png", "jpg", "jpeg", "svg", "webp", "tif", "tiff");

    private enum Tool {
        PAINT,
        ERASE,
        JOIN,
        SPLIT,
        REMOVE,
        MARK,
        UNMARK,
        CELL,
        TURN,
        MIRROR
    }

    private enum Section {
        KINDS,
        MARKS,
        NUMBERS,
        CATEGORIES
    }

    /** A change to the set that holds a tile. It gives the id of the tile to show next. */
    private interface Change {
        String make(Design design, SetFile file, Tile tile);
    }

    private final Designs designs;
    private final Folder folder;
    private final DesignEdits edits;

    TileEditor(Designs designs, Folder folder, DesignEdits edits) {
        this.designs = designs;
        this.folder = folder;
        this.edits = edits;
    }

    void addTo(Router router) {
        router.get("tile", request -> easel(request, request.text("tile")));
        router.get("paints", this::paints);
        router.post(
                "tile/draw",
                request -> change(
                        request, "drawing on", (design, file, tile) -> draw(request, design.tiles(), file, tile)));
        router.post(
                "tile/set",
                request -> change(request, "changing", (design, file, tile) -> set(request, design, file, tile)));
        router.post("tile/faces", request -> change(request, "the reverse of", TileEditor::toggleReverse));
        router.post("tile/duplicate", request -> change(request, "duplicating", TileEditor::duplicate));
        router.post("tile/delete", request -> change(request, "deleting", TileEditor::delete));
        router.upload(
                "tile/picture",
                MAX_PICTURE_BYTES,
                request -> change(request, "the picture on", (design, file, tile) -> picture(request, file, tile)));
        router.post("tile/new", this::create);
        router.post("set/describe", this::describe);
        router.post("set/remove", this::undeclare);
        router.post("set/size", this::resize);
        router.post("set/flip", this::flip);
        router.post("set/adopt", request -> {
            edits.adopt(request.text("design"));
            return easel(request, request.text("tile"));
        });
    }

    /** The tile of that id or, if the design has none, its first. */
    private Easel easel(Request request, String id) {
        Designs.Version version = designs.version(request.text("design"));
        TileSet set = version.design().tiles();
        Tile tile = set.tile(id).orElse(set.tiles().get(0));
        int face = request.flag("reverse") ? tile.faces().size() - 1 : 0;
        return Easel.of(version, tile, face, DesignEdits.isEditable(tile));
    }

    private Paints paints(Request request) {
        Design design = designs.open(request);
        return Paints.of(design.art(), design.tiles().tiles().stream().anyMatch(DesignEdits::isEditable));
    }

    private Easel change(Request request, String doing, Change change) {
        // The files are read first, so that a save after this is noticed either here or when they are written.
        List<SetFile> sets = DesignEdits.sets(designs.open(request));
        Design design = designs.asSeen(request);
        String id = request.text("tile");
        Tile tile = design.tiles().tile(id).orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "There is no such tile."));
        SetFile file = DesignEdits.holder(sets, id);
        String next = Location.of("").check(() -> change.make(design, file, tile));
        edits.commit(request.text("design"), doing + " " + id, List.of(file));
        return easel(request, next);
    }

    private static String draw(Request request, TileSet set, SetFile file, Tile tile) {
        List<Body> faces = new ArrayList<>(tile.faces());
        int face = request.flag("reverse") ? faces.size() - 1 : 0;
        faces.set(face, drawn(request, new Brush(set), faces.get(face)));
        file.reshape(set, tile, faces);
        return tile.id();
    }

    private static Body drawn(Request request, Brush brush, Body body) {
        Tool tool = request.get("tool").choice("tool", Tool.class);
        return switch (tool) {
            case PAINT ->
                stroke(request, body, (face, places) -> brush.paint(face, kind(request, brush.set()), places));
            case ERASE ->
                stroke(request, body, (face, places) -> places.isEmpty() ? brush.blank() : brush.erase(face, places));
            case JOIN -> stroke(request, body, brush::join);
            case SPLIT -> touch(request, body, brush::split);
            case REMOVE -> touch(request, body, brush::remove);
            case MARK, UNMARK ->
                touch(request, body, (face, n) -> brush.mark(face, n, mark(request, brush.set()), tool == Tool.MARK));
            case CELL -> brush.toggle(body, new Cell(coordinate(request, "x"), coordinate(request, "y")));
            case TURN -> body.rotated(1).sorted();
            case MIRROR -> body.mirrored().sorted();
        };
    }

    /** The field {@code places} has words such as {@code 0:N}: a cell, and a place on it or none for all of it. */
    private static Body stroke(Request request, Body body, BiFunction<Face, List<String>, Face> tool) {
        Map<Integer, List<String>> byCell = request.words("places").stream()
                .map(word -> (word.text() + ":").split(":", -1))
                .collect(Collectors.groupingBy(
                        parts -> Node.ofText(Location.of("places"), parts[0]).integer(0, body.size() - 1),
                        Collectors.filtering(
                                parts -> !parts[1].isEmpty(),
                                Collectors.mapping(parts -> parts[1], Collectors.toList()))));
        Body changed = body;
        for (Map.Entry<Integer, List<String>> cell : byCell.entrySet()) {
            changed = Brush.change(changed, cell.getKey(), face -> tool.apply(face, cell.getValue()));
        }
        return changed;
    }

    private static Body touch(Request request, Body body, BiFunction<Face, Integer, Face> tool) {
        return Brush.change(
                body,
                request.index("cell", body.size()),
                face -> tool.apply(face, request.index("thing", face.features().size())));
    }

    private static int coordinate(Request request, String name) {
        return request.get(name).integer(-Body.MAX_CELLS, Body.MAX_CELLS);
    }

    private static Kind kind(Request request, TileSet set) {
        return set.kind(request.text("paint"))
                .orElseThrow(() -> request.get("paint").error("the set has no such kind"));
    }

    private static String mark(Request request, TileSet set) {
        return set.mark(request.text("paint"))
                .map(Badge::name)
                .orElseThrow(() -> request.get("paint").error("the set has no such mark"));
    }

    private static String set(Request request, Design design, SetFile file, Tile tile) {
        String key = request.text("key");
        if (!FIELDS.contains(key) && design.tiles().trait(key).isEmpty()) {
            throw Location.of("key").error("a tile has no such detail");
        }
        String value = request.text("value").strip();
        boolean renamed = key.equals("id") && !value.equals(tile.id());
        if (renamed && (value.isEmpty() || design.tiles().tile(value).isPresent())) {
            throw Location.of("id").error("give each tile a name of its own");
        }
        file.set(tile.id(), key, value);
        return renamed ? value : tile.id();
    }

    /** A new reverse begins as the front seen from behind, which has the right shape. */
    private static String toggleReverse(Design design, SetFile file, Tile tile) {
        file.reshape(
                design.tiles(),
                tile,
                tile.faces().size() > 1
                        ? List.of(tile.body())
                        : List.of(tile.body(), tile.body().mirrored().sorted()));
        return tile.id();
    }

    private static String duplicate(Design design, SetFile file, Tile tile) {
        String copy = DesignEdits.unusedId(tile.id(), DesignEdits.ids(design.tiles()));
        file.duplicate(tile.id(), copy);
        return copy;
    }

    private static String delete(Design design, SetFile file, Tile tile) {
        file.delete(tile.id());
        List<Tile> tiles = design.tiles().tiles();
        int place = tiles.indexOf(tile);
        return tiles.get(place == tiles.size() - 1 ? place - 1 : place + 1).id();
    }

    /** Keeps the picture in a folder beside the set, under a name of its own, if the art can draw it. */
    private synchronized String picture(Request request, SetFile file, Tile tile) {
        String sent = request.text("name");
        String extension = OutputFile.extension(sent);
        if (!PICTURES.contains(extension)) {
            throw new Refusal(Refusal.NOT_ALLOWED, "A picture is a PNG, JPEG, SVG, WebP or TIFF file.");
        }
        Path home = Folder.home(file.source());
        Path kept = folder.unused(home.resolve("art"), sent.substring(0, sent.lastIndexOf('.')), "." + extension);
        folder.write(Map.of(kept, out -> out.write(request.upload())));
        try {
            file.set(tile.id(), "image", "art/" + kept.getFileName());
            TileSet changed = file.read();
            TileArt.of(changed).tile(changed.tile(tile.id()).orElseThrow());
        } catch (InputException unusable) {
            discard(kept);
            throw new Refusal(Refusal.NOT_ALLOWED, folder.shorten(unusable.reason()));
        }
        return tile.id();
    }

    private static void discard(Path file) {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Easel create(Request request) {
        TileSet set = designs.open(request).tiles();
        Tile blank = Tile.of("tile", 1, new Brush(set).blank());
        return easel(
                request,
                edits.add(request.text("design"), set.withTiles(List.of(blank)))
                        .ids()
                        .get(0));
    }

    /** Declares a kind, mark, number or category, or changes the one that {@code was} so named in every set that has it. */
    private Easel describe(Request request) {
        String section = section(request);
        String name = request.find("was").orElse(request.get("name")).text();
        List<SetFile> sets = editable(request);
        List<SetFile> having =
                sets.stream().filter(set -> set.declares(section, name)).toList();
        if (request.flag("fresh") && !having.isEmpty()) {
            throw Location.of("name").error("the set already has '" + name + "'");
        }
        List<SetFile> changed = having.isEmpty() ? sets.subList(0, 1) : having;
        for (SetFile set : changed) {
            for (String key : List.of("style", "colour", "emblem", "values")) {
                // The style is set when a kind is made, since tiles that have it would not read in another.
                if (having.isEmpty()
                        || (key.matches("colour|emblem")
                                && request.lines("changed").contains(key))) {
                    set.describe(section, name, key, request.text(key).strip());
                }
            }
        }
        String wanted = request.get("name").text();
        if (having.isEmpty() || wanted.equals(name)) {
            edits.commit(request.text("design"), (having.isEmpty() ? "adding " : "changing ") + name, changed);
        } else {
            edits.rename(request.text("design"), section, new Renaming(name, wanted), changed);
        }
        return easel(request, request.text("tile"));
    }

    private Easel undeclare(Request request) {
        String section = section(request);
        String name = request.get("name").text();
        List<SetFile> sets = editable(request).stream()
                .filter(set -> set.declares(section, name))
                .toList();
        if (sets.isEmpty()) {
            throw DesignEdits.notEditable();
        }
        sets.forEach(set -> set.undeclare(section, name));
        edits.commit(request.text("design"), "removing " + name, sets);
        return easel(request, request.text("tile"));
    }

    private static String section(Request request) {
        return Spelling.word(request.get("section").choice("section", Section.class));
    }

    private Easel flip(Request request) {
        List<SetFile> sets = editable(request);
        sets.forEach(set -> set.setAt(List.of("flip"), request.flag("flip") ? "yes" : ""));
        edits.commit(request.text("design"), "changing whether tiles flip", sets);
        return easel(request, request.text("tile"));
    }

    private Easel resize(Request request) {
        List<SetFile> sets = editable(request);
        sets.forEach(set -> set.setAt(List.of("size"), request.get("size").text()));
        edits.commit(request.text("design"), "changing the size", sets);
        return easel(request, request.text("tile"));
    }

    private List<SetFile> editable(Request request) {
        List<SetFile> sets = DesignEdits.sets(designs.open(request));
        designs.asSeen(request);
        if (sets.isEmpty()) {
            throw DesignEdits.notEditable();
        }
        return sets;
    }
}
