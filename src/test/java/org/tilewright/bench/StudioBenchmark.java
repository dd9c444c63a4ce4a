package org.tilewright.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.tilewright.enumerate.Enumeration;
import org.tilewright.enumerate.Family;
import org.tilewright.studio.Browser;
import org.tilewright.studio.Client;
import org.tilewright.studio.Studio;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;
import org.tilewright.tile.TileSetReader;
import org.tilewright.tile.TileSetWriter;

/**
 * Times a warm studio, idle and while a simulation runs, to the frame in which Chromium shows the change: from the click
 * that makes a move and, in a set of 500 tiles, from saving it or from a click in the tile editor. Needs what {@link Browser} needs.
 */
public final class StudioBenchmark {
    /** A game after so many decisions. */
    private record Position(String design, int players, int decisions) {}

    private static final List<Position> GAMES = List.of(
            new Position("game:carcassonne", 2, 70),
            new Position("game:blokus-duo", 2, 0),
            new Position("game:cascadia", 2, 70),
            new Position("game:cascadia", 4, 280),
            new Position("file:game.yaml", 2, 70));
    private static final int MOVES = 12;
    private static final int SAVES = 8;
    private static final int TILES = 500;

    // Settles when the frame that holds a card has been drawn, with the time by the clock that Java reads too.
    private static final String WATCH = """
            const selector = `#gallery [data-id="${arguments[0]}"] img`;
            window.seen = new Promise(resolve => new MutationObserver(async (changes, observer) => {
              if (document.querySelector(selector)) {
                observer.disconnect();
                await document.querySelector(selector).decode();
                requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
              }
            }).observe(document.getElementById('gallery'), {childList: true}));
            """;

    // Settles when both the large picture and the card have been drawn anew.
    private static final String TURN = """
            const start = performance.now();
            const changed = id => new Promise(resolve => new MutationObserver((changes, observer) => {
              observer.disconnect();
              resolve();
            }).observe(document.getElementById(id), {childList: true}));
            const both = Promise.all([changed('easel'), changed('gallery')]);
            document.getElementById('tile-turn').click();
            return both.then(() => document.querySelector('#gallery [data-id=t20] img').decode()).then(() =>
              new Promise(resolve => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))));
            """;

    private static final String MOVE = """
            const start = performance.now();
            return window.playOn('mouse', 1).then(made =>
              new Promise(resolve => requestAnimationFrame(() => setTimeout(() => resolve(made && performance.now() - start)))));
            """;

    private final Studio studio;
    private final Client client;
    private final Browser browser;
    private final Path file;
    private final String tiles = bigSet();
    private final Random random = new Random(1);
    private boolean simulating;
    private int saved;
    private long cpuBefore;

    private StudioBenchmark(Studio studio, Browser browser, Path folder) throws IOException {
        this.studio = studio;
        this.browser = browser;
        client = new Client(studio);
        file = Files.writeString(folder.resolve("tiles.yaml"), tiles);
        Files.writeString(
                folder.resolve("game.yaml"),
                "tiles: tiles.yaml\nscoring: {when: laid, points: neighbours}\nwinner: highest-score");
    }

    /** Tiles like Carcassonne's with rivers. Labels make each one's picture its own. */
    private static String bigSet() {
        TileSet family = new Enumeration(
                        Family.like(TileSetReader.read("carcassonne-river")).build())
                .tileSet(1);
        List<Tile> many = IntStream.range(0, TILES)
                .mapToObj(n -> family.tiles().get(n % family.tiles().size()).withId("t" + n))
                .toList();
        return TileSetWriter.text(family.withTiles(many), "", Path.of("."))
                .replaceAll("id: (t\\d+)", "id: $1, label: $1");
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("studio");
        try (Studio studio = Studio.start(folder, 0);
                Browser browser = new Browser(folder)) {
            new StudioBenchmark(studio, browser, folder).run();
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void run() throws IOException {
        for (Position game : GAMES) {
            reach(game);
        }
        saves();
        edits();
        System.out.printf("%-48s %6s %8s %8s %8s%n", "milliseconds", "count", "median", "most", "CPU each");
        measure("idle");
        String run = client.post(
                        "lab/start",
                        "question",
                        "simulate",
                        "design",
                        "game:carcassonne",
                        "games",
                        10_000_000,
                        "players",
                        2,
                        "bots",
                        "greedy")
                .ok()
                .get("run")
                .asText();
        simulating = true;
        measure("simulating");
        JsonNode progress = client.post("lab/cancel", "run", run).ok();
        System.out.println(
                "Meanwhile the simulation played " + progress.get("done") + " of " + progress.get("total") + " games");
    }

    private void measure(String load) throws IOException {
        for (Position game : GAMES) {
            report("move in " + game.design() + " for " + game.players() + ", " + load, moves(game));
        }
        report("saved file shown, " + load, saves());
        report("edit shown, " + load, edits());
    }

    private List<Double> edits() {
        List<Double> times = new ArrayList<>();
        browser.click("#gallery [data-id=t20]");
        browser.await("[aria-pressed=true] [data-id=t20]");
        cpuBefore = cpu();
        for (int n = 0; n < SAVES; n++) {
            times.add(timed(TURN));
            browser.await("#tiles-screen:not([aria-busy=true])");
        }
        return times;
    }

    private void reach(Position game) throws IOException {
        JsonNode view = client.post(
                        "play/start", "design", game.design(), "seats", "human ".repeat(game.players()), "seed", 1)
                .ok();
        for (int n = 0; n < game.decisions() && !view.get("over").asBoolean(); n++) {
            view = client.anyMove(view, random).ok();
        }
    }

    private List<Double> moves(Position game) throws IOException {
        reach(game);
        browser.run("localStorage.clear()");
        browser.leave();
        browser.open(studio, "play", game.design());
        browser.await("#play-game[data-waits=person]:not([hidden])");
        browser.playOn("mouse", 1);
        cpuBefore = cpu();
        return Stream.generate(() -> timed(MOVE))
                .limit(MOVES)
                .takeWhile(time -> time > 0)
                .toList();
    }

    private List<Double> saves() throws IOException {
        List<Double> times = new ArrayList<>();
        browser.open(studio, "tiles", "file:game.yaml");
        browser.await("#gallery [data-id=t20]");
        cpuBefore = cpu();
        for (int n = 0; n < SAVES; n++) {
            // The label makes the picture one that the browser has never drawn.
            String id = "new" + saved++;
            letRun();
            browser.run(WATCH, id);
            long start = System.currentTimeMillis();
            Files.writeString(file, tiles.replace("id: t1, label: t1", "id: " + id + ", label: " + id));
            times.add(((Number) browser.run("return window.seen")).doubleValue() - start);
            browser.await("#tiles-screen:not([aria-busy=true])");
        }
        return times;
    }

    private double timed(String script) {
        letRun();
        return ((Number) browser.run(script)).doubleValue();
    }

    /** The studio holds a run back after each change, and it must be going again when the next is made. */
    private void letRun() {
        LockSupport.parkNanos(simulating ? Duration.ofMillis(250).toNanos() : 0);
    }

    /** Of the studio, the browser and its driver together, in milliseconds. Other programs do not add to it. */
    private static long cpu() {
        return Stream.concat(
                        Stream.of(ProcessHandle.current()),
                        ProcessHandle.current().descendants())
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToLong(Duration::toMillis)
                .sum();
    }

    private void report(String what, List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        int count = sorted.size();
        System.out.printf(
                Locale.ROOT,
                "%-48s %6d %8.1f %8.1f %8.1f%n",
                what,
                count,
                sorted.get(count / 2),
                sorted.get(count - 1),
                (double) (cpu() - cpuBefore) / count);
    }
}
