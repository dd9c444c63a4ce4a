package org.tilewright.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.io.Source;
import org.tilewright.io.Yaml;
import org.tilewright.tile.TileSetReader;

/** The studio as people use it. Each test's server has a port of its own, and so the page starts with nothing stored. */
@Tag("browser")
class BrowserTest extends Served {
    @TempDir
    static Path downloads;

    private static Browser browser;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser(downloads);
    }

    @AfterAll
    static void stopBrowser() {
        browser.close();
    }

    /** A page left open would go on asking at a port that is no longer ours. */
    @AfterEach
    void leavePage() {
        browser.leave();
    }

    @Test
    void theGalleryFollowsTheFile() throws IOException {
        write("roads.yaml", ROADS);
        browser.open(studio, "tiles", "file:roads.yaml");
        browser.awaitText("#tiles-summary", "5 square tiles");
        assertEquals(2, browser.count("#gallery .card"));

        write("roads.yaml", ROADS + "  - {id: again, raod: E W}\n");
        browser.awaitText("#design-problem", "roads.yaml:9:17");
        assertEquals("  - {id: again, raod: E W}", browser.text("#design-problem .fault"));
        assertEquals(2, browser.count("#gallery .card"));

        write("roads.yaml", ROADS + "  - {id: again, road: E W}\n");
        browser.await("#gallery .card[data-id='again']");
        browser.until(
                "a duplicate", () -> browser.text(".finding").matches("(?s).*Duplicates[^:\n]*\\s+straight.*again.*"));
        assertEquals("", browser.text("#design-problem"));
        browser.awaitImage("#gallery [data-id='again'] img");
    }

    @Test
    void rulesThatCannotBePlayedAreReportedBesideTheTilesUntilTheyAreMended() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", "tiles: roads.yaml\n" + POINTS.replace("1", "nonsense"));
        browser.open(studio, "tiles", "file:game.yaml");
        browser.awaitText("#design-problem", "nonsense");
        browser.awaitText("#tiles-screen .trial", "waits for the fault");
        replace("game.yaml", "tiles: roads.yaml\n" + POINTS);
        browser.until("no fault", () -> browser.text("#design-problem").isEmpty());
    }

    @Test
    void aGuessedCodePageIsShownOnThePage() throws IOException {
        Files.writeString(
                folder.resolve("set.csv"), "id,edges,count\n\u0141\u0105ka,CCCC,2\n", Charset.forName("windows-1250"));
        browser.open(studio, "tiles", "file:set.csv");
        browser.awaitText("#design-warnings", "set.csv:2: the file is not Unicode");
        replace("set.csv", "id,edges,count\nfield,CCCC,2\n");
        browser.until("no warning", () -> browser.count("#design-warnings p") == 0);
    }

    @Test
    void usersTextIsShownAsText() throws IOException {
        String markup = "<img src=x><b>bold</b>";
        write("roads.yaml", ROADS.replace("Roads", Yaml.quote(markup)).replace("bend", Yaml.quote(markup)));
        browser.open(studio, "tiles", "file:roads.yaml");
        browser.awaitText("#gallery", markup);
        assertEquals(markup, browser.text("#tiles-name"));
        write("roads.yaml", ROADS + Yaml.quote(markup) + ": 1");
        browser.awaitText("#design-problem pre", markup);
        assertEquals(0, browser.count("img[src='x']"));
    }

    @Test
    void tickedTilesAreSavedAndAFileIsReplacedOnlyAfterAsking() throws IOException {
        Path mine = write("my-tiles.yaml", ROADS);
        browser.open(studio, "enumerate", "file:my-tiles.yaml");
        browser.click("[name=like]");
        browser.awaitText("#family-count", "14 tiles");
        browser.choose("[name=connect]", "pairs");
        browser.awaitText("#family-count", "5 tiles");
        assertTrue(browser.text("label:has([name=ports]) small").contains("places on each side"));
        browser.click("#tick-all");
        browser.click("#family label");
        browser.click("#family-save");
        browser.click("#saving-save");
        browser.awaitText("#saving-problem", "exists already");
        assertEquals(ROADS, Files.readString(mine));
        browser.click("#saving-replace");
        browser.awaitText("#tiles-summary", "4 hex tiles");
        assertEquals(4, TileSetReader.read(Source.of(mine)).total());
    }

    /** Of the five ways to join a hexagon's sides in pairs, two have no crossing. */
    @Test
    void whatIsSavedIsWhatTheFormSaysAndADoubleClickSavesOnce() throws IOException {
        browser.open(studio, "enumerate", "game:trax");
        browser.click("[name=like]");
        browser.choose("[name=connect]", "pairs");
        browser.awaitText("#family-count", "5 tiles");
        browser.click("#tick-all");
        assertEquals(
                true,
                browser.run(
                        "arguments[0].click(); return document.getElementById('family-save').disabled",
                        browser.shown("[name=noCrossings]")));
        browser.awaitText("#family-count", "2 tiles");
        browser.click("#family-save");
        browser.run("arguments[0].click(); arguments[0].click()", browser.shown("#saving-save"));
        browser.awaitText("#tiles-summary", "2 hex tiles");
        assertEquals("", browser.text("#saving-problem"));
    }

    @Test
    void aSimulationIsCancelledAndAnotherRunToItsReport() {
        browser.open(studio, "lab", "game:trax");
        browser.type("#lab-form [name=games]", "10000000");
        browser.click("#lab-run");
        browser.await("#lab-progress[value]:not([value='0'])");
        browser.type("#lab-form [name=games]", "none");
        browser.click("#lab-run");
        browser.awaitText("#lab-refusal", "Games:");
        browser.click("#lab-cancel");
        browser.awaitText("#lab-status", "Cancelled");

        browser.type("#lab-form [name=games]", "123");
        browser.click("#lab-run");
        browser.awaitText("#lab-status", "Finished");
        browser.until("the report", () -> browser.textInFrame("#report").matches("(?s).*Trax.*\\b123 games.*"));

        browser.choose("#lab-form [name=question]", "compare");
        browser.type("#lab-form [name='set.rows']", "4");
        browser.click("#lab-run");
        browser.until("the comparison", () -> browser.textInFrame("#report").contains("rows=4"));
        browser.click("#lab-download");
        browser.until(
                "the download",
                () -> downloads.resolve("trax-report.html").toFile().length() > 0);
    }

    @Test
    void thePagesArePreviewedAndThePdfDownloaded() throws IOException {
        browser.open(studio, "print", "game:carcassonne");
        browser.choose("[name=paper]", "letter");
        browser.awaitText("#print-notes", "sheets of Letter");
        browser.awaitImage("#pages img");
        browser.click("#print-download");
        File pdf = downloads.resolve("carcassonne.pdf").toFile();
        browser.until("the download", () -> pdf.length() > 0);
        try (PDDocument document = Loader.loadPDF(pdf)) {
            assertEquals(browser.count("#pages img"), document.getNumberOfPages());
            assertEquals(612, document.getPage(0).getMediaBox().getWidth(), 0.01);
        }
    }

    @Test
    void puzzlesOutliveANewOneAReloadAndASecondTab() {
        browser.open(studio, "puzzles", "");
        browser.awaitText("#puzzle .list", "Sudoku");
        browser.press("p", "3", "7", "p");
        String first = browser.tab();
        browser.newTab();
        browser.open(studio, "puzzles", "");
        browser.await("#puzzle-form option[value=sujiko]");
        browser.choose("#puzzle-form [name=kind]", "sujiko");
        browser.click("#puzzle-form button");
        browser.awaitText("#puzzle .list", "Sujiko");
        while (browser.count(".solved") == 0) {
            browser.click("#puzzle .hint");
        }
        browser.turnTo(first);
        browser.reload();
        browser.until("the pencil marks", () -> browser.text("#puzzle .marks i").equals("3\n7"));
        assertTrue(browser.text("#puzzle .list").contains("Sujiko, easy ✓"), browser.text("#puzzle .list"));
    }
}
