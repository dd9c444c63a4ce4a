package org.tilewright.studio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.tilewright.io.Shelf;

/** The Play screen as people use it. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PlayingTest extends Served {
    private static final List<String> INPUTS = List.of("mouse", "touch", "keyboard");
    private static final String READY = "#play-game[data-waits=person]:not([hidden], [aria-busy=true])";

    private Browser browser;

    Browser.Engine engine() {
        return Browser.Engine.CHROMIUM;
    }

    @BeforeAll
    void startBrowser(@TempDir Path downloads) {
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

    /** The two browsers share the games, and the inputs go round. With {@code -Dtilewright.thorough=true} each does all. */
    Stream<Arguments> gamesAndInputs() {
        List<String> games = Shelf.RULES.names();
        boolean thorough = Boolean.getBoolean("tilewright.thorough");
        return IntStream.range(0, games.size() * INPUTS.size())
                .filter(n ->
                        thorough || (n / 3 % 3 == n % 3 && (n / 3 % 2 == 0) == (engine() == Browser.Engine.CHROMIUM)))
                .mapToObj(n -> Arguments.of(games.get(n / 3), INPUTS.get(n % 3)));
    }

    @ParameterizedTest
    @MethodSource("gamesAndInputs")
    void aShippedGameIsPlayedToItsEnd(String game, String input) {
        if (input.equals("touch")) {
            browser.screen(390, 664);
        } else if (input.equals("keyboard")) {
            browser.screen(768, 1024);
        }
        begin("game:" + game, "random");
        // A few moves at a time, since the driver's patience is for one script and a whole game can outlast it.
        int made = 0;
        while (made < 1000 && browser.count(READY) > 0) {
            made += browser.playOn(input, 25);
        }
        assertTrue(made > 0);
        assertTrue(browser.text("#play-status").contains("The game ended"));
    }

    @Test
    void aRefusalNamesItsRuleAndGoesWhenTheTileIsTurned() {
        begin("game:carcassonne", "random");
        assertTrue(browser.text("#play-aim").contains("highest score"));
        assertTrue(browser.text(".seat").contains("you"));
        browser.click("#play-rules-open");
        browser.awaitText("#play-rulebook", "Final scoring");
        browser.click("#play-rules-close");
        while (browser.count(".place.turned") == 0) {
            browser.playOn("mouse", 1);
        }
        browser.click(".place.turned");
        browser.awaitText("#play-problem", "sides must match");
        assertTrue(browser.text("#play-problem").endsWith("It is now turned to fit."));
        browser.press("r");
        assertEquals("", browser.text("#play-problem"));

        Object fitted = viewBox();
        browser.drag("#table", 120, 40);
        assertNotEquals(fitted, viewBox());
        browser.press("0");
        assertEquals(fitted, viewBox());
    }

    @Test
    void aClaimIsMadeByKeyAndItsScoreIsLitAndToldInWords() {
        begin("game:carcassonne", "random");
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);
        browser.await("#hand .spot");
        browser.press("1");
        browser.awaitText("#log", "follower on the");
        browser.await(READY);
        while (browser.count(".award") == 0) {
            browser.playOn("mouse", 5);
        }
        browser.click(".award");
        browser.await("#table-lit .lit");
        assertTrue(browser.text(".award").contains("for each tile"), browser.text(".award"));
    }

    @Test
    void onAPhoneAShapedTileIsFlippedPlacedAndConfirmedByFinger() {
        browser.screen(390, 664);
        begin("game:blokus-duo", "random");
        assertTrue(browser.shown("#table").getRect().getHeight() > 300);
        browser.run("document.querySelector('.held[title=F], .held[title=F5]').scrollIntoView()");
        browser.tap(".held[title=F], .held[title=F5]");
        browser.run("document.querySelector('#turn-over').scrollIntoView()");
        browser.tap("#turn-over");
        browser.tap("#table-places .fits");
        browser.await("#table-cursor .ghost");
        assertEquals("", browser.text("#log"));
        browser.tap("#play-actions .primary");
        browser.awaitText("#log", "Player 1 laid F");
    }

    @Test
    void aGameOutlivesItsTabANewGameARestartAndAnEdit() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", "tiles: roads.yaml\n" + POINTS);
        begin("file:game.yaml", "human");
        browser.playOn("mouse", 1);
        browser.click("#play-new");
        browser.click("#play-start");
        browser.await(READY + " #log:empty");
        browser.click("#play-new");
        browser.awaitText("#play-kept", "1 move");
        browser.click("#play-kept button:last-child");
        browser.awaitText("#log", "Player 1 laid");

        int port = studio.address().getPort();
        studio.close();
        browser.click("#table-places .fits");
        browser.awaitText("#play-problem", "stopped");
        replace("game.yaml", ("tiles: roads.yaml\n" + POINTS.replace("1", "7")).replace("\n", "\r\n"));
        studio = Studio.start(folder, port);
        browser.awaitText("#play-stale:not([hidden])", "goes on as it began");
        assertEquals("", browser.text("#play-problem"));
        browser.playOn("mouse", 1);

        browser.leave();
        browser.open(studio, "play", "file:game.yaml");
        browser.await(READY);
        assertEquals("+1\n+1", browser.text(".award b"));
        browser.click("#play-anew");
        browser.await(READY + " #log:empty");
        browser.playOn("mouse", 1);
        assertEquals("+7", browser.text("#log li:last-child .award b"));
    }

    @Test
    void undoWorksWhileABotThinksAndAFailedRequestIsMadeAgain() {
        begin("game:hex", "random");
        // The bot's first request is never answered, and its second fails.
        browser.run("""
                const real = window.fetch;
                const answers = [() => new Promise(() => {}), () => Promise.reject(new TypeError())];
                window.fetch = (address, options) => (address.endsWith('/bot') && answers.shift() || real)(address, options);
                """);
        browser.click("#table-places .fits");
        browser.await("#play-game[data-waits=bot][aria-busy=true]");
        browser.click("#undo");
        browser.await(READY + " #log:empty");
        browser.click("#table-places .fits");
        browser.awaitText("#log", "Player 2 laid");
    }

    @Test
    void aHiddenHandIsCoveredUntilItsHolderAsksAndTilesAreExchanged() {
        begin("game:qwirkle", "human");
        assertEquals(0, browser.count(".thumbnail"));
        browser.press(Keys.ENTER);
        assertEquals(6, browser.count(".thumbnail"));
        browser.press("v", "1", "3", Keys.ENTER);
        browser.awaitText("#log", "Player 1 exchanged 2 tiles");
        assertEquals(0, browser.count(".thumbnail"));
    }

    @Test
    void numbersAndNamedOptionsAreChosenAndCountersAndTeamsShown() throws IOException {
        write("roads.yaml", ROADS);
        write("game.yaml", """
                tiles: roads.yaml
                players: 2
                teams: together
                counters: {bid: 0, coins: 5}
                turn:
                  - choose bid from 0 to 30
                  - one-of: [lay, {do: [add: {coins: 2}], name: go to market}]
                """ + POINTS);
        begin("file:game.yaml", "human");
        browser.choose("#play-actions select", "17");
        browser.click("#play-actions .option");
        browser.awaitText("#play-actions", "Go to market");
        browser.click("#play-actions .option");
        browser.awaitText(".seat", "team 1 · bid\u00a017 · coins\u00a07");
    }

    private void begin(String design, String others) {
        browser.open(studio, "play", design);
        browser.click("#play-form summary");
        browser.run(
                "document.querySelectorAll('#play-seats select:not([name=seat0])').forEach(seat => seat.value = arguments[0])",
                others);
        browser.click("#play-form [name=hurry]");
        browser.type("#play-form [name=seed]", "1");
        browser.click("#play-start");
        browser.await(READY);
    }

    private Object viewBox() {
        return browser.run("return document.getElementById('table').getAttribute('viewBox')");
    }
}
