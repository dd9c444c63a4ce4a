package org.tilewright.studio;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.tilewright.batch.Batch;
import org.tilewright.draw.Pages;
import org.tilewright.draw.Paper;
import org.tilewright.draw.PdfWriter;
import org.tilewright.draw.Picture;
import org.tilewright.draw.SvgWriter;
import org.tilewright.grid.Length;
import org.tilewright.io.Location;
import org.tilewright.io.Node;
import org.tilewright.print.Backing;
import org.tilewright.print.Blade;
import org.tilewright.print.Box;
import org.tilewright.print.Packing;
import org.tilewright.print.Preflight;
import org.tilewright.print.PrintSetup;
import org.tilewright.print.ShopPreset;
import org.tilewright.studio.BoxPart.Job;
import org.tilewright.studio.BoxPart.Sheets;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;
import org.tilewright.tile.art.Pieces;
import org.tilewright.tile.art.Theme;
import org.tilewright.tile.art.TileArt;

/** The {@link BoxPart}s of a design: what there will be, each page as a picture, and the download. */
final class PrintScreen {
    /**
     * @param summary what is on the pages
     * @param warnings what may print badly
     */
    record Plan(int pages, String format, List<String> summary, List<String> warnings) {}

    record Choice(String id, String label) {}

    private final Designs designs;
    private final Folder folder;

    PrintScreen(Designs designs, Folder folder) {
        this.designs = designs;
        this.folder = folder;
    }

    void addTo(Router router) {
        router.get("print/parts", this::parts);
        router.get("print", this::plan);
        router.get("print/page", this::page);
        router.post("print/download", this::download);
    }

    private List<Choice> parts(Request request) {
        Design design = designs.open(request);
        return BoxPart.ALL.stream()
                .filter(part -> part.offered().test(design))
                .map(part -> new Choice(part.id(), part.label()))
                .toList();
    }

    private BoxPart part(Request request) {
        return BoxPart.find(request.find("part").map(Node::text).orElse("all"), designs.open(request))
                .orElseThrow(() -> Location.of("part").error("this design has no such part"));
    }

    private Plan plan(Request request) {
        BoxPart part = part(request);
        Job job = job(request);
        List<Sheets> sheets = part.pages().apply(job);
        List<String> summary =
                new ArrayList<>(sheets.stream().map(Sheets::summary).toList());
        if (part.id().equals("box")) {
            summary.add(
                    "Bots first learn the game and play it for the report, so the download takes several seconds to begin.");
        }
        if (part.stays()) {
            summary.add("The files are also kept in " + folder.nameOf(home(job, part))
                    + ". Leave them there, since that is where the pictures are looked for.");
        }
        List<String> warnings = check(job).stream()
                .map(warning -> folder.shorten(warning).replaceFirst("^.*?: warning: ", ""))
                .toList();
        return new Plan(pages(sheets).size(), part.files() == null ? "PDF" : "ZIP", summary, warnings);
    }

    private static List<Picture> pages(List<Sheets> sheets) {
        return sheets.stream().map(Sheets::pages).reduce(Pages::joined).orElse(List.of());
    }

    private Reply page(Request request) {
        List<Picture> pages = pages(part(request).pages().apply(job(request)));
        Picture page = pages.get(request.index("page", pages.size()));
        return Reply.document("image/svg+xml", out -> SvgWriter.write(page, out));
    }

    private Reply download(Request request) {
        BoxPart part = part(request);
        Job job = job(request);
        check(job);
        String name = job.stem() + (part.id().equals("all") ? "" : "-" + part.id());
        BiConsumer<Job, Path> files = part.files();
        if (files == null) {
            List<Picture> pages = pages(part.pages().apply(job));
            return Reply.download(
                    "application/pdf",
                    name + ".pdf",
                    out -> PdfWriter.write(job.art().set().name(), pages, out));
        }
        return Reply.download("application/zip", name + ".zip", out -> {
            Path home = part.stays() ? home(job, part) : Files.createTempDirectory(folder.root(), ".tilewright");
            try {
                files.accept(job, home);
                zip(home, out);
            } finally {
                if (!part.stays()) {
                    PathUtils.deleteDirectory(home);
                }
            }
        });
    }

    private Path home(Job job, BoxPart part) {
        return folder.unused(folder.root().resolve("exports"), job.stem() + "-" + part.id(), "");
    }

    private static void zip(Path directory, OutputStream out) throws IOException {
        try (Stream<Path> files = Files.walk(directory);
                ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                zip.putNextEntry(
                        new ZipEntry(directory.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, zip);
            }
        }
    }

    private static List<String> check(Job job) {
        return Preflight.check(job.art(), job.setup(), Batch.SERIAL);
    }

    private Job job(Request request) {
        Design design = designs.open(request);
        Optional<ShopPreset> shop = request.find("preset").map(name -> name.as(ShopPreset::named));
        TileSet set = request.unless("size", "as designed")
                .map(size -> design.tiles().withSize(size.as(text -> TileSetReader.checkSize(Length.parse(text)))))
                .orElse(shop.map(preset -> preset.sized(design.tiles())).orElse(design.tiles()));
        Theme theme = request.get("theme").choice("theme", Theme.class);
        // The design's own art has drawn its tiles and loaded their images already.
        TileArt art = theme == design.art().theme()
                        && set.size().equals(design.tiles().size())
                ? design.art()
                : TileArt.of(set, theme);
        PrintSetup setup = PrintSetup.on(request.find("paper")
                        .map(paper -> paper.as(Paper::parse))
                        .orElse(Paper.A4))
                .withBleed(shop.isPresent() ? ShopPreset.BLEED : length(request, "bleed"))
                .withRegistration(request.flag("registration"))
                .withPacking(request.find("layout")
                        .map(layout -> layout.choice("layout", Packing.class))
                        .orElse(Packing.STRAIGHT))
                .withBacks(
                        request.find("backs")
                                .map(how -> how.choice("way to print backs", Backing.class))
                                .orElse(Backing.usualFor(set)),
                        null)
                .withIds(request.flag("ids") ? PrintSetup.Ids.FRONT : PrintSetup.Ids.NONE);
        List<TileArt> sets = request.find("sets")
                .map(count -> art.forPlayers(count.integer(1, Pieces.COLOURS)))
                .orElseGet(() -> design.ruleFile()
                        .filter(any -> design.fault().isEmpty())
                        .map(rules -> Box.of(rules, art).sets())
                        .orElse(List.of(art)));
        Blade blade = new Blade(length(request, "kerf"), length(request, "corners"));
        return new Job(design, art, sets, setup, blade, shop);
    }

    private static double length(Request request, String field) {
        return request.unless(field, "none")
                .map(length -> length.as(Length::parse).mm())
                .orElse(0.0);
    }
}
