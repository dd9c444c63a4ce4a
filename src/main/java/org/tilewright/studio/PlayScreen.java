package org.tilewright.studio;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tilewright.game.Act;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.Origin;
import org.tilewright.game.Table;
import org.tilewright.game.record.GameRecord;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordReader;
import org.tilewright.game.record.Replay;
import org.tilewright.grid.Cell;
import org.tilewright.io.Location;
import org.tilewright.io.Node;
import org.tilewright.io.Source;
import org.tilewright.io.Spelling;

/** Starts, plays, saves and reopens games. Every change is answered with the whole {@link TableView}. */
final class PlayScreen {
    private static final int FARTHEST_CELL = Table.MAX_TILES * 2;
    private static final List<String> ON_A_CELL = List.of(Act.LAY, Act.PUT, Act.LIFT, Act.CLAIM, Act.MARKER);

    private final Designs designs;
    private final Folder folder;
    private final Hush hush;
    private final Sittings sittings;

    PlayScreen(Designs designs, Folder folder, Hush hush) {
        this.hush = hush;
        this.designs = designs;
        this.folder = folder;
        sittings = new Sittings(folder);
    }

    void addTo(Router router) {
        router.get("play/games", request -> sittings.of(request.text("design")));
        router.post("play/start", this::start);
        router.post("play/open", this::open);
        router.get("play", request -> with(request, sitting -> TableView.of(sitting, "")));
        router.get("play/setting", request -> with(request, Setting::of));
        router.get("play/art", this::art);
        router.post("play/act", this::playAct);
        router.post("play/bot", this::playBot);
        router.post("play/undo", request -> change(request, Sitting::undo));
        router.post("play/save", request -> with(request, sitting -> save(sitting, request)));
    }

    private TableView start(Request request) {
        Designs.Version version = designs.version(request.text("design"));
        List<String> seats = request.words("seats").stream().map(Node::text).toList();
        Game game = request.adjust(version.design().rules(), "set.").game(seats.size());
        long seed = request.seed();
        Match match = new Match(game, Sittings.dealer(seed));
        return seat(Location.of("seats").check(() -> sitting(request, version, match, seats, seed)), "");
    }

    private TableView open(Request request) {
        Designs.Version version = designs.version(request.text("design"));
        RecordReader.Entry entry = entry(request);
        GameRecord record = entry.game();
        Origin now = version.design().rules().origin();
        Optional<Origin> other = record.origin().filter(then -> !then.checksum().equals(now.checksum()));
        if (other.isPresent() && !other.get().name().equals(now.name())) {
            throw Location.of("record")
                    .error("this is a game of " + Spelling.shorten(other.get().name()) + ", not of " + now.name()
                            + ". Choose that game at the top of the page first");
        }
        Game game = record.game(version.design().rules(), Location.of("record"));
        // People take over a game that bots played alone, or it could be neither taken back nor played on.
        List<String> seats =
                record.bots().size() == record.players() && record.bots().contains(Sitting.HUMAN)
                        ? record.bots()
                        : Collections.nCopies(record.players(), Sitting.HUMAN);
        long seed = request.seed();
        try {
            Match match = Replay.resume(game, record, Sittings.dealer(seed));
            return seat(
                    Location.of("record").check(() -> sitting(request, version, match, seats, seed)),
                    other.isPresent()
                            ? "This game was saved under other rules or tiles. It goes on under today's."
                            : "");
        } catch (IllegalGame fault) {
            throw Location.of("record")
                    .error("this is not a game of " + now.name() + " as its rules stand: " + fault.getMessage());
        }
    }

    private static Sitting sitting(
            Request request, Designs.Version version, Match match, List<String> seats, long seed) {
        Sitting.Label label = Sitting.Label.fresh(request.text("design"), version.revision());
        return new Sitting(
                label, version.design().source().text(), match, version.design().art(), seats, seed);
    }

    private RecordReader.Entry entry(Request request) {
        Source source = folder.source(request.text("record"));
        int wanted = request.find("number")
                .map(number -> number.integer(1, 1_000_000))
                .orElse(1);
        int games = 0;
        try (RecordReader reader = new RecordReader(source)) {
            while (reader.hasNext()) {
                RecordReader.Entry entry = reader.next();
                if (++games == wanted) {
                    return entry;
                }
            }
        }
        throw source.location().error("has no game " + wanted + ": it holds " + games);
    }

    private TableView seat(Sitting sitting, String warning) {
        String failure = sittings.add(sitting);
        return TableView.of(sittings.find(sitting.label().id()), (warning + " " + failure).strip());
    }

    private TableView playAct(Request request) {
        hush.begin();
        return change(request, sitting -> asSeen(sitting, request).play(act(request)));
    }

    private static Act act(Request request) {
        String verb = request.get("verb").text();
        if (List.of(Act.LAY, Act.PUT, Act.LIFT).contains(verb)
                && request.lines("items").size() != 1) {
            throw Location.of("items").error("name one tile or token");
        }
        return new Act(
                verb,
                request.lines("items"),
                ON_A_CELL.contains(verb)
                        ? List.of(new Cell(
                                request.get("x").integer(-FARTHEST_CELL, FARTHEST_CELL),
                                request.get("y").integer(-FARTHEST_CELL, FARTHEST_CELL)))
                        : List.of(),
                number(request, "rotation"),
                request.flag("flipped"),
                number(request, "port"),
                request.text("name"),
                request.text("inner"),
                number(request, "number"));
    }

    private static OptionalInt number(Request request, String name) {
        return request.find(name).stream()
                .mapToInt(field -> field.integer(-Integer.MAX_VALUE, Integer.MAX_VALUE))
                .findFirst();
    }

    private TableView playBot(Request request) {
        GameState copy = with(request, sitting -> asSeen(sitting, request).forBot());
        int move = sitting(request).think(copy);
        return change(request, sitting -> asSeen(sitting, request).advance(move));
    }

    private Folder.Saved save(Sitting sitting, Request request) {
        byte[] line = sitting.line();
        return folder.save(request, "jsonl", home -> out -> out.write(line));
    }

    private List<String> art(Request request) {
        Sprites sprites = with(request, Sprites::new);
        return request.lines("art").stream().distinct().map(sprites::draw).toList();
    }

    private static Sitting asSeen(Sitting sitting, Request request) {
        if (!request.text("position").equals(sitting.position())) {
            throw new Refusal(Refusal.GONE, "The game has moved on in another window.");
        }
        return sitting;
    }

    private TableView change(Request request, Consumer<Sitting> change) {
        return with(request, sitting -> {
            change.accept(sitting);
            return TableView.of(sitting, sittings.keep(sitting));
        });
    }

    private <T> T with(Request request, Function<Sitting, T> work) {
        Sitting sitting = sitting(request);
        synchronized (sitting) {
            return work.apply(sitting);
        }
    }

    private Sitting sitting(Request request) {
        return sittings.find(request.text("game"));
    }
}
