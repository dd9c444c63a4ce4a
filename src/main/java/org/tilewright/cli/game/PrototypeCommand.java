package org.tilewright.cli.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.cli.Action;
import org.tilewright.cli.BotOptions;
import org.tilewright.cli.Console;
import org.tilewright.cli.Interruption;
import org.tilewright.cli.RuleOptions;
import org.tilewright.cli.SeedOption;
import org.tilewright.cli.ThreadsOption;
import org.tilewright.draw.Paper;
import org.tilewright.game.RuleFile;
import org.tilewright.grid.Length;
import org.tilewright.io.Location;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.print.Backing;
import org.tilewright.print.Box;
import org.tilewright.print.Preflight;
import org.tilewright.print.PrintSetup;
import org.tilewright.print.Prototype;
import org.tilewright.tile.art.Theme;
import org.tilewright.tile.art.TileArt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "prototype",
        description = "Write a game's tiles, boards, pieces and rules, ready to print, and a play-test report.",
        sortOptions = false,
        footer = {"", "Example:", "  tilewright prototype beeing-about --paper letter"})
public final class PrototypeCommand implements Action {
    @Parameters(paramLabel = "RULES", description = RuleOptions.RULES)
    private String reference;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder to write in (default: exports/NAME).")
    private @Nullable Path output;

    @Option(names = "--paper", description = "a4 (the default), letter, a3 or a size.")
    private Paper paper = Paper.A4;

    @Option(
            names = "--size",
            paramLabel = "L",
            description = "Tile size across the flats, such as 38mm (default: the set's).")
    private @Nullable Length size;

    @Option(names = "--theme", description = "classic (the default), flat, ink or grey.")
    private Theme theme = Theme.CLASSIC;

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "Games behind the report (default: what skilled plays in a few seconds; else as in simulate).")
    private @Nullable Long games;

    @Mixin
    private BotOptions bots;

    @Mixin
    private RuleOptions changes;

    @Mixin
    private SeedOption seed;

    @Mixin
    private ThreadsOption threads;

    @Override
    public int run(Console console) throws IOException {
        RuleFile rules = changes.read(console, reference);
        Lineup lineup = bots.lineup(rules, Prototype.BOT);
        TileArt art = TileArt.of(size == null ? rules.tiles() : rules.tiles().withSize(size), theme);
        PrintSetup setup = PrintSetup.on(paper).withBacks(Backing.usualFor(art.set()), null);
        Preflight.check(art, setup, threads.batch(console, "Images")).forEach(console::note);
        Box box = bots.namesPlayers() ? Box.of(lineup.game(), art) : Box.of(rules, art);
        long count = games != null
                ? games
                : lineup.training(console.progress("Learning"))
                        .map(Prototype::games)
                        .orElse(BotOptions.usualGames(lineup.bots(), 10_000));
        Plan plan = Location.of("--games").check(() -> Plan.of(count, seed.seed(console)));
        Path folder =
                output != null ? output : Path.of("exports", rules.source().stem());
        Optional<Prototype> written;
        try (Interruption interruption = new Interruption()) {
            written = Prototype.write(
                    lineup, plan, box, setup, folder, interruption.cancelling(threads.batch(console, "Games")));
        }
        if (written.isEmpty()) {
            return Interruption.tooSoon(console);
        }
        Prototype prototype = written.get();
        console.println(rules.name() + " is in " + folder + "\n");
        for (Prototype.Part part : prototype.parts()) {
            String files = part.files().get(0).getFileName() + (part.files().size() > 1 ? " ..." : "");
            console.println(String.format(Locale.ROOT, "  %-17s %s", files, part.contents()));
        }
        console.println("\nPrint at 100% (actual size), and check the ruler on the page. From the report:\n");
        prototype.report().findings().stream()
                .filter(finding -> finding.flagged() || finding.topic().matches("Seats|Flow|Bots"))
                .forEach(finding -> console.print(finding.wrapped()));
        return prototype.report().isPartial() ? Interruption.EXIT : OK;
    }
}
