package org.tilewright.studio;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilewright.batch.Batch;
import org.tilewright.draw.Picture;
import org.tilewright.game.RuleFile;
import org.tilewright.io.OutputFile;
import org.tilewright.io.PageFiles;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.print.Backing;
import org.tilewright.print.Blade;
import org.tilewright.print.BoardSheets;
import org.tilewright.print.Box;
import org.tilewright.print.Calibration;
import org.tilewright.print.PieceSheets;
import org.tilewright.print.PrintSetup;
import org.tilewright.print.Prototype;
import org.tilewright.print.RuleSheet;
import org.tilewright.print.ShopPreset;
import org.tilewright.print.TabletopBag;
import org.tilewright.print.TabletopTable;
import org.tilewright.print.TileImages;
import org.tilewright.print.TileSheets;
import org.tilewright.tile.art.TileArt;

/**
 * Something that the Print screen can give. To add one, add a line to {@link #PIECES} or {@link #ALL}.
 *
 * @param pages what is previewed and, unless the part has {@code files}, downloaded as a PDF
 * @param files writes the part into a folder, which is downloaded as a ZIP file
 * @param stays whether those files name each other by their full paths, and so must stay where they were written
 */
record BoxPart(
        String id,
        String label,
        Predicate<Design> offered,
        Function<Job, List<Sheets>> pages,
        @Nullable BiConsumer<Job, Path> files,
        boolean stays) {
    private static final int DPI = 300;

    /** A design as the form wants it printed. {@code sets} has the art of each player's own set, or just the one. */
    record Job(
            Design design, TileArt art, List<TileArt> sets, PrintSetup setup, Blade blade, Optional<ShopPreset> shop) {
        Box box() {
            return Box.of(design.rules(), art);
        }

        String stem() {
            return design.source().stem();
        }
    }

    /** Pages, and what is on them. */
    record Sheets(List<Picture> pages, String summary) {}

    /** What goes on the table. */
    private static final List<BoxPart> PIECES = List.of(
            printed("tiles", "The tiles", design -> true, BoxPart::tiles),
            printed(
                    "board",
                    "The board",
                    design -> design.fault().isEmpty()
                            && design.ruleFile().flatMap(RuleFile::board).isPresent(),
                    BoxPart::board),
            printed(
                    "pieces",
                    "Pieces, tracks and a score pad",
                    design -> plays(design) && PieceSheets.needed(design.rules().game()),
                    BoxPart::bits),
            printed("rules", "The rules sheet", BoxPart::plays, BoxPart::rules));

    static final List<BoxPart> ALL = all(
            new BoxPart("all", "Everything to print", design -> true, BoxPart::pieces, null, false),
            new BoxPart(
                    "box",
                    "The whole box, with a play-test report",
                    design -> design.ruleFile().isPresent(),
                    BoxPart::pieces,
                    BoxPart::box,
                    false),
            new BoxPart(
                    "png",
                    "A picture of each tile, for a print shop",
                    design -> true,
                    job -> List.of(),
                    BoxPart::images,
                    false),
            new BoxPart(
                    "cutter",
                    "Cutting lines, for a cutting machine",
                    design -> true,
                    job -> List.of(cuts(job)),
                    BoxPart::cutter,
                    false),
            new BoxPart("tts", "Tabletop Simulator", design -> true, job -> List.of(), BoxPart::tabletop, true),
            printed(
                    "test",
                    "A page to test the printer",
                    design -> true,
                    job -> new Sheets(Calibration.pages(job.setup.paper()), "Print it at 100%, and measure it")));

    private static List<BoxPart> all(BoxPart... others) {
        List<BoxPart> all = new ArrayList<>(List.of(others));
        all.addAll(1, PIECES);
        return List.copyOf(all);
    }

    private static BoxPart printed(String id, String label, Predicate<Design> offered, Function<Job, Sheets> sheets) {
        return new BoxPart(id, label, offered, sheets.andThen(List::of), null, false);
    }

    static Optional<BoxPart> find(String id, Design design) {
        return ALL.stream()
                .filter(part -> part.id.equals(id) && part.offered.test(design))
                .findFirst();
    }

    private static List<Sheets> pieces(Job job) {
        return PIECES.stream()
                .filter(part -> part.offered.test(job.design))
                .flatMap(part -> part.pages.apply(job).stream())
                .toList();
    }

    private static Sheets tiles(Job job) {
        TileSheets sheets = new TileSheets(job.sets, job.setup);
        return new Sheets(sheets.pages(), sheets.summary());
    }

    private static Sheets board(Job job) {
        List<BoardSheets> boards = job.box().boards(job.setup);
        return new Sheets(BoardSheets.pages(boards), BoardSheets.summary(boards));
    }

    private static boolean plays(Design design) {
        return design.fault().isEmpty() && design.ruleFile().isPresent();
    }

    private static Sheets bits(Job job) {
        PieceSheets sheets = new PieceSheets(job.box(), job.setup);
        return new Sheets(sheets.pages(), sheets.summary());
    }

    private static Sheets rules(Job job) {
        return new Sheets(new RuleSheet(job.box()).pages(job.setup.paper()), "The rules and a tile reference");
    }

    private static Sheets cuts(Job job) {
        TileSheets sheets = new TileSheets(job.sets, job.setup);
        return new Sheets(sheets.cutterPages(job.blade), sheets.summary());
    }

    private static void box(Job job, Path folder) {
        Lineup lineup = Lineup.of(job.design.rules().game(), Prototype.BOT);
        Plan plan = Plan.of(Prototype.games(lineup.training().orElseThrow()), 1);
        Prototype.write(lineup, plan, job.box(), job.setup, folder, Batch.SERIAL);
    }

    private static void cutter(Job job, Path folder) {
        PageFiles.write(
                folder.resolve(job.stem() + "-cuts.svg"),
                job.art.set().name(),
                cuts(job).pages());
    }

    private static void images(Job job, Path folder) {
        boolean backs = job.setup.backing() != Backing.NONE || Backing.showsSomething(job.art.set());
        try (OutputFile output = new OutputFile()) {
            TileImages images =
                    new TileImages(job.sets, backs ? job.setup.withBacks(Backing.LONG_EDGE, null) : job.setup);
            job.shop.ifPresentOrElse(
                    shop -> images.draft(output, folder, shop, Batch.SERIAL),
                    () -> images.draft(output, folder, DPI, Batch.SERIAL));
            output.commit();
        }
    }

    private static void tabletop(Job job, Path folder) {
        try (OutputFile output = new OutputFile()) {
            Path json = folder.resolve(job.stem() + ".json");
            if (plays(job.design)) {
                TabletopTable.draft(job.box(), null, output, json, folder, null, DPI, Batch.SERIAL);
            } else {
                new TabletopBag(job.art, null).draft(output, json, folder, null, DPI, Batch.SERIAL);
            }
            output.commit();
        }
    }
}
