package org.tilewright.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.game.Board;
import org.tilewright.game.Colours;
import org.tilewright.game.Game;
import org.tilewright.game.Matching;
import org.tilewright.game.PlayerRange;
import org.tilewright.game.Sentence;
import org.tilewright.game.SupplyRules;
import org.tilewright.game.Surface;
import org.tilewright.game.Zone;
import org.tilewright.game.formula.English;
import org.tilewright.game.formula.Language;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Shape;
import org.tilewright.io.Spelling;
import org.tilewright.tile.Style;

/** Says in English what the engine does without being told, and what the words mean that the rules use. */
final class Conventions {
    private static final Pattern CELL = Pattern.compile("(?:the cell )?\\((-?\\d{1,5}), (-?\\d{1,5})\\)");

    private final Game game;
    private final SupplyRules supply;
    private final Surface surface;

    Conventions(Game game) {
        this.game = game;
        supply = game.supply();
        surface = game.surface();
    }

    private String told(Sentence.Topic... topics) {
        return game.rulesOf(Sentence.class).stream()
                .filter(sentence -> List.of(topics).contains(sentence.topic()))
                .map(Sentence::text)
                .collect(Collectors.joining("\n"));
    }

    private static boolean has(String text, String pattern) {
        return Pattern.compile("(?i)\\b(" + pattern + ")\\b").matcher(text).find();
    }

    /** The same with the cells of a board described as a player would find them. */
    String placed(String written) {
        String text = written.replaceAll("\\bafter 1 (round|turn)s\\b", "after 1 $1");
        return game.board()
                .map(Board::region)
                .map(region -> CELL.matcher(text).replaceAll(found -> {
                    Cell cell = new Cell(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2)));
                    if (!region.contains(cell) || text.startsWith(" from it", found.end())) {
                        return "$0";
                    }
                    if (region.cells().stream()
                            .allMatch(other -> region.contains(cell.plus(cell).minus(other)))) {
                        return "the middle cell of the board";
                    }
                    long column = region.cells().stream()
                            .map(Cell::x)
                            .distinct()
                            .filter(x -> x <= cell.x())
                            .count();
                    long row = region.cells().stream()
                            .filter(other -> other.x() == cell.x() && other.y() <= cell.y())
                            .count();
                    return "cell " + row + " from the top in column " + column + " from the left";
                }))
                .orElse(text);
    }

    List<String> overview(List<Integer> counts) {
        List<String> lines = new ArrayList<>();
        PlayerRange range = game.rules().players();
        boolean whole = counts.size() == range.most() - range.least() + 1;
        lines.add("For "
                + Variants.players(IntStream.rangeClosed(range.least(), range.most())
                        .boxed()
                        .toList()) + "." + (whole ? "" : " These rules are for " + Variants.players(counts) + "."));
        if (game.sides() == 1 && game.players() > 1) {
            lines.add("All play together, and win or lose as one.");
        } else if (game.sides() < game.players()) {
            List<String> teams = IntStream.range(0, game.players())
                    .map(game::side)
                    .distinct()
                    .mapToObj(side -> English.list(
                            IntStream.range(0, game.players())
                                    .filter(seat -> (side & (1 << seat)) != 0)
                                    .mapToObj(seat -> "" + (seat + 1))
                                    .toList(),
                            "and"))
                    .toList();
            lines.add("The teams are, by seat: " + String.join("; ", teams)
                    + ". A team adds up its points, and wins or loses as one.");
        }
        if (range.most() > 1) {
            lines.add("Choose a first player. Seat order runs clockwise from them"
                    + (told(Sentence.Topic.ROUND).isEmpty()
                            ? ", and players take turns in that order."
                            : ". The game is played in rounds."));
        }
        return lines;
    }

    /** Whether an ending is a way of winning outright. */
    boolean isGoal(String ending) {
        return has(ending, "wins?");
    }

    List<String> aim() {
        String winner = told(Sentence.Topic.WINNER).lines().findFirst().orElse("");
        List<String> lines = new ArrayList<>();
        boolean goals = isGoal(told(Sentence.Topic.END));
        if (goals && game.sides() > 1 && !game.rulesOf(Colours.class).isEmpty()) {
            lines.add("If one move wins for several players, the one who made it wins.");
        }
        Matcher most =
                Pattern.compile("(?:Whoever has|Aim for) (.*?),?(?: wins)?\\.").matcher(winner);
        if (most.matches()) {
            lines.add((goals ? "Otherwise, end" : "End") + " the game with "
                    + most.group(1).replace("their", "your") + ".");
        } else if (winner.startsWith("The last player left in")) {
            lines.add("Be the last player left in the game.");
        } else if (!goals && !winner.isEmpty()) {
            lines.add(winner);
        }
        return lines;
    }

    private boolean laysOnce() {
        String turn = told(Sentence.Topic.TURN);
        return turn.startsWith("Lay a tile.") && !has(turn.substring(3), "lay");
    }

    List<String> drawing() {
        return game.drawsWhenLaying() && laysOnce() ? List.of("Draw a tile from " + source() + ".") : List.of();
    }

    private String source() {
        return supply.zone(supply.zone(Zone.HAND).source()).phrase();
    }

    List<String> laying() {
        List<String> lines = new ArrayList<>();
        if (game.drawsWhenLaying() && !laysOnce()) {
            lines.add("Whenever you are to lay a tile, draw it from " + source() + ".");
        }
        Set<Surface.Touch> touch = surface.touch();
        String whose = surface.personal() ? "your own " : "the ";
        boolean opens = supply.starts().isEmpty() && !has(told(Sentence.Topic.PLACEMENT), "first tile");
        lines.add(
                touch.isEmpty()
                        ? "A tile goes on " + (game.tiles().isShaped() ? "empty cells" : "an empty cell") + " of "
                                + whose + "board."
                        : (opens
                                        ? (surface.personal() ? "Your" : "The")
                                                + " first tile goes anywhere. Each later one"
                                        : "A tile")
                                + " must touch one of " + whose + "tiles already laid, along a side"
                                + (touch.contains(Surface.Touch.CORNERS) ? " or at a corner" : "")
                                + (touch.contains(Surface.Touch.PRINTED)
                                        ? ", or else a printed cell that touches one."
                                        : "."));
        surface.within()
                .ifPresent(size -> lines.add((surface.personal() ? "Your" : "The") + " tiles must stay within "
                        + size.x() + " columns and " + size.y() + " rows"
                        + (supply.starts().isEmpty() ? "." : ", the start tile included.")));
        Matching matching = surface.matching();
        if (game.faces().sideTypes() > 1) {
            String printed =
                    game.board().filter(board -> !board.printed().isEmpty()).isPresent()
                            ? ", be it a tile or what is printed on the board or its rim"
                            : "";
            lines.add(
                    matching.all()
                            ? "Each side must match what it touches" + printed + "."
                            : matching.isFree()
                                    ? has(told(Sentence.Topic.PLACEMENT), "match\\w*")
                                            ? "Not every side that touches has to match."
                                            : "Sides that touch need not match."
                                    : "Only "
                                            + English.list(
                                                    matching.only().stream()
                                                            .map(English::plural)
                                                            .toList(),
                                                    "and")
                                            + " must match what they touch.");
        }
        matching.wild().forEach(kind -> lines.add("Anything matches " + a(kind) + "."));
        new TreeMap<>(matching.pairs())
                .forEach((kind, others) -> lines.add(English.capital(a(kind)) + " matches "
                        + English.list(others.stream().map(Conventions::a).toList(), "or")
                        + ", and not its own kind."));
        boolean flips = IntStream.range(0, game.tiles().tiles().size()).anyMatch(game.faces()::canFlip);
        if (!surface.turning()) {
            lines.add((flips ? "Tiles may be turned over, but never turned round" : "Tiles are never turned")
                    + ": each lies the way up that the tile reference shows.");
        } else if (flips
                || game.faces().tileOrientations() > game.tiles().tiles().size()) {
            lines.add(
                    flips
                            ? "Tiles may be turned any way round, and turned over."
                            : "Tiles may be turned any way round.");
        }
        game.board()
                .filter(board -> !board.coverable().isEmpty())
                .ifPresent(board -> lines.add("A tile may cover what is printed on a cell of the board"
                        + (board.printed().keySet().stream()
                                        .allMatch(cell -> board.coverable().contains(cell)
                                                || !board.region().contains(cell))
                                ? ""
                                : ", where the board allows it")
                        + (matching.all() ? ", so long as it matches everything next to that cell." : ".")));
        return lines;
    }

    private static String a(String kind) {
        return English.a(English.countable(Spelling.spaced(kind), "side"));
    }

    List<String> afterLaying() {
        List<String> lines = new ArrayList<>();
        if (Ownership.marksTiles(game)) {
            lines.add("A tile that you lay is yours: put one of your discs on it.");
        }
        if (Ownership.marksTokens(game)) {
            lines.add("A token that you put down is yours: put one of your discs on it.");
        }
        if (canBeStuck()) {
            lines.add("You must lay a tile when you can"
                    + (has(told(Sentence.Topic.TURN), "may lay|one of these|as you like")
                            ? ", unless your turn gives you a choice. "
                            : ". ")
                    + switch (supply.stuck()) {
                        case DISCARD ->
                            game.drawsWhenLaying()
                                    ? "If your tile fits nowhere, put it out of the game and draw another."
                                    : "If you cannot, put the tile out of the game"
                                            + (supply.hand() > 0
                                                    ? ", draw another and try again."
                                                    : " and go on with your turn.");
                        case PASS -> "If you cannot, you pass.";
                        case EXCHANGE ->
                            "If you cannot, you pass; but first, while the bag lasts, you may once put any of your tiles in it, shake it, draw as many, and lay one if you now can.";
                        case SKIP -> "If you cannot, go on with the rest of your turn.";
                    });
        }
        return lines;
    }

    private boolean canBeStuck() {
        return surface.within().isPresent()
                || (game.tiles().isShaped() && game.board().isPresent())
                || (!surface.matching().isFree() && game.faces().sideTypes() > 1)
                || !told(Sentence.Topic.PLACEMENT).isEmpty();
    }

    List<String> completing() {
        return game.pieces().isEmpty() || !has(told(Sentence.Topic.SCORING), "completed?")
                ? List.of()
                : List.of(
                        "What a tile completes is scored after any piece has been put on that tile. The pieces on it then go back to their owners; all others stay where they are.");
    }

    List<String> ending() {
        String told = told(Sentence.Topic.END);
        List<String> whens = new ArrayList<>();
        if (isGoal(told)) {
            whens.add(game.sides() == 1 ? "as soon as you win" : "as soon as a player wins");
        }
        if (!supply.unlimited() && !has(told, "no tile that is left")) {
            whens.add(
                    game.rules().players().most() == 1
                            ? "when you have no tile left to lay"
                            : "when no player has a tile left to lay");
        }
        long cells = game.tiles().tiles().stream()
                        .mapToLong(tile -> (long) tile.count() * tile.body().size())
                        .sum()
                * (game.needsSetEach() ? game.players() : 1);
        if (game.board()
                .filter(board -> supply.unlimited()
                        || cells
                                >= board.region().size()
                                        - board.printed().keySet().stream()
                                                .filter(board.region()::contains)
                                                .count())
                .isPresent()) {
            whens.add(surface.personal() ? "when the boards are full" : "when the board is full");
        }
        if (game.endsWhenIdle()
                && !has(told, "a whole round|no tile that is left")
                && canBeStuck()
                && supply.stuck() != SupplyRules.Stuck.DISCARD) {
            whens.add(game.rules().players().most() == 1 ? "when you cannot move" : "when no player can move");
        }
        boolean others = told.lines().anyMatch(line -> !isGoal(line));
        return whens.isEmpty()
                ? List.of()
                : List.of((others ? "It also ends " : "The game ends ") + English.list(whens, "or") + ".");
    }

    List<String> ties() {
        return has(told(Sentence.Topic.WINNER), "Whoever has")
                ? List.of("If the lead is " + (has(told(Sentence.Topic.WINNER), "A tie") ? "still " : "")
                        + "tied, the game is a draw between those players.")
                : List.of();
    }

    /** What the words mean that the other sentences use. */
    List<String> terms() {
        String all = told(Sentence.Topic.values());
        String scoring = told(Sentence.Topic.SCORING, Sentence.Topic.FINAL_SCORING);
        List<String> lines = new ArrayList<>();
        boolean hex = game.tiles().frame().shape() == Shape.HEX;
        if (game.tiles().isShaped() && has(all, "cells?")) {
            lines.add("A cell is one " + (hex ? "hexagon" : "square") + " of a tile"
                    + (game.board().isPresent() ? " or of the board." : "."));
        }
        List<String> running = named(all, Style.PATH, Style.AREA);
        boolean completes = has(all.replace("completed", "complete"), "completes?");
        if ((!running.isEmpty() && game.faces().sideTypes() > 1) || completes) {
            lines.add(
                    (running.isEmpty() ? "What is on a tile" : English.capital(English.a(English.list(running, "or"))))
                            + " carries on from tile to tile wherever it meets its own kind."
                            + (completes ? " It is complete when no end or edge of it faces an empty cell." : "")
                            + (has(scoring, "for each tile")
                                    ? " A tile counts once towards it, even if it is on that tile twice."
                                    : ""));
        }
        named(all, Style.PATH).stream()
                .filter(this::meetsAtJunctions)
                .forEach(path -> lines.add(English.capital(English.a(path))
                        + " ends at a junction, and wherever else it stops on a tile."));
        named(all, Style.GROUND)
                .forEach(ground -> lines.add(English.capital(English.a(ground))
                        + " is the ground between everything else. It runs from tile to tile, and is divided by "
                        + English.list(
                                game.tiles().kinds().stream()
                                        .filter(kind -> kind.style() == Style.PATH || kind.style() == Style.AREA)
                                        .map(kind -> English.plural(Spelling.spaced(kind.name())))
                                        .toList(),
                                "and")
                        + "."));
        List<String> emblems = named(told(Sentence.Topic.SCORING, Sentence.Topic.EVENTS), Style.EMBLEM);
        if (completes && !emblems.isEmpty()) {
            lines.add(English.capital(English.a(English.list(emblems, "or")))
                    + " is complete when its tile is surrounded.");
        }
        if (has(all, "tiles? (of yours )?around")) {
            lines.add("The tiles around a tile are the " + (hex ? "6 that touch it." : "8 at its sides and corners."));
        }
        if (has(all, "lines?|loops?") && game.tiles().kinds().stream().anyMatch(kind -> kind.style() == Style.PATH)) {
            lines.add("A line is a path of one " + (game.rulesOf(Colours.class).isEmpty() ? "kind" : "colour")
                    + " that runs unbroken from tile to tile."
                    + (has(all, "loops?") ? " A loop is a line that closes on itself." : ""));
        }
        if (has(all, "regions?")) {
            lines.add("A region is one kind of terrain, joined side to side across any number of tiles.");
        }
        if (has(all, "groups?")) {
            lines.add("A group is as many alike as are joined side to side. One alone is a group of 1.");
        }
        String rows = supply.zones().stream().anyMatch(zone -> Spelling.same(zone.name(), "row"))
                ? all.replaceAll("(the|its|new) row", "")
                : all;
        if (has(rows.replaceAll("\\d+ (columns or )?rows|Rows:", ""), "rows?")) {
            lines.add("A row is an unbroken straight line of tiles, "
                    + (hex ? "in any of the three directions." : "across or down."));
        }
        Map<String, String> glossary = game.rulesOf(Language.class).get(0).glossary();
        String used = all
                + String.join(
                        " ",
                        glossary.values().stream()
                                .map(meaning -> meaning.replaceFirst(".*? is ", ""))
                                .toList());
        glossary.forEach((name, meaning) -> {
            if (has(used, Pattern.quote(name))) {
                lines.add(English.capital(meaning) + ".");
            }
        });
        return lines;
    }

    /** Whether any tile has three or more separate paths of a kind that end on it. */
    private boolean meetsAtJunctions(String path) {
        return game.tiles().tiles().stream()
                .flatMap(tile -> tile.body().parts().stream())
                .anyMatch(part -> part.face().features().stream()
                                .filter(feature -> feature.isDeadEnd()
                                        && Spelling.same(feature.kind().name(), path))
                                .count()
                        >= 3);
    }

    /** The kinds of some styles that a text names. Those named after a colour or a number are lines or regions. */
    private List<String> named(String text, Style... styles) {
        return game.tiles().kinds().stream()
                .filter(kind -> List.of(styles).contains(kind.style()))
                .map(kind -> Spelling.spaced(kind.name()))
                .filter(name -> has(
                        text, "(an?|each|completed|best) " + Pattern.quote(name) + "(?! region| line| of(?! yours))"))
                .toList();
    }
}
