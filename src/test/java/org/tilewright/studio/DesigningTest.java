package org.tilewright.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Designing a game in a browser, from the first screen to the box. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DesigningTest extends Served {
    private static final String RULES = "# Mine\r\ntiles: roads.yaml\r\n" + POINTS.replace("\n", "\r\n") + "\r\n";

    private Path downloads;
    private Browser browser;

    Browser.Engine engine() {
        return Browser.Engine.CHROMIUM;
    }

    @BeforeAll
    void startBrowser(@TempDir Path directory) {
        downloads = directory;
        browser = new Browser(engine(), downloads);
    }

    @AfterAll
    void stopBrowser() {
        browser.close();
    }

    @AfterEach
    void leavePage() {
        browser.leave();
        browser.screen(1366, 800);
    }

    @Test
    void aGameIsInventedPlayedImprovedAndDownloadedWithoutYaml() {
        browser.open(studio, "home", "");
        browser.click("#new-square");
        browser.type("#new-game [name=name]", "Woods");
        browser.click("#new-game-make");
        browser.awaitText("#tiles-name", "Woods");
        browser.awaitText("#tiles-screen .trial", "Turns a game");

        browser.click("#tile-new");
        browser.await("[aria-pressed=true] [data-id=tile]");
        browser.drag(handle("0:W"), handle("0:E"));
        browser.awaitText("#tile-things", "road E W");
        browser.click("[data-paint=forest]");
        browser.click(handle("0:N"));
        overtype("#tile-form [name=count]", "5");
        awaitFile("woods/woods-tiles.yaml", "{id: tile, count: 5, road: E W, forest: N}");

        browser.click("#paint-change");
        browser.type("#paint-form [name=name]", "wood");
        browser.click("#paint-save");
        browser.await("[data-paint=wood][aria-pressed=true]");

        go("rules");
        browser.click("[aria-label=points] + .choose");
        browser.click("[data-choice=star]");
        awaitFile("woods/woods.yaml", "points: touchPoints * neighbours + star}");
        browser.click("#rule-add");
        browser.click("#recipe-list summary");
        browser.awaitText(".outcome", "Your rules would then say");
        browser.click("#recipe-list [open] .primary");
        browser.awaitText("#rule-form", "Placement");
        overtype("#rule-form [aria-label=roadPoints]", "9");
        browser.awaitText("#rules-screen .moved", "Points from road");

        go("play");
        browser.click("#play-form .primary");
        browser.await("#play-game:not([hidden])");

        go("lab");
        browser.choose("#lab-form [name=question]", "sweep");
        browser.type("[name='vary.woodPoints']", "2 to 3");
        browser.type("#lab-form [name=games]", "20");
        browser.click("#lab-run");
        browser.click("#lab-offers button");
        awaitFile("woods/woods.yaml", "woodPoints: 3 # for each");
        browser.awaitText("#lab-stale", "has changed");
        browser.click("#edit-undo");
        awaitFile("woods/woods.yaml", "woodPoints: 2 # for each");

        go("print");
        browser.await("[name=part] [value=box]");
        browser.choose("[name=part]", "box");
        browser.type("[name=bleed]", "2mm");
        browser.click("#print-download");
        browser.until(
                "the box", () -> downloads.resolve("woods-box.zip").toFile().length() > 0);
    }

    @Test
    void aTileIsDrawnByTouchOnAPhoneAndByKeyboard() throws IOException {
        write("roads.yaml", ROADS);
        browser.screen(390, 664);
        browser.open(studio, "tiles", "file:roads.yaml");
        browser.tap(handle("0:E"));
        browser.tap(handle("0:W"));
        awaitFile("roads.yaml", "road: N S / E W");
        browser.awaitText("#tile-things", "E W");
        browser.run("document.querySelector('.handle').focus()");
        browser.press(Keys.ENTER, Keys.TAB, Keys.ENTER);
        awaitFile("roads.yaml", "road: N E / S / W");
    }

    @Test
    void noScreenIsWiderThanAPhoneOrATablet() throws IOException {
        openGame("tiles");
        for (int width : List.of(360, 768)) {
            browser.screen(width, 700);
            for (String screen : List.of("home", "tiles", "rules", "lab", "print", "enumerate")) {
                browser.run("location.hash = arguments[0]", screen);
                browser.await("[data-screen=" + screen + "]:not([hidden], [aria-busy=true])");
                assertEquals(
                        List.of(),
                        browser.run("return [document.body, ...document.querySelectorAll('nav, main > section, .side')]"
                                + ".filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.outerHTML.slice(0, 60))"),
                        screen + " at " + width);
            }
        }
    }

    @Test
    void textIsCompletedCheckedAndFollowsAnotherEditor() throws IOException {
        openText();
        replace("game.yaml", RULES + "# theirs\r\n");
        browser.awaitText(".CodeMirror", "# theirs");
        toEnd();
        browser.press("playe");
        browser.awaitText(".CodeMirror-hints", "players");
        browser.press(Keys.ENTER, ": x");
        browser.await(".faulty-line");
        browser.press(Keys.BACK_SPACE, "3");
        awaitFile("game.yaml", RULES + "# theirs\r\nplayers: 3");
        browser.until("no fault", () -> browser.count(".faulty-line") == 0);
    }

    @Test
    void typingOutlivesARestartAndAReloadAndLosesNobodysChange() throws IOException {
        openText();
        int port = studio.address().getPort();
        studio.close();
        toEnd();
        browser.press("# unsaved");
        browser.awaitText("#design-problem", "has stopped");
        replace("game.yaml", RULES + "# theirs");
        studio = Studio.start(folder, port);
        browser.shown("#rule-clash");
        browser.until("no word of stopping", () -> !browser.text("body").contains("has stopped"));
        browser.reload();
        browser.shown("#rule-clash");
        assertTrue(text("game.yaml").endsWith("# theirs"));

        browser.click("#clash-mine");
        awaitFile("game.yaml", RULES + "# unsaved");
        browser.click("#edit-undo");
        awaitFile("game.yaml", "# theirs");
    }

    @Test
    void formsKeepTheirValuesForEachDesignAndNameTheirOwnFields() throws IOException {
        openGame("print");
        browser.awaitImage("#pages img");
        browser.choose("[name=paper]", "letter");
        browser.type("#print-form [name=size]", "big");
        browser.click("#print-download");
        browser.awaitText("#print-problem", "Tile size:");
        assertEquals(0, downloads.toFile().list((directory, name) -> name.startsWith("game")).length);
        browser.reload();
        browser.awaitText("#print-problem", "Tile size:");
        browser.choose("#design", "game:trax");
        browser.awaitText("#print-notes", "Letter");
        assertEquals("", browser.run("return document.querySelector('#print-form [name=size]').value"));
    }

    @Test
    void ticksOutliveAReloadAndGoIntoTheGame() throws IOException {
        openGame("enumerate");
        browser.click("#family label:last-child");
        browser.reload();
        browser.awaitText("#family-add", "Add 1 to");
        browser.click("#family-add");
        browser.until("a third tile", () -> text("roads.yaml").split("id:", -1).length == 4);
    }

    @Test
    void damagedStorageStopsNothing() throws IOException {
        openGame("lab");
        browser.type("#lab-form [name=games]", "5");
        browser.run("""
                for (const key of Object.keys(localStorage)) localStorage[key] = '{"a';
                sessionStorage['game file:game.yaml'] = sessionStorage.run = '{"a';
                location.hash = 'play';
                """);
        browser.reload();
        browser.shown("#play-form");
        go("tiles");
        browser.await("#gallery [data-id=bend]");
        assertFalse(browser.text("body").contains("stopped"));
    }

    @Test
    void aDoubleClickMakesOneGameAndADroppedPictureGoesOnItsTile() {
        browser.open(studio, "home", "");
        browser.click("#new-hex");
        browser.run("arguments[0].click(); arguments[0].click()", browser.shown("#new-game-make"));
        browser.await(".handle");
        assertEquals(List.of("my-game"), List.of(folder.toFile().list()));
        browser.run("""
                const dataTransfer = new DataTransfer();
                const art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>';
                dataTransfer.items.add(new File([art], 'Night.svg'));
                arguments[0].dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
                """, browser.shown("#gallery [data-id=bend]"));
        awaitFile("my-game/my-game-tiles.yaml", "road: S NW, image: art/night.svg}");
    }

    @Test
    void theNextPageOfTilesBeginsInView() throws IOException {
        write(
                "roads.yaml",
                ROADS
                        + IntStream.range(0, 400)
                                .mapToObj(n -> "  - {id: t" + n + ", road: N}\n")
                                .collect(Collectors.joining()));
        browser.open(studio, "tiles", "file:roads.yaml");
        browser.click("#gallery-on");
        browser.awaitText("#gallery-page", "Page 2");
        browser.until("the first tile in view", () -> browser.run("""
                const {top} = document.querySelector('#gallery [data-id=t198]').getBoundingClientRect();
                return top > 0 && top < 200;
                """).equals(true));
    }

    @Test
    void reportsLeaveNoStepsForBackAndSayWhoseTheyAre() throws IOException {
        openGame("lab");
        Object steps = browser.run("return history.length");
        for (String games : List.of("11", "12")) {
            browser.type("#lab-form [name=games]", games);
            browser.run("window.earlier = document.getElementById('report')?.src");
            browser.click("#lab-run");
            browser.until(
                    "a new report",
                    () -> browser.run(
                                    "return ![undefined, window.earlier].includes(document.getElementById('report')?.src)")
                            .equals(true));
        }
        assertEquals(steps, browser.run("return history.length"));
        browser.choose("#design", "game:trax");
        browser.awaitText("#lab-stale", "not of the design that is open");
    }

    private void openGame(String screen) throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", RULES);
        browser.open(studio, screen, "file:game.yaml");
    }

    private void openText() throws IOException {
        openGame("rules");
        browser.awaitText("#rulebook", "players");
        browser.click("#view-text");
        browser.awaitText(".CodeMirror", "# Mine");
    }

    private void toEnd() {
        browser.run(
                "const {CodeMirror: editor} = document.querySelector('.CodeMirror'); editor.focus(); editor.execCommand('goDocEnd')");
    }

    /** The driver's own way to clear a field leaves it for a moment, which saves it. */
    private void overtype(String selector, String text) {
        browser.run("arguments[0].focus(); arguments[0].select()", browser.shown(selector));
        browser.press(text, Keys.TAB);
    }

    private void go(String screen) {
        browser.click("nav [href='#" + screen + "']");
    }

    private static String handle(String place) {
        return "[data-handle='" + place + "'] circle";
    }

    private void awaitFile(String name, String part) {
        browser.until(part + " in " + name, () -> text(name).contains(part));
    }

    private String text(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
