package org.tilewright.studio;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilewright.enumerate.Gaps;
import org.tilewright.enumerate.Inspection;
import org.tilewright.enumerate.InspectionReport;
import org.tilewright.enumerate.Section;
import org.tilewright.game.PlayerRange;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;

/** A design's gallery, and what it repeats and lacks. */
final class TilesScreen {
    static final int TILES_A_PAGE = 200;

    /** The most missing tiles that are added at once. */
    static final int MAX_ADDED = 2000;

    /** What the page always waits for, to learn of a save. {@code rules} is null for a tile set. */
    record Outline(
            String revision,
            String name,
            String shape,
            @Nullable Rules rules,
            List<String> warnings) {}

    /** Why the rules cannot be played, if they cannot. */
    record Check(@Nullable Problem fault) {}

    record Rules(PlayerRange players, int usualPlayers, Map<String, String> parameters) {}

    record Gallery(int page, int pages, List<Card> cards, Map<String, String> pictures) {}

    /** {@code addable} of the missing tiles go in with one click, and there may be {@code more}. */
    record Findings(String summary, int addable, boolean more, List<Finding> findings, Map<String, String> pictures) {}

    record Finding(String heading, List<Group> groups, List<String> notes) {}

    record Group(String title, List<Card> cards, boolean missing) {}

    private final Designs designs;
    private final Folder folder;
    private final Thumbnails thumbnails = new Thumbnails();

    private final DesignEdits edits;

    TilesScreen(Designs designs, Folder folder, DesignEdits edits) {
        this.edits = edits;
        this.designs = designs;
        this.folder = folder;
    }

    void addTo(Router router) {
        router.get("design", this::outline);
        router.get(
                "design/check",
                request -> new Check(designs.open(request)
                        .fault()
                        .map(fault -> Problem.of(fault, folder))
                        .orElse(null)));
        router.get("tiles", this::gallery);
        router.get("tiles/findings", this::findings);
        router.post("tiles/missing", this::addMissing);
    }

    private Outline outline(Request request) {
        Designs.Version version = designs.next(request.text("design"), request.text("known"));
        return new Outline(
                version.revision(),
                version.design().tiles().name(),
                version.design().tiles().frame().shape().toString(),
                version.design()
                        .ruleFile()
                        .map(rules -> new Rules(rules.players(), rules.players().usual(), rules.parameters()))
                        .orElse(null),
                version.design().warnings().stream()
                        .map(note -> folder.shorten(note).replace(": warning: ", ": "))
                        .toList());
    }

    private Gallery gallery(Request request) {
        Design design = designs.open(request);
        List<Tile> tiles = design.tiles().tiles();
        int pages = (tiles.size() + TILES_A_PAGE - 1) / TILES_A_PAGE;
        // A save may have shortened the set since the page was turned.
        int chosen = tiles.stream().map(Tile::id).toList().indexOf(request.text("tile"));
        int page = chosen >= 0 ? chosen / TILES_A_PAGE : Math.min(pages - 1, request.index("page", Integer.MAX_VALUE));
        Thumbnails.Deck deck = thumbnails.deck(design.art(), request.lines("known"));
        List<Card> cards =
                deck.cards(tiles.subList(page * TILES_A_PAGE, Math.min(tiles.size(), (page + 1) * TILES_A_PAGE)));
        return new Gallery(page, pages, cards, deck.pictures());
    }

    private Findings findings(Request request) {
        Design design = designs.open(request);
        Inspection inspection = Inspection.of(design.tiles());
        InspectionReport report = new InspectionReport(inspection);
        Thumbnails.Deck deck = thumbnails.deck(design.art(), request.lines("known"));
        Set<Tile> own = Collections.newSetFromMap(new IdentityHashMap<>());
        own.addAll(design.tiles().tiles());
        List<Finding> findings = new ArrayList<>();
        for (Section section : report.sections()) {
            List<Group> groups = section.groups().stream()
                    .map(group -> new Group(group.title(), deck.cards(group.tiles()), !own.containsAll(group.tiles())))
                    .toList();
            findings.add(new Finding(section.heading(), groups, section.notes()));
        }
        BigInteger missing = inspection.gaps().count();
        BigInteger addable = missing.min(BigInteger.valueOf(MAX_ADDED));
        return new Findings(report.summary(), addable.intValue(), !addable.equals(missing), findings, deck.pictures());
    }

    /** Adds the missing tile that the request names, or all of them. */
    private DesignEdits.Added addMissing(Request request) {
        Design design = designs.open(request);
        TileSet missing = Gaps.of(design.tiles()).tiles(MAX_ADDED);
        String id = request.text("tile");
        List<Tile> wanted =
                id.isEmpty() ? missing.tiles() : missing.tile(id).stream().toList();
        if (wanted.isEmpty()) {
            throw new Refusal(Refusal.NOT_ALLOWED, "The set no longer lacks that.");
        }
        return edits.add(request.text("design"), missing.withTiles(wanted));
    }
}
