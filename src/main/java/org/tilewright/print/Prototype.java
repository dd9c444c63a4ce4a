package org.tilewright.print;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.batch.Batch;
import org.tilewright.draw.Picture;
import org.tilewright.draw.SvgWriter;
import org.tilewright.game.formula.English;
import org.tilewright.io.OutputFile;
import org.tilewright.io.PageFiles;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.bots.Training;
import org.tilewright.playtest.report.Report;
import org.tilewright.playtest.report.SimulationReport;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.playtest.runs.Simulation;
import org.tilewright.playtest.runs.Summary;

/**
 * Everything needed to put a game on the table, in one folder: its tiles, boards, pieces and rules, and a play-test report.
 *
 * @param parts what was written, in order
 */
public record Prototype(List<Part> parts, Report report) {
    /** The bot that plays the games behind the report, unless others are asked for. */
    public static final Strategy BOT = Strategy.SKILLED;

    private static final long FEWEST_GAMES = 10;
    private static final long MOST_GAMES = 500;

    /** One file, or one a page, and what is on them. */
    public record Part(List<Path> files, String contents) {}

    /** As many games as a bot that has had this training plays in a few seconds. */
    public static long games(Training training) {
        return Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, ((long) (training.pace() / 5)) * 10));
    }

    /**
     * Writes all the files or none. If the batch is cancelled, the report has the games that finished; if
     * none did, nothing is written.
     *
     */
    public static Optional<Prototype> write(
            Lineup lineup, Plan plan, Box box, PrintSetup setup, Path folder, Batch batch) {
        String name = lineup.game().rules().name();
        TileSheets tiles = new TileSheets(box.sets(), setup);
        PrintSetup oneSided = setup.withBacks(Backing.NONE, null);
        List<BoardSheets> boards = box.boards(oneSided);
        List<Part> parts = new ArrayList<>();
        try (OutputFile output = new OutputFile("prototype")) {
            List<Picture> pages = tiles.pages();
            parts.add(new Part(PageFiles.draft(output, folder.resolve("tiles.pdf"), name, pages), tiles.summary()));
            List<Path> drawings = new ArrayList<>();
            for (Picture page : pages) {
                Path file = PageFiles.numbered(folder.resolve("tiles.svg"), drawings.size() + 1, pages.size());
                output.draft(file, "tiles.svg", out -> SvgWriter.write(page, out));
                drawings.add(file);
            }
            parts.add(new Part(drawings, "the same pages, for editing"));
            if (!boards.isEmpty()) {
                parts.add(new Part(
                        PageFiles.draft(output, folder.resolve("board.pdf"), name, BoardSheets.pages(boards)),
                        BoardSheets.summary(boards)));
            }
            if (PieceSheets.needed(box.fullest())) {
                PieceSheets pieces = new PieceSheets(box, oneSided);
                parts.add(new Part(
                        PageFiles.draft(output, folder.resolve("pieces.pdf"), name, pieces.pages()), pieces.summary()));
            }
            RuleSheet rules = new RuleSheet(box);
            List<Picture> sheet = rules.pages(setup.paper());
            parts.add(new Part(
                    PageFiles.draft(output, folder.resolve("rules.pdf"), name, sheet),
                    "The rules and a tile reference, on " + English.count(sheet.size(), "page")));
            output.draft(folder.resolve("rules.html"), OutputFile.text(rules.html()));
            parts.add(new Part(List.of(folder.resolve("rules.html")), "the same, for a screen"));
            Summary run = new Simulation(lineup, plan, true).run(batch);
            if (run.games() == 0) {
                return Optional.empty();
            }
            Report report = new SimulationReport(run);
            Path page = folder.resolve("report.html");
            output.draft(page, OutputFile.text(report.html()));
            parts.add(new Part(List.of(page), report.basis() + (report.isPartial() ? " (partial)" : "")));
            output.commit();
            return Optional.of(new Prototype(List.copyOf(parts), report));
        }
    }
}
